//! What tells the solves in one proof apart.

use reversi_core::{Bitboard, Move, Position};

use super::Bounds;
use super::fact::{CERTAIN, Fact};
use crate::goal::Goal;
use crate::{Limits, Variation};

/// A position, and what is asked of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Task {
    pub(crate) position: Position,
    pub(crate) goal: Goal,
    pub(crate) best_moves: usize,
    /// The legal squares that are not searched.
    pub(crate) left_out: Bitboard,
}

impl Task {
    pub(crate) fn new(position: Position, limits: &Limits) -> Self {
        let squares = limits.squares_to_search(position);
        Self {
            position,
            goal: limits.goal,
            best_moves: limits.best_moves.min(squares.len() as usize).max(1),
            left_out: position.legal_squares() & !squares,
        }
    }

    /// Whether one score of the whole position answers it.
    pub(crate) fn is_simple(self) -> bool {
        self.best_moves == 1 && self.left_out.is_empty()
    }

    /// What its `best` move proves of the position, or after a forced pass, of the next one.
    pub(super) fn fact(self, best: &Variation) -> Option<(Position, Fact)> {
        let bounds = Bounds::from(best.score);
        let bounds = if self.left_out.is_empty() { bounds } else { bounds.or_more() };
        let (position, bounds, best) = match *best.line {
            [Move::Place(best), ..] => (self.position, bounds, best),
            [Move::Pass, Move::Place(best), ..] => {
                (self.position.play(Move::Pass).ok()?, -bounds, best)
            }
            _ => return None,
        };
        (bounds != Bounds::ANY).then_some((position, Fact { bounds, best, confidence: CERTAIN }))
    }
}
