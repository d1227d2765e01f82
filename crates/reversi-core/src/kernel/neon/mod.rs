//! The NEON kernel. Reversing a bitboard's bits turns the board half round, so one vector holds the
//! board both ways up, and every ray in it runs towards higher squares. The idea of reversing
//! is from Toshihiko Okuhara's published methods for Edax.

#![allow(unsafe_code, reason = "intrinsics")]

mod arithmetic;

use core::arch::aarch64::*;

use super::rays::{FLIPPABLE, RAYS, STEPS};
use super::{Board, Kernel};
use crate::Square;

/// The kernel for AArch64. The module is compiled only where NEON is part of the target.
#[derive(Debug, Clone, Copy)]
pub struct Neon;

#[inline(always)]
fn pair(first: u64, second: u64) -> uint64x2_t {
    // SAFETY: NEON is part of the target.
    unsafe { vcombine_u64(vcreate_u64(first), vcreate_u64(second)) }
}

#[inline(always)]
fn both_ways(squares: u64) -> uint64x2_t {
    pair(squares, squares.reverse_bits())
}

/// The union of the two lanes, the right way up.
#[inline(always)]
fn union(lanes: uint64x2_t) -> u64 {
    // SAFETY: NEON is part of the target.
    unsafe { vgetq_lane_u64::<0>(lanes) | vgetq_lane_u64::<1>(lanes).reverse_bits() }
}

impl Kernel for Neon {
    super::one_lane!();

    /// The method of [`super::lanes::legal_squares`], for two opposite directions at once.
    #[inline(always)]
    fn legal_squares(self, board: Board) -> u64 {
        let (mover, opponent) = (both_ways(board.mover), both_ways(board.opponent));
        // SAFETY: NEON is part of the target.
        unsafe {
            let mut beyond = vdupq_n_u64(0);
            for (step, flippable) in STEPS.into_iter().zip(FLIPPABLE) {
                let (one, two) = (vdupq_n_s64(step.into()), vdupq_n_s64((2 * step).into()));
                let flippable = vandq_u64(opponent, vdupq_n_u64(flippable));
                let pairs = vandq_u64(flippable, vshlq_u64(flippable, one));
                let mut run = vandq_u64(flippable, vshlq_u64(mover, one));
                run = vorrq_u64(run, vandq_u64(flippable, vshlq_u64(run, one)));
                run = vorrq_u64(run, vandq_u64(pairs, vshlq_u64(run, two)));
                run = vorrq_u64(run, vandq_u64(pairs, vshlq_u64(run, two)));
                beyond = vorrq_u64(beyond, vshlq_u64(run, one));
            }
            union(beyond) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (mover, opponent) = (both_ways(board.mover), both_ways(board.opponent));
        let (upright, turned) = (&RAYS[square.index()], &RAYS[63 - square.index()]);
        // SAFETY: NEON is part of the target.
        unsafe {
            let one = vdupq_n_u64(1);
            let mut flips = vdupq_n_u64(0);
            for direction in 0..4 {
                let ray = pair(upright.up[direction], turned.up[direction]);
                let stops = vbicq_u64(ray, opponent);
                let anchor = vbicq_u64(vandq_u64(ray, mover), vsubq_u64(stops, one));
                flips = vorrq_u64(flips, vandq_u64(vqsubq_u64(anchor, one), ray));
            }
            union(flips)
        }
    }

    /// Stable Rust has no intrinsic for it.
    #[inline(always)]
    fn prefetch<T>(self, address: &T) {
        // SAFETY: a prefetch changes nothing, and never faults.
        unsafe {
            core::arch::asm!(
                "prfm pldl1keep, [{}]",
                in(reg) address,
                options(nostack, readonly, preserves_flags),
            );
        }
    }
}
