//! Exact scores that a file supplies.

use reversi_core::{Color, Move};

/// A legal move with the exact score that a problem file gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveScore {
    pub(crate) played: Move,
    pub(crate) score: i32,
}

impl MoveScore {
    /// The move.
    pub fn played(self) -> Move {
        self.played
    }

    /// The final margin for the side that makes the move, from -64 to 64.
    pub fn score(self) -> i32 {
        self.score
    }
}

/// WTHOR's theoretical score: how the game ends if both sides play perfectly from some point on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PerfectPlay {
    pub(crate) empties: u32,
    pub(crate) black_margin: i32,
}

impl PerfectPlay {
    /// The number of empty squares at which perfect play begins. A game may have ended sooner.
    pub fn empties(self) -> u32 {
        self.empties
    }

    /// The final margin for `color`, from -64 to 64.
    pub fn margin(self, color: Color) -> i32 {
        match color {
            Color::Black => self.black_margin,
            Color::White => -self.black_margin,
        }
    }
}
