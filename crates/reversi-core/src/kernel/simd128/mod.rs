//! The kernel for WebAssembly. Reversing a bitboard's bytes swaps its top and bottom, so one vector
//! holds the board both ways up, and serves the six directions that leave a row. Plain integers do
//! the row itself.

#![allow(unsafe_code, reason = "vectors are made of arrays")]

mod arithmetic;

use core::arch::wasm32::*;
use core::mem::transmute;

use super::lanes::runs_down;
use super::portable::{flips_down, flips_up};
use super::rays::{FLIPPABLE, INNER_COLUMNS, RAYS, STEPS};
use super::{Board, Kernel};
use crate::Square;

/// The kernel for WebAssembly. The module is compiled only where `simd128` is part of the target.
#[derive(Debug, Clone, Copy)]
pub struct Simd128;

/// A row is swapped with its opposite by flipping these bits of a square's index.
const ROW_BITS: usize = 56;

/// For each square, its rays that leave the row downwards: upright, and on the swapped board.
static RAYS_BOTH_WAYS: [[v128; 3]; 64] = {
    let mut rays = [[[0; 2]; 3]; 64];
    let mut entry = 0;
    while entry < 64 * 3 {
        let (square, direction) = (entry / 3, entry % 3);
        rays[square][direction] =
            [RAYS[square].up[direction + 1], RAYS[square ^ ROW_BITS].up[direction + 1]];
        entry += 1;
    }
    // SAFETY: a vector is two plain 64-bit integers.
    unsafe { transmute::<[[[u64; 2]; 3]; 64], _>(rays) }
};

#[inline(always)]
fn both_ways(squares: u64) -> v128 {
    let both = u64x2_splat(squares);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both)
}

/// The union of the two lanes, the right way up.
#[inline(always)]
fn union(lanes: v128) -> u64 {
    let second =
        i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, second))
}

impl Kernel for Simd128 {
    super::one_lane!();

    /// The method of [`super::lanes::legal_squares`], for two directions at once.
    #[inline(always)]
    fn legal_squares(self, board: Board) -> u64 {
        let (mover, opponent) = (both_ways(board.mover), both_ways(board.opponent));
        let mut beyond = u64x2_splat(0);
        for direction in 1..4 {
            let step = STEPS[direction];
            let flippable = v128_and(opponent, u64x2_splat(FLIPPABLE[direction]));
            let pairs = v128_and(flippable, u64x2_shl(flippable, step));
            let mut run = v128_and(flippable, u64x2_shl(mover, step));
            run = v128_or(run, v128_and(flippable, u64x2_shl(run, step)));
            run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
            run = v128_or(run, v128_and(pairs, u64x2_shl(run, 2 * step)));
            beyond = v128_or(beyond, u64x2_shl(run, step));
        }
        let inner = board.opponent & INNER_COLUMNS;
        let east = inner + (inner & board.mover << 1);
        (union(beyond) | east | runs_down(board.mover, inner, 1) >> 1) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (mover, opponent) = (both_ways(board.mover), both_ways(board.opponent));
        let (none, all) = (u64x2_splat(0), i64x2_splat(-1));
        let mut flips = none;
        for ray in RAYS_BOTH_WAYS[square.index()] {
            let before_stop = i64x2_add(v128_andnot(ray, opponent), all);
            let anchor = v128_andnot(v128_and(ray, mover), before_stop);
            let run = v128_and(before_stop, v128_and(ray, opponent));
            flips = v128_or(flips, v128_andnot(run, i64x2_eq(anchor, none)));
        }
        let rays = &RAYS[square.index()];
        union(flips) | flips_up(board, rays.up[0]) | flips_down(board, rays.down[0])
    }
}
