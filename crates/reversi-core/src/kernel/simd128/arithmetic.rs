//! The evaluation's arithmetic in WebAssembly: a row is four vectors.

use core::arch::wasm32::*;
use core::mem::transmute;

use super::Simd128;
use crate::kernel::{Arithmetic, Row, SHORT_UNITS, ShortRow, UNITS, Words};

/// Applies an instruction to each vector of two arrays of integers.
macro_rules! vector_by_vector {
    ($instruction:ident, $type:ty, $left:expr, $right:expr) => {{
        type Vectors = [v128; size_of::<$type>() / size_of::<v128>()];
        // SAFETY: both types are plain integers, of one size.
        unsafe {
            let mut results = transmute::<$type, Vectors>($left);
            for (result, right) in results.iter_mut().zip(transmute::<$type, Vectors>($right)) {
                *result = $instruction(*result, right);
            }
            transmute::<Vectors, $type>(results)
        }
    }};
}

/// The even bytes and the odd ones, each widened. Unlike the two halves, they need no shuffle.
#[inline(always)]
fn even_and_odd(bytes: v128) -> [v128; 2] {
    [v128_and(bytes, u16x8_splat(0xff)), u16x8_shr(bytes, 8)]
}

/// The squares of the even units and of the odd ones, or zero for a negative unit.
#[inline(always)]
fn activate(units: v128) -> [v128; 2] {
    let [even, odd] = even_and_odd(i8x16_max(units, i8x16_splat(0)));
    [i16x8_mul(even, even), i16x8_mul(odd, odd)]
}

#[inline(always)]
fn sum(four: v128) -> i32 {
    let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
    i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
}

impl Arithmetic for Simd128 {
    #[inline(always)]
    fn add_rows(self, sums: Row, terms: &Row) -> Row {
        vector_by_vector!(i8x16_add_sat, Row, sums, *terms)
    }

    #[inline(always)]
    fn add_short_rows(self, sums: ShortRow, terms: &ShortRow) -> ShortRow {
        vector_by_vector!(i8x16_add_sat, ShortRow, sums, *terms)
    }

    #[inline(always)]
    fn add_words(self, sums: Words, terms: Words) -> Words {
        vector_by_vector!(u16x8_add, Words, sums, terms)
    }

    #[inline(always)]
    fn subtract_words(self, rests: Words, terms: Words) -> Words {
        vector_by_vector!(u16x8_sub, Words, rests, terms)
    }

    #[inline(always)]
    fn weigh(self, pairs: &[[Row; 2]; 4], weights: &[i16; UNITS]) -> i32 {
        // SAFETY: both types are 512 bytes of plain integers.
        let pairs = unsafe { transmute::<[[Row; 2]; 4], [[[v128; 4]; 2]; 4]>(*pairs) };
        // SAFETY: both types are 128 bytes of plain integers.
        let weights = unsafe { transmute::<[i16; UNITS], [[v128; 2]; 4]>(*weights) };
        let mut total = i32x4_splat(0);
        for (quarter, [low, high]) in weights.into_iter().enumerate() {
            let even_weights = i16x8_shuffle::<0, 2, 4, 6, 8, 10, 12, 14>(low, high);
            let odd_weights = i16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>(low, high);
            for [first, second] in &pairs {
                let (first, second) = (activate(first[quarter]), activate(second[quarter]));
                let even = i32x4_dot_i16x8(i16x8_add(first[0], second[0]), even_weights);
                let odd = i32x4_dot_i16x8(i16x8_add(first[1], second[1]), odd_weights);
                total = i32x4_add(total, i32x4_add(even, odd));
            }
        }
        sum(total)
    }

    #[inline(always)]
    fn weigh_short(self, rows: &[ShortRow; 4], heads: &[[i16; SHORT_UNITS]; 4]) -> [i32; 4] {
        // SAFETY: both types are 128 bytes of plain integers.
        let rows = unsafe { transmute::<[ShortRow; 4], [[v128; 2]; 4]>(*rows) };
        // SAFETY: both types are 256 bytes of plain integers.
        let heads = unsafe { transmute::<[[i16; SHORT_UNITS]; 4], [[[v128; 2]; 2]; 4]>(*heads) };
        let mut totals = [i32x4_splat(0); 4];
        for half in 0..2 {
            let square = |row: usize| activate(rows[row][half]);
            let (first, second, third, fourth) = (square(0), square(1), square(2), square(3));
            let pool = |parity: usize| {
                let one_pair = u16x8_add(first[parity], second[parity]);
                u16x8_avgr(one_pair, u16x8_add(third[parity], fourth[parity]))
            };
            let (even, odd) = (pool(0), pool(1));
            let low = i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(even, odd);
            let high = i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(even, odd);
            for (total, head) in totals.iter_mut().zip(&heads) {
                *total = i32x4_add(*total, i32x4_dot_i16x8(low, head[half][0]));
                *total = i32x4_add(*total, i32x4_dot_i16x8(high, head[half][1]));
            }
        }
        [sum(totals[0]), sum(totals[1]), sum(totals[2]), sum(totals[3])]
    }
}
