//! Where a text could be read in more than one way.

use std::fmt;

use reversi_core::{Color, Square};

/// A choice that the reader had to make, since the text was ambiguous. Tell the user.
///
/// Its message says what was taken, why, and how to write it plainly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Doubt {
    /// A board names no side to move, so Black was taken.
    NoSide,
    /// The same, but the board ends in a disc that may be the side, joined on to 63 squares.
    NoSideOrSquare,
    /// A board names no side to move, and this one was taken from a remark such as `White wins by 4`.
    SideFromRemark(Color),
    /// A line was taken for a new game, though it could continue the one above.
    NewGame,
    /// In a list of games, a line that is no game by itself was taken to continue the one above.
    Continued,
    /// This square is a legal next move, but stands in a remark and was not played.
    SquareInRemark(Square),
    /// This square was played, though with its score it may be the answer to the position.
    MoveOrAnswer(Square),
    /// A variation breaks the rules, and was kept as a comment from there on.
    UnplayableVariation,
}

impl Doubt {
    /// Whether both are the same choice for the same reason, so that telling one is enough.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::SquareInRemark(_), Self::SquareInRemark(_))
            | (Self::MoveOrAnswer(_), Self::MoveOrAnswer(_)) => true,
            _ => self == other,
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ADVICE: &str = "put a space and X or O after the squares";
        match self {
            Self::NoSide => {
                write!(formatter, "Black is taken to move, as the board names no side; {ADVICE}")
            }
            Self::NoSideOrSquare => write!(
                formatter,
                "Black is taken to move, as the board names no side (if its last letter is the \
                 side, a square is missing); {ADVICE}"
            ),
            Self::SideFromRemark(color) => write!(
                formatter,
                "{} is taken to move, as the board names no side and a remark points to that one; \
                 {ADVICE}",
                if *color == Color::Black { "Black" } else { "White" }
            ),
            Self::NewGame => formatter.write_str(
                "these moves are taken for a new game, though they could continue the one above; \
                 join the lines if they do",
            ),
            Self::Continued => formatter.write_str(
                "two lines of a list are taken for one game, as the second is no game by itself",
            ),
            Self::SquareInRemark(square) => {
                write!(formatter, "{square} is taken for part of a remark, and is not played")
            }
            Self::MoveOrAnswer(square) => write!(
                formatter,
                "{square} is played; if it is the answer to the position, put a colon before its score"
            ),
            Self::UnplayableVariation => {
                formatter.write_str("a variation cannot be played, and is kept as a comment")
            }
        }
    }
}
