//! The result of a finished game.

use core::cmp::Ordering;
use core::fmt;

use crate::Color;
use crate::kernel::Board;

/// How a game ended: the [discs](Self::discs) as they stand, and the [margin](Self::margin).
///
/// ```
/// # use reversi_core::{Color, Game};
/// let wipe_out: Game = "f5f4c3f6g4b2e6h4e3d6f3f2e2e1".parse()?;
/// let outcome = wipe_out.position().outcome().expect("Black has no discs left");
/// assert_eq!(outcome.to_string(), "0-18");
/// assert_eq!(outcome.margin(Color::White), 64);
/// # Ok::<(), reversi_core::ParseGameError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    black: u32,
    white: u32,
}

impl Outcome {
    pub(crate) const fn new(black: u32, white: u32) -> Self {
        Self { black, white }
    }

    /// The discs that `color` has on the board. This is the result that people are shown.
    pub const fn discs(self, color: Color) -> u32 {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    /// The tournament margin for `color`, from -64 to 64: empty squares go to the winner.
    pub const fn margin(self, color: Color) -> i32 {
        Board::margin_of(self.discs(color), self.discs(color.opponent()))
    }

    /// The side with more discs, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self.black.cmp(&self.white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }
}

/// Writes the discs as they stand, Black first: `33-20`.
impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.black, self.white)
    }
}

/// Who won a game, by its moves or in any other way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// This side.
    Win(Color),
    /// Neither.
    Draw,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, Self::Win)
    }
}
