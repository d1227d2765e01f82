//! The AVX-512 kernel: eight moves of a position lie side by side in one vector.

#![allow(unsafe_code, reason = "intrinsics")]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops;

use super::avx2::{Avx2, vector};
use super::rays::{FLIPPABLE, INNER_COLUMNS, RAYS, STEPS};
use super::{Board, Children, Kernel, Lanes, lanes, x86_features};
use crate::Square;

/// Proof that the processor has AVX-512 with the extensions of Ice Lake and Zen 4.
#[derive(Debug, Clone, Copy)]
pub struct Avx512(());

x86_features!(
    Avx512: "avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512cd", "avx512vbmi", "avx512vbmi2",
    "avx512vpopcntdq", "avx2", "bmi1", "bmi2", "lzcnt", "popcnt"
);

/// Each square's index, a byte each.
const INDICES: __m512i = {
    let mut indices = [0_u8; 64];
    let mut index = 0;
    while index < 64 {
        indices[index] = index as u8;
        index += 1;
    }
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute(indices) }
};

/// Seven steps from a1 in one direction, ignoring the board's sides.
const fn ray_from_first_square(step: u32) -> u64 {
    let (mut ray, mut distance) = (0, 1);
    while distance < 8 {
        ray |= 1 << (step * distance);
        distance += 1;
    }
    ray
}

impl Avx512 {
    /// The features of this token include all of that one's.
    const AVX2: Avx2 = Avx2(());

    /// The flips of a move on each lane's square, which is given by its index.
    #[inline(always)]
    fn flips_in_lanes(self, mover: Eight, opponent: Eight, squares: Eight) -> Eight {
        let from_last = self.splat(63) - squares;
        let mut flips = self.splat(0);
        for direction in 0..4 {
            // Rays are shifted into place and not looked up. One that wraps round the board's side
            // is harmless, because no disc there is flippable.
            let ray = ray_from_first_square(STEPS[direction]);
            let flippable = opponent & self.splat(FLIPPABLE[direction]);
            // SAFETY: the token proves AVX-512 F and CD.
            unsafe {
                let up = Eight(_mm512_sllv_epi64(self.splat(ray).0, squares.0));
                let stops = up & !flippable;
                let before_stop = stops - self.splat(1);
                let anchored = _mm512_test_epi64_mask((stops & !before_stop).0, mover.0);
                let run = up & flippable & before_stop;
                flips.0 = _mm512_mask_or_epi64(flips.0, anchored, flips.0, run.0);

                let down = Eight(_mm512_srlv_epi64(self.splat(ray.reverse_bits()).0, from_last.0));
                let above_stop = _mm512_lzcnt_epi64((down & !flippable).0);
                let stop = _mm512_srlv_epi64(self.splat(1 << 63).0, above_stop);
                let anchored = _mm512_test_epi64_mask(stop, mover.0);
                let run = down & !Eight(_mm512_srlv_epi64(self.splat(u64::MAX).0, above_stop));
                flips.0 = _mm512_mask_or_epi64(flips.0, anchored, flips.0, run.0);
            }
        }
        flips
    }
}

impl Kernel for Avx512 {
    type Lanes = Eight;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: the token proves that the features were detected.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn legal_squares(self, board: Board) -> u64 {
        Self::AVX2.legal_squares(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        // SAFETY: the token proves AVX-512 F, VL and CD.
        unsafe {
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);
            let up = Self::AVX2.flips_up(mover, opponent, vector(rays.up));

            let ray = vector(rays.down);
            let above_stop = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, ray));
            let stop = _mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), above_stop);
            let anchor = _mm256_and_si256(stop, mover);
            let above_anchor = _mm256_sub_epi64(_mm256_setzero_si256(), anchor);
            let down = _mm256_and_si256(above_anchor, _mm256_and_si256(ray, opponent));
            Self::AVX2.union(_mm256_or_si256(up, down))
        }
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Eight {
        // SAFETY: the token proves AVX-512 F.
        Eight(unsafe { _mm512_set1_epi64(value as i64) })
    }

    #[inline(always)]
    fn lane_numbers(self) -> Eight {
        // SAFETY: the token proves AVX-512 F.
        Eight(unsafe { _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7) })
    }

    #[inline(always)]
    fn children(self, board: Board, squares: &mut u64) -> Children<Eight> {
        let (mover, opponent) = (self.splat(board.mover), self.splat(board.opponent));
        // SAFETY: the token proves AVX-512 F and VBMI2, and BMI2.
        unsafe {
            // Spare lanes get an index so large that shifting by it, or by 63 less it, gives zero.
            let packed = _mm512_mask_compress_epi8(_mm512_set1_epi8(-1), *squares, INDICES);
            let indices = Eight(_mm512_cvtepu8_epi64(_mm512_castsi512_si128(packed)));
            *squares = _pdep_u64(u64::MAX << 8, *squares);

            let placed = Eight(_mm512_sllv_epi64(self.splat(1).0, indices.0));
            let flips = self.flips_in_lanes(mover, opponent, indices);
            let inner = self.splat(INNER_COLUMNS);
            let replies = lanes::legal_squares(opponent ^ flips, mover | flips | placed, inner);
            let used = _mm512_test_epi64_mask(placed.0, placed.0);
            Children { placed, flips, replies: Eight(_mm512_maskz_mov_epi64(used, replies.0)) }
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, address: &T) {
        Self::AVX2.prefetch(address);
    }
}

/// Eight lanes. Only an [`Avx512`] token makes one, so each is proof of the features as well.
#[derive(Debug, Clone, Copy)]
pub struct Eight(__m512i);

macro_rules! operator {
    ($operator:ident::$method:ident($other:ident: $type:ty), $intrinsic:ident($argument:expr)) => {
        impl ops::$operator<$type> for Eight {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                // SAFETY: `self` proves AVX-512 F.
                Self(unsafe { $intrinsic(self.0, $argument) })
            }
        }
    };
}

operator!(Add::add(other: Eight), _mm512_add_epi64(other.0));
operator!(Sub::sub(other: Eight), _mm512_sub_epi64(other.0));
operator!(BitAnd::bitand(other: Eight), _mm512_and_si512(other.0));
operator!(BitOr::bitor(other: Eight), _mm512_or_si512(other.0));
operator!(BitXor::bitxor(other: Eight), _mm512_xor_si512(other.0));
operator!(Shl::shl(bits: u32), _mm512_sllv_epi64(_mm512_set1_epi64(bits.into())));
operator!(Shr::shr(bits: u32), _mm512_srlv_epi64(_mm512_set1_epi64(bits.into())));

impl ops::Not for Eight {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        self ^ Self(unsafe { _mm512_set1_epi64(-1) })
    }
}

impl Lanes for Eight {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves AVX-512 VPOPCNTDQ.
        Self(unsafe { _mm512_popcnt_epi64(self.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_max_epu64(self.0, other.0) })
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_reduce_add_epi64(self.0) as u64 }
    }

    #[inline(always)]
    fn store(self, destination: &mut [u64]) {
        // SAFETY: both types are 64 bytes of plain integers.
        let lanes: [u64; 8] = unsafe { transmute(self.0) };
        destination[..8].copy_from_slice(&lanes);
    }

    #[inline(always)]
    fn store_narrow(self, destination: &mut [u16]) {
        // SAFETY: `self` proves AVX-512 F, and both types are 16 bytes of plain integers.
        let lanes: [u16; 8] = unsafe { transmute(_mm512_cvtepi64_epi16(self.0)) };
        destination[..8].copy_from_slice(&lanes);
    }
}
