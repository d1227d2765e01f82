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

/// The mover's margin once `square`, the only empty one, has gone to whoever can take it.
#[inline(always)]
pub(super) fn last_square(board: Board, square: Square) -> Margin {
    let lead = 2 * board.mover.count_ones() as Margin - 63;
    let (own, other) = (swing(board.mover, square), swing(board.opponent, square));
    // Selected without branches, which would be mispredicted a quarter of the time.
    let unplayed = (lead - 1) + 2 * Margin::from(lead > 0);
    let after_pass = std::hint::select_unpredictable(other == 0, unplayed, lead - 1 - other);
    std::hint::select_unpredictable(own == 0, after_pass, lead + 1 + own)
}

#[inline(always)]
fn swing(discs: u64, square: Square) -> Margin {
    let (column, row) = (square.column(), square.row());
    let rays = &RAYS[square.index()];
    let top_byte = |bits: u64, factor: u64| (bits.wrapping_mul(factor) >> 56) as usize;
    let diagonal =
        |direction: usize| top_byte(discs & (rays.up[direction] | rays.down[direction]), COLUMN_A);
    let swings = [
        SWING[column][(discs >> (8 * row)) as usize & 0xff],
        SWING[column][diagonal(1)],
        SWING[column][diagonal(3)],
        SWING[row][top_byte(discs >> column & COLUMN_A, COLUMN_TO_BYTE)],
    ];
    swings.into_iter().map(Margin::from).sum()
}
