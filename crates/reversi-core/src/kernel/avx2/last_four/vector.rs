//! One to three AVX2 vectors that act as one.

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use crate::kernel::Avx2;

/// Half a vector: four words of four bytes. Few instructions reach from one group into the other.
pub(super) type Group = [[u8; 4]; 4];

/// So many pairs of groups. Each operation takes them in turn, so that the processor overlaps them.
/// Only an [`Avx2`] token makes one, so each is proof of the features as well.
#[derive(Clone, Copy)]
pub(super) struct Vector<const PAIRS: usize>([__m256i; PAIRS]);

/// Defines a method by what it does to each pair of groups.
macro_rules! pairwise {
    ($(#[$comment:meta])* $visibility:vis fn $method:ident($this:ident $(, $other:ident)?) $result:block) => {
        $(#[$comment])*
        #[inline(always)]
        $visibility fn $method(mut self $(, $other: Self)?) -> Self {
            for index in 0..PAIRS {
                let $this = self.0[index];
                $(let $other = $other.0[index];)?
                // SAFETY: `self` proves AVX2.
                self.0[index] = unsafe { $result };
            }
            self
        }
    };
}

/// A group with a byte for each value of four bits, worked out at compile time.
macro_rules! by_nibble {
    (|$nibble:ident| $byte:expr) => {
        const {
            let (mut table, mut $nibble) = ([[0; 4]; 4], 0_u8);
            while $nibble < 16 {
                table[$nibble as usize / 4][$nibble as usize % 4] = $byte;
                $nibble += 1;
            }
            table
        }
    };
}

impl<const PAIRS: usize> Vector<PAIRS> {
    /// Any further `pairs` are left out.
    #[inline(always)]
    pub(super) fn new(_proof: Avx2, pairs: &[[Group; 2]]) -> Self {
        // SAFETY: the token proves AVX2, and a group is 16 bytes of plain integers.
        unsafe {
            let mut vector = [_mm256_setzero_si256(); PAIRS];
            for (joined, &[low, high]) in vector.iter_mut().zip(pairs) {
                *joined = _mm256_set_m128i(
                    transmute::<Group, __m128i>(high),
                    transmute::<Group, __m128i>(low),
                );
            }
            Self(vector)
        }
    }

    /// Another vector, of these `pairs`.
    #[inline(always)]
    pub(super) fn of(self, pairs: &[[Group; 2]]) -> Self {
        Self::new(Avx2 { extracts_quickly: false }, pairs)
    }

    #[inline(always)]
    pub(super) fn of_group(self, group: Group) -> Self {
        self.of(&[[group; 2]; PAIRS])
    }

    #[inline(always)]
    pub(super) fn of_word(self, word: i32) -> Self {
        self.of_group([word.to_le_bytes(); 4])
    }

    pairwise! {
        /// Wraps round.
        pub(super) fn add_bytes(this, other) { _mm256_add_epi8(this, other) }
    }

    pairwise! {
        /// Stops at zero.
        pub(super) fn subtract_bytes(this, other) { _mm256_subs_epu8(this, other) }
    }

    pairwise! {
        /// Zero elsewhere. No byte of `test` may have the top bit.
        pub(super) fn bytes_where_nonzero(this, test) { _mm256_sign_epi8(this, test) }
    }

    pairwise! {
        /// The bytes of each group that the low four bits of `indices` name. None may have the top bit.
        pub(super) fn bytes_at(this, indices) { _mm256_shuffle_epi8(this, indices) }
    }

    pairwise! {
        fn high_nibbles(this) { _mm256_and_si256(_mm256_srli_epi16::<4>(this), _mm256_set1_epi8(15)) }
    }

    pairwise! {
        fn least_signed_bytes(this, other) { _mm256_min_epi8(this, other) }
    }

    /// Of each byte, which must lack the top bit.
    #[inline(always)]
    pub(super) fn count_ones_times_four(self) -> Self {
        let ones = self.of_group(by_nibble!(|nibble| 4 * nibble.count_ones() as u8));
        ones.bytes_at(self).add_bytes(ones.bytes_at(self.high_nibbles()))
    }

    /// Of each byte, which must lack the top bit. Zero stays zero.
    #[inline(always)]
    pub(super) fn highest_bit_and_above(self) -> Self {
        let low = by_nibble!(|nibble| if nibble == 0 { 0 } else { 0xff << nibble.ilog2() });
        let high = by_nibble!(|nibble| if nibble == 0 { 0 } else { 0xf0 << nibble.ilog2() });
        let low = self.of_group(low).bytes_at(self);
        low.least_signed_bytes(self.of_group(high).bytes_at(self.high_nibbles()))
    }

    pairwise! {
        /// The sum of the signed bytes in each word.
        pub(super) fn sum_bytes(this) {
            _mm256_madd_epi16(_mm256_maddubs_epi16(_mm256_set1_epi8(1), this), _mm256_set1_epi16(1))
        }
    }

    pairwise! {
        pub(super) fn subtract_words(this, other) { _mm256_sub_epi32(this, other) }
    }

    pairwise! {
        /// Zero elsewhere. No word of `test` may be negative.
        pub(super) fn words_where_nonzero(this, test) { _mm256_sign_epi32(this, test) }
    }

    pairwise! {
        /// All ones in the words that are zero.
        pub(super) fn is_zero(this) { _mm256_cmpeq_epi32(this, _mm256_setzero_si256()) }
    }

    pairwise! {
        /// All ones in the words that are positive.
        pub(super) fn is_positive(this) { _mm256_cmpgt_epi32(this, _mm256_setzero_si256()) }
    }

    pairwise! {
        fn interleave_low(this, other) { _mm256_unpacklo_epi32(this, other) }
    }

    pairwise! {
        fn interleave_high(this, other) { _mm256_unpackhi_epi32(this, other) }
    }

    /// In each group: the first word of each vector, then the second of each, and so on.
    #[inline(always)]
    pub(super) fn transpose(mut all: [Self; 4]) -> [Self; 4] {
        for _ in 0..2 {
            let [first, second, third, fourth] = all;
            all = [
                first.interleave_low(third),
                first.interleave_high(third),
                second.interleave_low(fourth),
                second.interleave_high(fourth),
            ];
        }
        all
    }

    /// The groups with these numbers, each followed by the other group of its pair.
    #[inline(always)]
    pub(super) fn pick<const COUNT: usize>(self, groups: [usize; COUNT]) -> Vector<COUNT> {
        let mut pairs = [self.0[0]; COUNT];
        for (pair, group) in pairs.iter_mut().zip(groups) {
            *pair = self.0[group / 2];
            if group % 2 == 1 {
                // SAFETY: `self` proves AVX2.
                *pair = unsafe { _mm256_permute2x128_si256::<1>(*pair, *pair) };
            }
        }
        Vector(pairs)
    }
}

impl Vector<1> {
    #[inline(always)]
    pub(super) fn first_word(self) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_cvtsi256_si32(self.0[0]) }
    }

    /// A bit for each byte that is zero.
    #[inline(always)]
    pub(super) fn zero_bytes(self) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.0[0], _mm256_setzero_si256())) as u32 }
    }
}

macro_rules! operator {
    ($operator:ident::$method:ident, $intrinsic:ident) => {
        impl<const PAIRS: usize> $operator for Vector<PAIRS> {
            type Output = Self;

            pairwise! {
                fn $method(this, other) { $intrinsic(this, other) }
            }
        }
    };
}

operator!(BitAnd::bitand, _mm256_and_si256);
operator!(BitOr::bitor, _mm256_or_si256);
operator!(BitXor::bitxor, _mm256_xor_si256);

impl<const PAIRS: usize> Not for Vector<PAIRS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.of_word(-1)
    }
}
