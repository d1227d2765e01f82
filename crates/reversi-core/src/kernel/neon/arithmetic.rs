//! The evaluation's arithmetic in NEON: a row is four vectors.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::Neon;
use crate::kernel::{Arithmetic, Row, UNITS, Words};

#[inline(always)]
fn quarters(row: Row) -> [int8x16_t; 4] {
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute(row) }
}

#[inline(always)]
fn halves(words: Words) -> [uint16x8_t; 2] {
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute(words) }
}

impl Arithmetic for Neon {
    #[inline(always)]
    fn add_rows(self, sums: Row, terms: &Row) -> Row {
        let (sums, terms) = (quarters(sums), quarters(*terms));
        // SAFETY: NEON is part of the target, and both types are 64 bytes of plain integers.
        unsafe {
            transmute([
                vqaddq_s8(sums[0], terms[0]),
                vqaddq_s8(sums[1], terms[1]),
                vqaddq_s8(sums[2], terms[2]),
                vqaddq_s8(sums[3], terms[3]),
            ])
        }
    }

    #[inline(always)]
    fn add_words(self, sums: Words, terms: Words) -> Words {
        let (sums, terms) = (halves(sums), halves(terms));
        // SAFETY: NEON is part of the target, and both types are 32 bytes of plain integers.
        unsafe { transmute([vaddq_u16(sums[0], terms[0]), vaddq_u16(sums[1], terms[1])]) }
    }

    #[inline(always)]
    fn subtract_words(self, rests: Words, terms: Words) -> Words {
        let (rests, terms) = (halves(rests), halves(terms));
        // SAFETY: NEON is part of the target, and both types are 32 bytes of plain integers.
        unsafe { transmute([vsubq_u16(rests[0], terms[0]), vsubq_u16(rests[1], terms[1])]) }
    }

    #[inline(always)]
    fn weigh(self, pairs: &[[Row; 2]; 4], weights: &[i16; UNITS]) -> i32 {
        // SAFETY: NEON is part of the target, and the weights are 128 bytes of plain integers.
        unsafe {
            let weights = transmute::<[i16; UNITS], [[int16x8_t; 2]; 4]>(*weights);
            let zero = vdupq_n_s8(0);
            // Two totals, so that each multiplication need not wait for the last.
            let (mut low_total, mut high_total) = (vdupq_n_s32(0), vdupq_n_s32(0));
            for (quarter, [low_weights, high_weights]) in weights.into_iter().enumerate() {
                for [first, second] in pairs {
                    let first = vmaxq_s8(quarters(*first)[quarter], zero);
                    let second = vmaxq_s8(quarters(*second)[quarter], zero);
                    let low = vmull_s8(vget_low_s8(first), vget_low_s8(first));
                    let low = vmlal_s8(low, vget_low_s8(second), vget_low_s8(second));
                    let high = vmlal_high_s8(vmull_high_s8(first, first), second, second);
                    low_total = vmlal_s16(low_total, vget_low_s16(low), vget_low_s16(low_weights));
                    low_total = vmlal_high_s16(low_total, low, low_weights);
                    high_total =
                        vmlal_s16(high_total, vget_low_s16(high), vget_low_s16(high_weights));
                    high_total = vmlal_high_s16(high_total, high, high_weights);
                }
            }
            vaddvq_s32(vaddq_s32(low_total, high_total))
        }
    }
}
