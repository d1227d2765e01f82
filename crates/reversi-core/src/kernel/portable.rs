//! The kernel for any processor, on 64-bit integers.

use super::rays::{INNER_COLUMNS, RAYS};
use super::{Arithmetic, Board, Kernel, lanes};
use crate::Square;

/// The kernel that needs no detection.
#[derive(Debug, Clone, Copy)]
pub struct Portable;

impl Arithmetic for Portable {}

impl Kernel for Portable {
    super::one_lane!();

    #[inline(always)]
    fn legal_squares(self, board: Board) -> u64 {
        lanes::legal_squares(board.mover, board.opponent, INNER_COLUMNS)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for direction in 0..4 {
            flips |= flips_up(board, rays.up[direction]) | flips_down(board, rays.down[direction]);
        }
        flips
    }
}

/// The run of opposing discs ends at the ray's lowest other square, which must be the mover's.
#[inline(always)]
pub(super) fn flips_up(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.opponent;
    let anchor = stops & stops.wrapping_neg() & board.mover;
    anchor.saturating_sub(1) & ray
}

/// Here the run ends at the highest other square. Bit 0 stands in for it on a ray that has none.
#[inline(always)]
pub(super) fn flips_down(board: Board, ray: u64) -> u64 {
    let stops = ray & !board.opponent;
    let anchor = 1 << (stops | 1).ilog2() & board.mover & ray;
    (anchor << 1).wrapping_neg() & ray
}
