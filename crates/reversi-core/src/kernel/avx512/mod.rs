//! The AVX-512 kernel: eight moves of a position lie side by side in one vector.
//!
//! Ending a ray by a count of leading zeros is Toshihiko Okuhara's method.

#![allow(unsafe_code, reason = "intrinsics")]

mod arithmetic;
mod eight;
mod last_four;
mod star;

use core::arch::x86_64::*;
use core::mem::transmute;

use super::avx2::{Avx2, EarlyAvx512};
use super::entry::detect;
use super::rays::{FLIPPABLE, INNER_COLUMNS, STEPS};
use super::{Board, Boards, Children, Entry, Kernel, Lanes, lanes};
use crate::{Square, features_of};
use eight::Eight;
use star::Star;

/// Proof that the processor has AVX-512 with the extensions of Ice Lake and Zen 4.
#[derive(Debug, Clone, Copy)]
pub struct Avx512(());

features_of!(avx512 => detect, Avx512:);

/// 64 bytes, each worked out at compile time from its index.
macro_rules! byte_table {
    (|$index:ident| $byte:expr) => {
        const {
            let mut bytes = [0_u8; 64];
            let mut $index = 0_usize;
            while $index < 64 {
                bytes[$index] = $byte as u8;
                $index += 1;
            }
            bytes
        }
    };
}
use byte_table;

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
    const AVX2: EarlyAvx512 = Avx2 { extracts_quickly: true };

    fn once_detected() -> Self {
        Self(())
    }

    #[inline(always)]
    fn constant(self, lanes: [u64; 8]) -> Eight {
        // SAFETY: both types are 64 bytes of plain integers.
        Eight(unsafe { transmute::<[u64; 8], __m512i>(lanes) })
    }

    #[inline(always)]
    fn bytes(self, bytes: [u8; 64]) -> Eight {
        // SAFETY: both types are 64 bytes of plain integers.
        Eight(unsafe { transmute::<[u8; 64], __m512i>(bytes) })
    }

    #[inline(always)]
    fn splat_board(self, board: Board) -> Boards<Eight> {
        Boards { mover: self.splat(board.mover), opponent: self.splat(board.opponent) }
    }

    /// The index of each of `squares`, a byte each. The other bytes are 255: shifting by that gives zero.
    #[inline(always)]
    fn indices_of(self, squares: u64) -> Eight {
        let all = self.bytes(byte_table!(|index| index));
        // SAFETY: the token proves AVX-512 VBMI2.
        Eight(unsafe { _mm512_mask_compress_epi8(self.splat(u64::MAX).0, squares, all.0) })
    }

    /// The flips of a move on each lane's square, whose index is the low six bits.
    #[inline(always)]
    fn flips_in_lanes(self, Boards { mover, opponent }: Boards<Eight>, squares: Eight) -> Eight {
        // Shifts that are known to be short need no guards.
        let (squares, from_last) = (squares & self.splat(63), !squares & self.splat(63));
        let (mut ups, mut downs) = (self.splat(0), self.splat(0));
        for direction in 0..4 {
            // Rays are shifted into place and not looked up. One that wraps round the board's side
            // is harmless, because no disc there is flippable.
            let ray = ray_from_first_square(STEPS[direction]);
            let flippable = opponent & self.splat(FLIPPABLE[direction]);

            let up = self.splat(ray).shift_up(squares);
            let stops = up & !flippable;
            let anchor = stops & -stops & mover;
            ups = ups | up & (anchor.max(self.splat(1)) - self.splat(1));

            let down = self.splat(ray.reverse_bits()).shift_down(from_last);
            // A ray without a stop gets the last square, above which nothing lies.
            let anchor =
                self.splat(1 << 63).rotate_down((down & !flippable).leading_zeros()) & mover;
            downs = downs | down & -anchor;
        }
        (ups | downs) & opponent
    }
}

impl Kernel for Avx512 {
    type Lanes = Eight;

    #[inline(always)]
    fn enter<E: Entry, R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: the token proves that the features were detected.
        unsafe { E::avx512(work) }
    }

    #[inline(always)]
    fn legal_squares(self, board: Board) -> u64 {
        Self::AVX2.legal_squares(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        Self::AVX2.flips(board, square)
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Eight {
        // SAFETY: the token proves AVX-512 F.
        Eight(unsafe { _mm512_set1_epi64(value as i64) })
    }

    #[inline(always)]
    fn lane_numbers(self) -> Eight {
        self.constant([0, 1, 2, 3, 4, 5, 6, 7])
    }

    #[inline(always)]
    fn children(self, board: Board, squares: &mut u64) -> Children<Eight> {
        let packed = self.indices_of(*squares).0;
        // SAFETY: the token proves AVX-512 F and BMI2.
        let indices = unsafe {
            *squares = _pdep_u64(u64::MAX << 8, *squares);
            Eight(_mm512_cvtepu8_epi64(_mm512_castsi512_si128(packed)))
        };
        let (boards, placed) = (self.splat_board(board), self.splat(1).shift_up(indices));
        let flips = self.flips_in_lanes(boards, indices);
        Children { placed, flips, boards: boards.play(placed, flips) }
    }

    #[inline(always)]
    fn play_lowest(self, boards: Boards<Eight>, squares: &mut Eight) -> Boards<Eight> {
        let placed = *squares & -*squares;
        *squares = *squares ^ placed;
        let indices = (placed - self.splat(1)).count_ones();
        let indices = indices.bytes_at(self.bytes(byte_table!(|byte| byte / 8 * 8)));
        // Stars answer later than `flips_in_lanes`, but in half the instructions.
        let flips = Star::new(self, indices).flips(boards);
        boards.play(placed, flips.select(placed.nonzero(), self.splat(0)))
    }

    #[inline(always)]
    fn legal_in_lanes(self, boards: Boards<Eight>) -> Eight {
        lanes::legal_squares(boards.mover, boards.opponent, self.splat(INNER_COLUMNS))
    }

    #[inline(always)]
    fn last_four_exceeds(self, board: Board, empty: u64, discs: u64) -> Option<bool> {
        last_four::exceeds(self, board, empty, discs)
    }

    #[inline(always)]
    fn prefetch<T>(self, address: &T) {
        Self::AVX2.prefetch(address);
    }
}
