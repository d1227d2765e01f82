//! The colourless board that searches work on.

use crate::{Bitboard, Color, Position, Square, Symmetry};

/// The discs of the side to move and of the other side. No square is in both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub mover: u64,
    pub opponent: u64,
}

impl Board {
    /// The empty squares.
    #[inline(always)]
    pub const fn empty(self) -> u64 {
        !(self.mover | self.opponent)
    }

    /// The number of empty squares.
    #[inline(always)]
    pub const fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The board after the mover plays `square` and turns `flips`.
    #[inline(always)]
    #[must_use]
    pub const fn play(self, square: Square, flips: u64) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover ^ flips ^ square.bit() }
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    #[must_use]
    pub const fn pass(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The mover's margin if the game ended here.
    #[inline(always)]
    pub const fn margin(self) -> i32 {
        Self::margin_of(self.mover.count_ones(), self.opponent.count_ones())
    }

    #[inline(always)]
    pub(crate) const fn margin_of(own: u32, other: u32) -> i32 {
        let (own, other) = (own as i32, other as i32);
        let lead = own - other;
        lead + lead.signum() * (64 - own - other)
    }

    /// The board turned or mirrored.
    #[inline]
    #[must_use]
    pub const fn transform(self, by: Symmetry) -> Self {
        Self {
            mover: Bitboard::from_bits(self.mover).transform(by).bits(),
            opponent: Bitboard::from_bits(self.opponent).transform(by).bits(),
        }
    }

    /// The position in which the mover is `turn`.
    pub const fn to_position(self, turn: Color) -> Position {
        Position::from_board(self, turn)
    }
}
