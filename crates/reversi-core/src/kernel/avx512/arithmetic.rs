//! The evaluation's arithmetic in AVX-512. Nearly all of it is adding rows, which are one vector.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::Avx512;
use crate::kernel::{Arithmetic, Row, SHORT_UNITS, ShortRow, UNITS, Words};

impl Arithmetic for Avx512 {
    #[inline(always)]
    fn add_rows(self, sums: Row, terms: &Row) -> Row {
        // SAFETY: the token proves AVX-512 BW, and both types are 64 bytes of plain integers.
        unsafe {
            let (sums, terms) =
                (transmute::<Row, __m512i>(sums), transmute::<Row, __m512i>(*terms));
            transmute(_mm512_adds_epi8(sums, terms))
        }
    }

    #[inline(always)]
    fn add_short_rows(self, sums: ShortRow, terms: &ShortRow) -> ShortRow {
        Self::AVX2.add_short_rows(sums, terms)
    }

    #[inline(always)]
    fn add_words(self, sums: Words, terms: Words) -> Words {
        Self::AVX2.add_words(sums, terms)
    }

    #[inline(always)]
    fn subtract_words(self, rests: Words, terms: Words) -> Words {
        Self::AVX2.subtract_words(rests, terms)
    }

    #[inline(always)]
    fn weigh(self, pairs: &[[Row; 2]; 4], weights: &[i16; UNITS]) -> i32 {
        Self::AVX2.weigh(pairs, weights)
    }

    #[inline(always)]
    fn weigh_short(self, rows: &[ShortRow; 4], heads: &[[i16; SHORT_UNITS]; 4]) -> [i32; 4] {
        Self::AVX2.weigh_short(rows, heads)
    }
}
