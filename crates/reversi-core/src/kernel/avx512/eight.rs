//! The lanes of one AVX-512 vector.

use core::arch::x86_64::*;
use core::ops;

use crate::kernel::{LaneSet, Lanes};

/// Eight lanes. Only an [`Avx512`](super::Avx512) token makes one, so each is proof of the features as well.
#[derive(Debug, Clone, Copy)]
pub struct Eight(pub(super) __m512i);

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

impl ops::Neg for Eight {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_setzero_si512() }) - self
    }
}

impl Eight {
    /// Each lane trades places with its neighbour: 0 with 1, 2 with 3, and so on.
    #[inline(always)]
    pub(super) fn swap_pairs(self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_shuffle_epi32::<0b01_00_11_10>(self.0) })
    }

    /// For each lane of `numbers`, the lane that it names.
    #[inline(always)]
    pub(super) fn lanes_at(self, numbers: Self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_permutexvar_epi64(numbers.0, self.0) })
    }

    /// For each byte of `numbers`, the byte that its low six bits name.
    #[inline(always)]
    pub(super) fn bytes_at(self, numbers: Self) -> Self {
        // SAFETY: `self` proves AVX-512 VBMI.
        Self(unsafe { _mm512_permutexvar_epi8(numbers.0, self.0) })
    }

    #[inline(always)]
    pub(super) fn shift_up(self, bits: Self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_sllv_epi64(self.0, bits.0) })
    }

    #[inline(always)]
    pub(super) fn shift_down(self, bits: Self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_srlv_epi64(self.0, bits.0) })
    }

    #[inline(always)]
    pub(super) fn rotate_down(self, bits: Self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_rorv_epi64(self.0, bits.0) })
    }

    #[inline(always)]
    pub(super) fn leading_zeros(self) -> Self {
        // SAFETY: `self` proves AVX-512 CD.
        Self(unsafe { _mm512_lzcnt_epi64(self.0) })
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
    fn times(self, factor: u32) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_mul_epu32(self.0, _mm512_set1_epi64(factor.into())) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_max_epu64(self.0, other.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> LaneSet {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) }
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> LaneSet {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_cmplt_epu64_mask(self.0, other.0) }
    }

    #[inline(always)]
    fn select(self, chosen: LaneSet, otherwise: Self) -> Self {
        // SAFETY: `self` proves AVX-512 F.
        Self(unsafe { _mm512_mask_mov_epi64(otherwise.0, chosen, self.0) })
    }

    #[inline(always)]
    fn refill(self, chosen: LaneSet, source: &[u64]) -> Self {
        // SAFETY: `self` proves AVX-512 F, and the slice has 64 bytes.
        Self(unsafe {
            _mm512_mask_expand_epi64(
                self.0,
                chosen,
                _mm512_loadu_si512(source[..8].as_ptr().cast()),
            )
        })
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_reduce_add_epi64(self.0) as u64 }
    }

    #[inline(always)]
    fn store(self, destination: &mut [u64]) {
        // SAFETY: `self` proves AVX-512 F, and the slice has 64 bytes.
        unsafe { _mm512_storeu_si512(destination[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn store_narrow(self, destination: &mut [u16]) {
        // SAFETY: `self` proves AVX-512 F, and the slice has 16 bytes.
        unsafe {
            _mm_storeu_si128(destination[..8].as_mut_ptr().cast(), _mm512_cvtepi64_epi16(self.0))
        }
    }
}
