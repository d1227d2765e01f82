//! One of the 64 squares.

use core::{fmt, str::FromStr};

/// A square of the board, from a1 (top left, index 0) to h8 (bottom right, index 63).
///
/// ```
/// # use reversi_core::Square;
/// let square: Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row(), square.index()), (5, 4, 37));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), reversi_core::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a column and a row, both counted from 0, if both are below 8.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < 8 && row < 8 { Self::from_index(row * 8 + column) } else { None }
    }

    /// The square with this index, if it is below 64.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// The square named by the low six bits of `index`. Unlike [`from_index`](Self::from_index) it
    /// cannot fail, which suits the result of `trailing_zeros` or a field of a packed word.
    ///
    /// ```
    /// # use reversi_core::Square;
    /// assert_eq!(Square::wrapping(Square::F5.bit().trailing_zeros()), Square::F5);
    /// assert_eq!(Square::wrapping(64), Square::A1);
    /// ```
    #[inline]
    pub const fn wrapping(index: u32) -> Self {
        Self((index % 64) as u8)
    }

    /// 8 × row + column.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table look-up its bounds check.
        self.0 as usize % 64
    }

    /// 0 for column a, up to 7 for column h.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 8
    }

    /// 0 for row 1, at the top, up to 7 for row 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 8
    }

    /// The square's bit in the `u64` of a [`Bitboard`](crate::Bitboard): 1 for a1, 2 for b1.
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.index()
    }

    pub(crate) fn from_characters(column: char, row: char) -> Option<Self> {
        let column = (column.to_ascii_lowercase() as usize).checked_sub('a' as usize)?;
        Self::new(column, (row as usize).checked_sub('1' as usize)?)
    }
}

macro_rules! name_squares {
    ($($name:ident)+) => {
        /// Numbers the names.
        enum Index { $($name),+ }

        impl Square {$(
            #[doc = concat!("The square ", stringify!($name), ".")]
            pub const $name: Self = Self(Index::$name as u8);
        )+}
    };
}

name_squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

/// Writes the name in lower case.
impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.column() as u8, b'1' + self.row() as u8];
        formatter.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The text names no square.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected a square from a1 to h8")]
#[non_exhaustive]
pub struct ParseSquareError;

/// Reads a name such as `f5`, in either case.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [column, row] => Self::from_characters(column.into(), row.into()),
            _ => None,
        }
        .ok_or(ParseSquareError)
    }
}
