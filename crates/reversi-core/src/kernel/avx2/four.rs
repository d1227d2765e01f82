//! The lanes of one AVX2 vector.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops;

use super::vector;
use crate::kernel::{LaneSet, Lanes};

/// Four lanes. Only an [`Avx2`](super::Avx2) token makes one, so each is proof of the features as well.
#[derive(Debug, Clone, Copy)]
pub struct Four(pub(super) __m256i);

macro_rules! operator {
    ($operator:ident::$method:ident($other:ident: $type:ty), $intrinsic:ident($argument:expr)) => {
        impl ops::$operator<$type> for Four {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                // SAFETY: `self` proves AVX2.
                Self(unsafe { $intrinsic(self.0, $argument) })
            }
        }
    };
}

operator!(Add::add(other: Four), _mm256_add_epi64(other.0));
operator!(Sub::sub(other: Four), _mm256_sub_epi64(other.0));
operator!(BitAnd::bitand(other: Four), _mm256_and_si256(other.0));
operator!(BitOr::bitor(other: Four), _mm256_or_si256(other.0));
operator!(BitXor::bitxor(other: Four), _mm256_xor_si256(other.0));
operator!(Shl::shl(bits: u32), _mm256_sllv_epi64(vector([bits.into(); 4])));
operator!(Shr::shr(bits: u32), _mm256_srlv_epi64(vector([bits.into(); 4])));

impl ops::Not for Four {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self(vector([u64::MAX; 4]))
    }
}

impl ops::Neg for Four {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(vector([0; 4])) - self
    }
}

/// AVX2 has no mask registers, so each set of lanes is looked up as a vector. A lane of the set has
/// its top bit, and in its halves the numbers of the 32-bit words that would refill it.
static SETS: [[u64; 4]; 16] = {
    let mut sets = [[0; 4]; 16];
    let mut entry = 0_usize;
    while entry < 16 * 4 {
        let (set, lane) = (entry / 4, entry % 4);
        let half = 2 * (set & ((1 << lane) - 1)).count_ones() as u64;
        sets[set][lane] = (set as u64 >> lane) << 63 | (half + 1) << 32 | half;
        entry += 1;
    }
    sets
};

#[inline(always)]
fn spread(set: LaneSet) -> __m256i {
    vector(SETS[usize::from(set & Four::ALL)])
}

impl Four {
    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute(self.0) }
    }

    /// All ones in the lanes that are less than those of `other`.
    #[inline(always)]
    fn below(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpgt_epi64(other.0, self.0) })
    }

    /// All ones in the lanes that are zero.
    #[inline(always)]
    fn is_zero(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn top_bits(self) -> LaneSet {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.0)) as LaneSet }
    }

    /// `self` where `choice` has its top bit set, and `otherwise` in the rest.
    #[inline(always)]
    fn blend(self, choice: __m256i, otherwise: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            _mm256_castpd_si256(_mm256_blendv_pd(
                _mm256_castsi256_pd(otherwise.0),
                _mm256_castsi256_pd(self.0),
                _mm256_castsi256_pd(choice),
            ))
        })
    }
}

impl Lanes for Four {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn count_ones(self) -> Self {
        const ONES_IN_NIBBLE: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
        let [low, high] = ONES_IN_NIBBLE;
        let (table, nibbles) =
            (vector([low, high, low, high]), Self(vector([0x0f0f_0f0f_0f0f_0f0f; 4])));
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let low = _mm256_shuffle_epi8(table, (self & nibbles).0);
            let high = _mm256_shuffle_epi8(table, (self >> 4 & nibbles).0);
            _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256())
        })
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_mul_epu32(self.0, vector([factor.into(); 4])) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        other.blend(self.below(other).0, self)
    }

    #[inline(always)]
    fn nonzero(self) -> LaneSet {
        self.is_zero().top_bits() ^ Self::ALL
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> LaneSet {
        self.below(other).top_bits()
    }

    #[inline(always)]
    fn select(self, chosen: LaneSet, otherwise: Self) -> Self {
        self.blend(spread(chosen), otherwise)
    }

    #[inline(always)]
    fn where_nonzero(self, test: Self, otherwise: Self) -> Self {
        otherwise.blend(test.is_zero().0, self)
    }

    #[inline(always)]
    fn refill(self, chosen: LaneSet, source: &[u64]) -> Self {
        // SAFETY: `self` proves AVX2, and the slice has 32 bytes.
        let spread_out = unsafe {
            _mm256_permutevar8x32_epi32(
                _mm256_loadu_si256(source[..4].as_ptr().cast()),
                spread(chosen),
            )
        };
        Self(spread_out).select(chosen, self)
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        self.to_array().into_iter().sum()
    }

    #[inline(always)]
    fn store(self, destination: &mut [u64]) {
        destination[..4].copy_from_slice(&self.to_array());
    }

    #[inline(always)]
    fn store_narrow(self, destination: &mut [u16]) {
        // SAFETY: `self` proves AVX2, and both types of the transmute are 16 bytes of plain integers.
        let narrow: [u16; 8] = unsafe {
            let low_halves =
                _mm256_permutevar8x32_epi32(self.0, _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0));
            let low_words = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, -1, -1, -1, -1, -1, -1, -1, -1);
            let packed = _mm_shuffle_epi8(_mm256_castsi256_si128(low_halves), low_words);
            transmute(_mm_or_si128(packed, _mm_set_epi64x(-1, 0)))
        };
        match destination.first_chunk_mut() {
            Some(whole) => *whole = narrow,
            None => destination[..4].copy_from_slice(&narrow[..4]),
        }
    }
}
