//! The geometry that all kernels share.

/// How far a square's index moves with a step east, south-west, south and south-east. The other
/// four directions move it back by as much.
pub const STEPS: [u32; 4] = [1, 7, 8, 9];

/// For each of [`STEPS`], where a disc can be flipped along it. Leaving out columns a and h also
/// keeps a shifted bitboard from wrapping round the board.
pub const FLIPPABLE: [u64; 4] = [INNER_COLUMNS, INNER_COLUMNS, u64::MAX, INNER_COLUMNS];

/// Columns b to g.
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares seen from one square, in the order of [`STEPS`]. It fills one cache line.
#[derive(Debug, Clone, Copy)]
#[repr(C, align(64))]
pub struct Rays {
    /// Towards higher indices.
    pub up: [u64; 4],
    /// Towards lower indices.
    pub down: [u64; 4],
}

/// The rays of each square.
pub static RAYS: [Rays; 64] = {
    const COLUMN_AND_ROW_STEPS: [(i32, i32); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (square, direction) = (entry / 4, entry % 4);
        let (across, along) = COLUMN_AND_ROW_STEPS[direction];
        rays[square].up[direction] = ray(square, across, along);
        rays[square].down[direction] = ray(square, -across, -along);
        entry += 1;
    }
    rays
};

const fn ray(square: usize, column_step: i32, row_step: i32) -> u64 {
    let (mut column, mut row) = (square as i32 % 8 + column_step, square as i32 / 8 + row_step);
    let mut squares = 0;
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        squares |= 1 << (8 * row + column);
        column += column_step;
        row += row_step;
    }
    squares
}
