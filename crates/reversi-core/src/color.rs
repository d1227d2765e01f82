//! The two sides.

use core::{fmt, str::FromStr};

/// A side. Black moves first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Written `X` in board strings.
    Black,
    /// Written `O` in board strings.
    White,
}

impl Color {
    /// Black, then White.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// Writes `black` or `white`.
impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}

/// The text names no colour.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected black or white")]
#[non_exhaustive]
pub struct ParseColorError;

/// Reads `black`, `b`, `white` or `w`, in either case.
impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is = |name| text.eq_ignore_ascii_case(name);
        if is("black") || is("b") {
            Ok(Self::Black)
        } else if is("white") || is("w") {
            Ok(Self::White)
        } else {
            Err(ParseColorError)
        }
    }
}
