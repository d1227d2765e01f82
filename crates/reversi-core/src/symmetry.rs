//! The eight ways to turn or mirror the board.

use crate::{Bitboard, Move, Square};

/// A rotation or reflection of the board. The rules are the same under all eight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise: a1 goes to h1.
    Rotate90,
    /// A half turn: a1 goes to h8.
    Rotate180,
    /// A quarter turn anticlockwise: a1 goes to a8.
    Rotate270,
    /// Swaps columns a and h.
    MirrorColumns,
    /// Swaps rows 1 and 8.
    MirrorRows,
    /// Reflects in the diagonal a1-h8.
    MirrorDiagonal,
    /// Reflects in the diagonal h1-a8.
    MirrorAntidiagonal,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::MirrorDiagonal,
        Self::MirrorAntidiagonal,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            other => other,
        }
    }

    #[inline]
    const fn apply(self, bits: u64) -> u64 {
        match self {
            Self::Identity => bits,
            Self::Rotate90 => transpose(bits.swap_bytes()),
            Self::Rotate180 => bits.reverse_bits(),
            Self::Rotate270 => transpose(bits).swap_bytes(),
            Self::MirrorColumns => bits.reverse_bits().swap_bytes(),
            Self::MirrorRows => bits.swap_bytes(),
            Self::MirrorDiagonal => transpose(bits),
            Self::MirrorAntidiagonal => transpose(bits).reverse_bits(),
        }
    }
}

/// Swaps the off-diagonal blocks of 4×4 squares, then those of 2×2, then single squares.
#[inline]
const fn transpose(bits: u64) -> u64 {
    const fn swap(bits: u64, upper_right: u64, distance: u32) -> u64 {
        let differing = (bits ^ bits >> distance) & upper_right;
        bits ^ differing ^ differing << distance
    }
    let bits = swap(bits, 0x0000_0000_f0f0_f0f0, 28);
    let bits = swap(bits, 0x0000_cccc_0000_cccc, 14);
    swap(bits, 0x00aa_00aa_00aa_00aa, 7)
}

impl Bitboard {
    /// The set as it lies after turning or mirroring the board.
    #[inline]
    #[must_use]
    pub const fn transform(self, by: Symmetry) -> Self {
        Self::from_bits(by.apply(self.bits()))
    }
}

impl Square {
    /// Where this square lies after turning or mirroring the board.
    #[must_use]
    pub const fn transform(self, by: Symmetry) -> Self {
        Self::wrapping(by.apply(self.bit()).trailing_zeros())
    }
}

impl Move {
    /// The same move on the turned or mirrored board.
    #[must_use]
    pub const fn transform(self, by: Symmetry) -> Self {
        match self {
            Self::Place(square) => Self::Place(square.transform(by)),
            Self::Pass => Self::Pass,
        }
    }
}
