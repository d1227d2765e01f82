//! The margin of a board with one empty square, which needs only the number of flips.

use reversi_core::Square;
use reversi_core::kernel::RAYS;

use super::Target;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// Multiplying by this moves each square of column a to its row's place in the top byte.
const COLUMN_TO_BYTE: u64 = 0x0102_0408_1020_4080;

/// By the place of the empty square in a line, and the line's discs of the side that plays it: the
/// discs flipped. The other squares count as opposing discs; beyond the end of a short diagonal that
/// does no harm, since no disc of the player lies behind them.
static FLIPS: [[u8; 256]; 8] = {
    let mut flips = [[0; 256]; 8];
    let mut entry = 0_usize;
    while entry < 8 * 256 {
        let (place, line) = (entry / 256, entry % 256);
        let above = line >> place >> 1;
        let below = (line << (8 - place)) as u8;
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { below.leading_zeros() };
        flips[place][line] = (up + down) as u8;
        entry += 1;
    }
    flips
};

/// The lines through a square that are not found by shifting.
#[derive(Clone, Copy)]
struct Lines {
    rising: u64,
    falling: u64,
    /// The part of [`FLIPS`] for the square's place in its row and its diagonals,
    by_column: &'static [u8; 256],
    /// and in its column.
    by_row: &'static [u8; 256],
}

static LINES: [Lines; 64] = {
    let mut lines = [Lines { rising: 0, falling: 0, by_column: &FLIPS[0], by_row: &FLIPS[0] }; 64];
    let mut square = 0;
    while square < 64 {
        let rays = &RAYS[square];
        lines[square] = Lines {
            rising: rays.up[1] | rays.down[1],
            falling: rays.up[3] | rays.down[3],
            by_column: &FLIPS[square % 8],
            by_row: &FLIPS[square / 8],
        };
        square += 1;
    }
    lines
};

/// Whether a mover with these `discs` beats the target once `square`, the only empty one, has gone to
/// whoever can take it.
#[inline(always)]
pub(super) fn last_square(discs: u64, square: Square, Target(too_few): Target) -> bool {
    let count = discs.count_ones() as i32;
    let gained = count_flips(discs, square);
    let beats = count + 1 + gained > too_few;
    // A mover who falls short even with the square does no better by passing.
    if (gained != 0) | !beats {
        return beats;
    }
    let lost = count_flips(!discs ^ square.bit(), square);
    count - lost + i32::from((lost == 0) & (count >= 32)) > too_few
}

/// The flips of the side with these `discs`, when the other side holds all the rest.
#[inline(always)]
fn count_flips(discs: u64, square: Square) -> i32 {
    let top_byte = |bits: u64, factor: u64| (bits.wrapping_mul(factor) >> 56) as usize;
    let lines = &LINES[square.index()];
    i32::from(lines.by_column[(discs >> (8 * square.row())) as usize % 256])
        + i32::from(lines.by_column[top_byte(discs & lines.rising, COLUMN_A)])
        + i32::from(lines.by_column[top_byte(discs & lines.falling, COLUMN_A)])
        + i32::from(lines.by_row[top_byte(discs >> square.column() & COLUMN_A, COLUMN_TO_BYTE)])
}
