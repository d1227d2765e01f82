//! The margin of a board with one empty square, which needs only the number of flips.

use reversi_core::Square;
use reversi_core::kernel::{Board, RAYS};

use super::Margin;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// Multiplying by this moves each square of column a to its row's place in the top byte.
const COLUMN_TO_BYTE: u64 = 0x0102_0408_1020_4080;

/// By the place of the empty square in a line, and the line's discs of the side that plays it: twice
/// the discs flipped. The other squares count as opposing discs; beyond the end of a short diagonal
/// that does no harm, since no disc of the player lies behind them.
static SWING: [[u8; 256]; 8] = {
    let mut swing = [[0; 256]; 8];
    let mut entry = 0_usize;
    while entry < 8 * 256 {
        let (place, line) = (entry / 256, entry % 256);
        let above = line >> place >> 1;
        let below = (line << (8 - place)) as u8;
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { below.leading_zeros() };
        swing[place][line] = 2 * (up + down) as u8;
        entry += 1;
    }
    swing
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let rays = &RAYS[square];
        diagonals[square] = [rays.up[1] | rays.down[1], rays.up[3] | rays.down[3]];
        square += 1;
    }
    diagonals
};

/// Discs on the row, the two diagonals and the column of a square.
type Lines = [u8; 4];

/// For each square, its lines on a board of one colour.
static FULL_LINES: [Lines; 64] = {
    let mut lines = [[0; 4]; 64];
    let mut square = 0;
    while square < 64 {
        lines[square] = lines_through(Square::wrapping(square as u32), u64::MAX);
        square += 1;
    }
    lines
};

/// The mover's margin once `square`, the only empty one, has gone to whoever can take it.
#[inline(always)]
pub(super) fn last_square(board: Board, square: Square) -> Margin {
    let lead = 2 * board.mover.count_ones() as Margin - 63;
    // The opponent holds whatever the mover does not, so the lines are gathered only once.
    let lines @ [row, rising, falling, column] = lines_through(square, board.mover);
    let full = &FULL_LINES[square.index()];
    let own = swing(square, lines);
    let other = swing(square, [!row, rising ^ full[1], falling ^ full[2], !column]);
    // Selected without branches, which would be mispredicted a quarter of the time.
    let unplayed = (lead - 1) + 2 * Margin::from(lead > 0);
    let after_pass = std::hint::select_unpredictable(other == 0, unplayed, lead - 1 - other);
    std::hint::select_unpredictable(own == 0, after_pass, lead + 1 + own)
}

#[inline(always)]
const fn lines_through(square: Square, discs: u64) -> Lines {
    const fn top_byte(bits: u64, factor: u64) -> u8 {
        (bits.wrapping_mul(factor) >> 56) as u8
    }
    let [rising, falling] = DIAGONALS[square.index()];
    [
        (discs >> (8 * square.row())) as u8,
        top_byte(discs & rising, COLUMN_A),
        top_byte(discs & falling, COLUMN_A),
        top_byte(discs >> square.column() & COLUMN_A, COLUMN_TO_BYTE),
    ]
}

#[inline(always)]
fn swing(square: Square, [row, rising, falling, column]: Lines) -> Margin {
    let along = |place: usize, line: u8| Margin::from(SWING[place][usize::from(line)]);
    along(square.column(), row)
        + along(square.column(), rising)
        + along(square.column(), falling)
        + along(square.row(), column)
}
