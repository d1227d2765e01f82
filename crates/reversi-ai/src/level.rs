//! The names of the built-in opponents.

use std::fmt;
use std::str::FromStr;

/// How a [`Computer`](crate::Computer) plays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// The move that flips most discs.
    Easy,
    /// The move of highest [rank](crate::classic::Heuristic), without look-ahead.
    Heuristic,
    /// Minimax on the disc difference, to the depth asked for or else to 4 plies.
    Minimax,
    /// Alpha-beta to 3 plies, [weighing](crate::classic::Weights) corners, edges and mobility.
    Medium,
    /// The same to 4 plies, deeper as the board fills, and exactly from 12 empty squares.
    Hard,
    /// The full [engine](crate::Engine).
    #[default]
    Expert,
}

impl Level {
    const NAMED: [Self; 7] = [
        Self::Random,
        Self::Easy,
        Self::Heuristic,
        Self::Minimax,
        Self::Medium,
        Self::Hard,
        Self::Expert,
    ];
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Heuristic => "heuristic",
            Self::Minimax => "minimax",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

/// The text names no level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected random, easy, heuristic, minimax, medium, hard or expert")]
#[non_exhaustive]
pub struct ParseLevelError;

/// Reads a level's name, in either case.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| text.eq_ignore_ascii_case(&level.to_string());
        Self::NAMED.into_iter().find(named).ok_or(ParseLevelError)
    }
}
