//! The evaluation's arithmetic in AVX2: a row is two vectors.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::Avx2;
use crate::kernel::{Arithmetic, Row, SHORT_UNITS, ShortRow, UNITS, Words};

#[inline(always)]
fn halves(row: Row) -> [__m256i; 2] {
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute(row) }
}

#[inline(always)]
fn vector(words: Words) -> __m256i {
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute(words) }
}

#[inline(always)]
fn whole(row: ShortRow) -> __m256i {
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute(row) }
}

impl<const EXTENDED: bool> Arithmetic for Avx2<EXTENDED> {
    #[inline(always)]
    fn add_rows(self, sums: Row, terms: &Row) -> Row {
        let (sums, terms) = (halves(sums), halves(*terms));
        // SAFETY: the token proves AVX2, and both types are 64 bytes of plain integers.
        unsafe {
            transmute([_mm256_adds_epi8(sums[0], terms[0]), _mm256_adds_epi8(sums[1], terms[1])])
        }
    }

    #[inline(always)]
    fn add_short_rows(self, sums: ShortRow, terms: &ShortRow) -> ShortRow {
        // SAFETY: the token proves AVX2, and both types are 32 bytes of plain integers.
        unsafe { transmute(_mm256_adds_epi8(whole(sums), whole(*terms))) }
    }

    #[inline(always)]
    fn add_words(self, sums: Words, terms: Words) -> Words {
        // SAFETY: the token proves AVX2, and both types are 32 bytes of plain integers.
        unsafe { transmute(_mm256_add_epi16(vector(sums), vector(terms))) }
    }

    #[inline(always)]
    fn subtract_words(self, rests: Words, terms: Words) -> Words {
        // SAFETY: the token proves AVX2, and both types are 32 bytes of plain integers.
        unsafe { transmute(_mm256_sub_epi16(vector(rests), vector(terms))) }
    }

    /// Interleaving two rows lets one instruction multiply a unit of each and add the two.
    #[inline(always)]
    fn weigh(self, pairs: &[[Row; 2]; 4], weights: &[i16; UNITS]) -> i32 {
        // SAFETY: the token proves AVX2, and the weights are 128 bytes of plain integers.
        unsafe {
            let weights = transmute::<[i16; UNITS], [[__m256i; 2]; 2]>(*weights);
            let zero = _mm256_setzero_si256();
            let mut total = zero;
            for (half, [lower, upper]) in weights.into_iter().enumerate() {
                // Interleaving stays within each 128 bits, so the weights are put in that order.
                let low_weights = _mm256_permute2x128_si256::<0x20>(lower, upper);
                let high_weights = _mm256_permute2x128_si256::<0x31>(lower, upper);
                for [first, second] in pairs {
                    let first = _mm256_max_epi8(halves(*first)[half], zero);
                    let second = _mm256_max_epi8(halves(*second)[half], zero);
                    let low = _mm256_unpacklo_epi8(first, second);
                    let high = _mm256_unpackhi_epi8(first, second);
                    let low = _mm256_maddubs_epi16(low, low);
                    let high = _mm256_maddubs_epi16(high, high);
                    total = _mm256_add_epi32(total, _mm256_madd_epi16(low, low_weights));
                    total = _mm256_add_epi32(total, _mm256_madd_epi16(high, high_weights));
                }
            }
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256::<1>(total));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    #[inline(always)]
    fn weigh_short(self, rows: &[ShortRow; 4], heads: &[[i16; SHORT_UNITS]; 4]) -> [i32; 4] {
        // SAFETY: the token proves AVX2, and each transmute is between plain integers of one size.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut squares = [[zero; 2]; 2];
            for (pair, [first, second]) in rows.as_chunks().0.iter().enumerate() {
                let first = _mm256_max_epi8(whole(*first), zero);
                let second = _mm256_max_epi8(whole(*second), zero);
                let low = _mm256_unpacklo_epi8(first, second);
                let high = _mm256_unpackhi_epi8(first, second);
                squares[pair] = [_mm256_maddubs_epi16(low, low), _mm256_maddubs_epi16(high, high)];
            }
            let low = _mm256_avg_epu16(squares[0][0], squares[1][0]);
            let high = _mm256_avg_epu16(squares[0][1], squares[1][1]);
            // Interleaving stays within each 128 bits, so the units are put back in order.
            let lower = _mm256_permute2x128_si256::<0x20>(low, high);
            let upper = _mm256_permute2x128_si256::<0x31>(low, high);
            let mut sums = [zero; 4];
            for (sum, head) in sums.iter_mut().zip(heads) {
                let head = transmute::<[i16; SHORT_UNITS], [__m256i; 2]>(*head);
                *sum = _mm256_add_epi32(
                    _mm256_madd_epi16(lower, head[0]),
                    _mm256_madd_epi16(upper, head[1]),
                );
            }
            let both = _mm256_hadd_epi32(
                _mm256_hadd_epi32(sums[0], sums[1]),
                _mm256_hadd_epi32(sums[2], sums[3]),
            );
            transmute(_mm_add_epi32(
                _mm256_castsi256_si128(both),
                _mm256_extracti128_si256::<1>(both),
            ))
        }
    }
}
