//! The four lines through a square as four bytes, and where they meet the lines of another square.
//!
//! The lines are in the order of [`STEPS`](crate::kernel::rays::STEPS). A square's place in a line
//! is its column, or its row if the line is a column. A *joint* is the gap between two places, and
//! has the bit of the higher one.

use super::vector::Group;
use crate::Square;
use crate::kernel::RAYS;

const COLUMN: usize = 2;

const fn squares_on(line: usize, square: usize) -> u64 {
    RAYS[square].up[line] | RAYS[square].down[line] | 1 << square
}

const fn place_of(line: usize, square: usize) -> usize {
    if line == COLUMN { square / 8 } else { square % 8 }
}

/// The places of some `squares` in a line through `square`.
const fn places_of(mut squares: u64, line: usize, square: usize) -> u8 {
    let mut places = 0;
    squares &= squares_on(line, square);
    while squares != 0 {
        places |= 1 << place_of(line, squares.trailing_zeros() as usize);
        squares &= squares - 1;
    }
    places
}

/// Where each place in the lines through a square is on the board, a byte for each.
#[repr(align(64))]
pub(super) struct Places {
    pub(super) rows: [Group; 2],
    pub(super) column_bits: [Group; 2],
}

pub(super) static PLACES: [Places; 64] = {
    let mut all = [const { Places { rows: [[[0; 4]; 4]; 2], column_bits: [[[0; 4]; 4]; 2] } }; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (square, line) = (entry / 4, entry % 4);
        let mut squares = squares_on(line, square);
        while squares != 0 {
            let other = squares.trailing_zeros() as usize;
            let byte = 8 * line + place_of(line, other);
            all[square].rows[byte / 16][byte / 4 % 4][byte % 4] = other as u8 / 8;
            all[square].column_bits[byte / 16][byte / 4 % 4][byte % 4] = 1 << (other % 8);
            squares &= squares - 1;
        }
        entry += 1;
    }
    all
};

#[repr(align(16))]
struct Table([[Group; 64]; 64]);

static TABLE: Table = {
    let mut table = [[[[0; 4]; 4]; 64]; 64];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (square, other) = (entry / 64, entry % 64);
        let mut line = 0;
        while line < 4 {
            let bytes =
                if square == other { alone(line, square) } else { met(line, square, other) };
            let fields = &mut table[square][other];
            [fields[0][line], fields[1][line], fields[2][line], fields[3][line]] = bytes;
            line += 1;
        }
        entry += 1;
    }
    Table(table)
};

/// For a square and itself, the fields of a [`Star`](super::geometry::Star). For two squares, those of a
/// [`Link`](super::geometry::Link).
#[inline(always)]
pub(super) fn fields(square: Square, other: Square) -> Group {
    TABLE.0[square.index()][other.index()]
}

const fn alone(line: usize, square: usize) -> [u8; 4] {
    let place = places_of(1 << square, line, square);
    let others = places_of(u64::MAX, line, square) ^ place;
    let (joints, below) = (others & others << 1, place - 1);
    [joints & !below, joints & below, place, below]
}

const fn met(line: usize, square: usize, other: usize) -> [u8; 4] {
    let (place, gap) = (places_of(1 << square, line, square), places_of(1 << other, line, square));
    let mut bytes = [u8::MAX; 4];
    if gap > place {
        bytes[0] = (gap - 1) & !1;
    } else if gap != 0 {
        bytes[0] = (gap << 2).wrapping_neg();
    }
    let mut turn = 1;
    while turn < 4 {
        let crossing = squares_on((line + turn) % 4, other) & !(1 << square | 1 << other);
        bytes[turn] = places_of(crossing, line, square);
        turn += 1;
    }
    bytes
}
