//! Moves, and the reasons for refusing one.

use core::iter::FusedIterator;
use core::{fmt, mem, str::FromStr};

use crate::{Bitboard, Square, Squares};

/// What a side does on its turn. Moves are ordered by their [index](Self::index).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Gives up the turn, which is legal only when the mover is blocked and the opponent is not.
    Pass,
}

impl Move {
    /// The move with this [index](Self::index), if it is at most 64.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        match Square::from_index(index) {
            Some(square) => Some(Self::Place(square)),
            None if index == 64 => Some(Self::Pass),
            None => None,
        }
    }

    /// The square's index, or 64 for a pass: the action of OpenSpiel and pgx.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Place(square) => square.index(),
            Self::Pass => 64,
        }
    }

    /// The square played, unless this is a pass.
    #[inline]
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl From<Square> for Move {
    #[inline]
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

/// Writes the square in lower case, or `pass`.
impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(formatter),
            Self::Pass => formatter.pad("pass"),
        }
    }
}

/// The text names no move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected a square from a1 to h8, or pass")]
#[non_exhaustive]
pub struct ParseMoveError;

/// Reads a square or `pass`, in either case.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place).map_err(|_| ParseMoveError)
        }
    }
}

/// Why a move cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square holds a disc.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A disc on the square would enclose no opposing disc.
    #[error("{0} flips no discs")]
    NoFlips(Square),
    /// The mover has a square to play.
    #[error("cannot pass while a move is available")]
    PassNotAllowed,
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
}

/// The moves that [`Position::legal_moves`](crate::Position::legal_moves) yields.
#[derive(Debug, Clone)]
pub struct LegalMoves {
    squares: Squares,
    pass: bool,
}

impl LegalMoves {
    #[inline]
    pub(crate) fn new(squares: Bitboard, pass: bool) -> Self {
        Self { squares: squares.into_iter(), pass }
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        match self.squares.next() {
            Some(square) => Some(Move::Place(square)),
            None => mem::take(&mut self.pass).then_some(Move::Pass),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = self.squares.len() + usize::from(self.pass);
        (remaining, Some(remaining))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for LegalMoves {}
impl FusedIterator for LegalMoves {}
