//! The names of the built-in opponents.

use std::cmp::Ordering;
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
    /// One of the levels 1 to 9 of the ladder for people; see [`Level::numbered`].
    Ladder(Rung),
    /// The full [engine](crate::Engine).
    #[default]
    Expert,
}

impl Level {
    /// Every level, from the weakest to the strongest, which is also how levels compare. The order is
    /// fixed: with new weights, the ladder is tuned to keep it.
    pub const ALL: &'static [Self] = &[
        Self::Random,
        Self::Easy,
        Self::Ladder(Rung(1)),
        Self::Minimax,
        Self::Ladder(Rung(2)),
        Self::Heuristic,
        Self::Ladder(Rung(3)),
        Self::Ladder(Rung(4)),
        Self::Medium,
        Self::Ladder(Rung(5)),
        Self::Hard,
        Self::Ladder(Rung(6)),
        Self::Ladder(Rung(7)),
        Self::Ladder(Rung(8)),
        Self::Ladder(Rung(9)),
        Self::Expert,
    ];

    /// A level of the ladder for people, from 1, a beginner's opponent, to 10, which is
    /// [`Expert`](Self::Expert). Below 10, none depends on the machine's speed.
    ///
    /// ```
    /// # use reversi_ai::Level;
    /// assert_eq!(Level::numbered(3), "3".parse().ok());
    /// assert_eq!(Level::numbered(10), Some(Level::Expert));
    /// assert_eq!(Level::numbered(11), None);
    /// ```
    pub fn numbered(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self::Ladder(Rung(number))),
            10 => Some(Self::Expert),
            _ => None,
        }
    }
}

/// By their places in [`Level::ALL`].
impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |level| Self::ALL.iter().position(|listed| listed == level);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A level's place on the [ladder](Level::numbered).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

impl Rung {
    pub(crate) const COUNT: usize = 9;

    /// From 1 to 9.
    pub fn number(self) -> u8 {
        self.0
    }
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
            Self::Ladder(rung) => return formatter.pad(&rung.0.to_string()),
            Self::Expert => "expert",
        })
    }
}

/// The text names no level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected 1 to 10, random, easy, heuristic, minimax, medium, hard or expert")]
#[non_exhaustive]
pub struct ParseLevelError;

/// Reads a level's number, or its name in either case.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| text.eq_ignore_ascii_case(&level.to_string());
        let numbered = text.parse().ok().and_then(Self::numbered);
        numbered.or(Self::ALL.iter().copied().find(named)).ok_or(ParseLevelError)
    }
}
