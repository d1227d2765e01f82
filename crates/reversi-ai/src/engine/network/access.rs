//! Where a side can move near each corner, which the discs on a few squares do not tell.

use reversi_core::{Bitboard, Symmetry};

use super::VIEWS;

/// In a view, each of the squares a1-d1 and a2-d2 is a ternary digit: 0 if it has a disc, 1 if it is
/// empty and 2 if the side can play there.
pub(super) const ACCESS_ROWS: usize = 3_usize.pow(8);

/// A line of squares as two ternary numbers, each of the four squares from one end.
const fn from_both_ends(first_place: u32) -> [u32; 256] {
    let mut numbers = [0; 256];
    let mut line = 0;
    while line < 256 {
        let mut digit = 0;
        while digit < 4 {
            let ends = (line >> digit & 1) | (line >> (7 - digit) & 1) << 16;
            numbers[line as usize] += ends * first_place * 3_u32.pow(digit);
            digit += 1;
        }
        line += 1;
    }
    numbers
}

static EDGE: [u32; 256] = from_both_ends(1);
static BESIDE_EDGE: [u32; 256] = from_both_ends(81);

/// A set of squares as digits of one, in all views: two views for each side of the board.
#[derive(Debug, Clone, Copy)]
pub(super) struct Access {
    top: u32,
    bottom: u32,
    left: u32,
    right: u32,
}

impl Access {
    #[inline(always)]
    pub(super) fn of(squares: u64) -> Self {
        let rows = squares.to_le_bytes();
        let turned = Bitboard::from_bits(squares).transform(Symmetry::MirrorDiagonal);
        let columns = turned.bits().to_le_bytes();
        let side = |edge: u8, beside: u8| {
            EDGE[usize::from(edge)].wrapping_add(BESIDE_EDGE[usize::from(beside)])
        };
        Self {
            top: side(rows[0], rows[1]),
            bottom: side(rows[7], rows[6]),
            left: side(columns[0], columns[1]),
            right: side(columns[7], columns[6]),
        }
    }

    /// The row for each view, in the order of [`Symmetry::ALL`], if `self` is the empty squares.
    #[inline(always)]
    pub(super) fn indices(self, legal: u64) -> [u16; VIEWS] {
        let legal = Self::of(legal);
        let ends = |empty: u32, legal: u32| {
            let both = empty.wrapping_add(legal);
            (both as u16, (both >> 16) as u16)
        };
        let (top, bottom) = (ends(self.top, legal.top), ends(self.bottom, legal.bottom));
        let (left, right) = (ends(self.left, legal.left), ends(self.right, legal.right));
        [top.0, right.0, bottom.1, left.1, top.1, bottom.0, left.0, right.1]
    }
}

#[cfg(test)]
mod tests {
    use reversi_core::Square;

    use super::*;

    #[test]
    fn each_square_is_its_digit_in_each_view() {
        for (view, by) in Symmetry::ALL.into_iter().enumerate() {
            for square in Bitboard::FULL {
                let (column, row) = (square.index() as u32 % 8, square.index() as u32 / 8);
                let place = if column < 4 && row < 2 { 3_u16.pow(4 * row + column) } else { 0 };
                let seen = Square::transform(square, by).bit();
                assert_eq!(Access::of(seen).indices(0)[view], place);
                assert_eq!(Access::of(seen).indices(seen)[view], 2 * place);
            }
        }
    }
}
