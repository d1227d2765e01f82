//! Sets of squares.

use core::iter::FusedIterator;
use core::{fmt, ops};

use crate::Square;

/// A set of squares, one bit each: a1 is bit 0 and h8 is bit 63.
///
/// ```
/// # use reversi_core::{Bitboard, Position};
/// let legal = Position::START.legal_squares();
/// assert!((legal & Bitboard::CORNERS).is_empty());
/// let names: Vec<String> = legal.into_iter().map(|square| square.to_string()).collect();
/// assert_eq!(names, ["d3", "c4", "f5", "e6"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// All 64 squares.
    pub const FULL: Self = Self(u64::MAX);
    /// a1, h1, a8 and h8.
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    /// The 28 squares of the rim, corners included.
    pub const EDGES: Self = Self(0xff81_8181_8181_81ff);

    /// The squares whose bits are set.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// One bit for each square in the set.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The number of squares.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Every square that touches a square of the set, by a side or a corner.
    #[inline]
    #[must_use]
    pub const fn neighbors(self) -> Self {
        const COLUMN_A: u64 = 0x0101_0101_0101_0101;
        let beside = (self.0 << 1 & !COLUMN_A) | (self.0 & !COLUMN_A) >> 1;
        let rows = self.0 | beside;
        Self(beside | rows << 8 | rows >> 8)
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assignment:ident::$assign:ident) => {
        impl ops::$operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(ops::$operator::$method(self.0, other.0))
            }
        }

        impl ops::$assignment for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                ops::$assignment::$assign(&mut self.0, other.0);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Self {
        Self(square.bit())
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        Squares(self.0)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`Bitboard`], in the order a1, b1 to h8.
#[derive(Debug, Clone)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::wrapping(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = self.0.count_ones() as usize;
        (remaining, Some(remaining))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}
