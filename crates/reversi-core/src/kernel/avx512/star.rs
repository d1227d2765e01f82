//! Flips by byte arithmetic, for boards that are played on the same few squares again and again.
//!
//! Each of the eight rays from a square is gathered into one byte of a lane, in such an order that it
//! runs towards the higher bits. An addition then carries through the runs of all the rays at once.
//!
//! The gathering is a product of 8×8 bit matrices, one instruction in GFNI. Of a board masked to the
//! square's column and diagonals, each row has one square at most left of the column, on it, and
//! right of it. The parities of those three parts, row by row, are three lines through the square
//! (two of them bent). The square's row is a fourth, and the same four reversed complete the rays.

use core::arch::x86_64::*;

use super::{Avx512, Eight, byte_table};
use crate::kernel::{Boards, Kernel};

/// In each lane, the bytes that hold the square's row, and those that are reversed.
const ROW_BYTES: u64 = 0x8888_8888_8888_8888;
const REVERSED_BYTES: u64 = 0xf0f0_f0f0_f0f0_f0f0;

/// As a matrix, this reverses the bits of each byte.
const REVERSE: u64 = 0x8040_2010_0804_0201;
/// Multiplied by a matrix, this gives the matrix mirrored in its antidiagonal.
const MIRROR: u64 = 0x0102_0408_1020_4080;

/// Bit `i` of each byte becomes the parity of what the byte shares with byte `7 - i` of `matrix`.
#[inline(always)]
fn product(bytes: Eight, matrix: Eight) -> Eight {
    // SAFETY: an `Eight` proves GFNI.
    Eight(unsafe { _mm512_gf2p8affine_epi64_epi8::<0>(bytes.0, matrix.0) })
}

/// A square in each lane, with what it takes to gather its rays.
#[derive(Clone, Copy)]
pub(super) struct Star {
    kernel: Avx512,
    /// The square's index, in every byte.
    index: Eight,
    /// The other squares of its column and diagonals.
    arms: Eight,
    /// For each ray, the columns that its line is taken from.
    columns: Eight,
    /// For each ray, the bit of its first square; zero if that is off the byte.
    starts: Eight,
}

impl Star {
    /// `index` holds a square's index in all bytes of each lane.
    #[inline(always)]
    pub(super) fn new(kernel: Avx512, index: Eight) -> Self {
        // Each table has eight bytes for each column or row.
        let arms = byte_table!(|entry| {
            let (column, distance) = (1 << (entry / 8), entry % 8);
            if distance == 0 { 0 } else { column << distance | column | column >> distance }
        });
        let columns = byte_table!(|entry| {
            let column = 1_u32 << (entry / 8);
            [column - 1, column, !(2 * column - 1), 0][entry % 4]
        });
        let starts = byte_table!(|entry| {
            let rises = matches!(entry % 8, 3..=6);
            2 << if rises { entry / 8 } else { 7 - entry / 8 }
        });

        let byte_numbers = kernel.splat(0x0706_0504_0302_0100);
        let eights = kernel.splat(0x3838_3838_3838_3838);
        let (by_column, by_row) = (index << 3 & eights, index & eights);
        // SAFETY: the token proves AVX-512 BW.
        let (distances, by_line) = unsafe {
            let distances = _mm512_abs_epi8(_mm512_sub_epi8(byte_numbers.0, (by_row >> 3).0));
            (Eight(distances), Eight(_mm512_mask_mov_epi8(by_row.0, ROW_BYTES, by_column.0)))
        };
        Self {
            kernel,
            index,
            arms: kernel.bytes(arms).bytes_at(by_column | distances),
            columns: kernel.bytes(columns).bytes_at(by_column | byte_numbers),
            starts: kernel.bytes(starts).bytes_at(by_line | byte_numbers),
        }
    }

    /// For each of `numbers`, the square of the lane that it names.
    #[inline(always)]
    pub(super) fn lanes_at(self, numbers: [u64; 8]) -> Self {
        let numbers = self.kernel.constant(numbers);
        Self {
            kernel: self.kernel,
            index: self.index.lanes_at(numbers),
            arms: self.arms.lanes_at(numbers),
            columns: self.columns.lanes_at(numbers),
            starts: self.starts.lanes_at(numbers),
        }
    }

    /// The square as a bit.
    #[inline(always)]
    pub(super) fn bit(self) -> Eight {
        // SAFETY: the token proves AVX-512 F.
        Eight(unsafe { _mm512_rolv_epi64(self.kernel.splat(1).0, self.index.0) })
    }

    /// The discs that the mover would flip here and those that the opponent would, as rays.
    #[inline(always)]
    pub(super) fn runs(self, boards: Boards<Eight>) -> [Eight; 2] {
        let (mover, opponent) = (self.gather(boards.mover), self.gather(boards.opponent));
        [self.runs_between(opponent, mover), self.runs_between(mover, opponent)]
    }

    /// The squares of the discs that the mover would flip here.
    #[inline(always)]
    pub(super) fn flips(self, boards: Boards<Eight>) -> Eight {
        self.scatter(self.runs(boards)[0])
    }

    /// The squares that `rays` stand for.
    #[inline(always)]
    pub(super) fn scatter(self, rays: Eight) -> Eight {
        let (rays, mirror) = (self.reverse_half(rays), self.kernel.splat(MIRROR));
        let arms = product(product(mirror, rays), product(mirror, self.columns)) & self.arms;
        // SAFETY: the token proves AVX-512 F and BW.
        let row = unsafe {
            let row =
                _mm512_sad_epu8(_mm512_maskz_mov_epi8(ROW_BYTES, rays.0), _mm512_setzero_si512());
            Eight(_mm512_rolv_epi64(row, self.row_offset().0))
        };
        arms | row
    }

    #[inline(always)]
    fn gather(self, discs: Eight) -> Eight {
        let lines = product(self.columns, discs & self.arms);
        // SAFETY: the token proves AVX-512 VBMI.
        let lines = unsafe {
            _mm512_mask_multishift_epi64_epi8(lines.0, ROW_BYTES, self.row_offset().0, discs.0)
        };
        self.reverse_half(Eight(lines))
    }

    /// The carry leaves a run on the square after it. If an anchor is there, the run is what lies
    /// between the start and the anchor; if not, the subtraction saturates to nothing.
    #[inline(always)]
    fn runs_between(self, flippable: Eight, anchors: Eight) -> Eight {
        // SAFETY: the token proves AVX-512 BW.
        unsafe {
            let anchor = Eight(_mm512_add_epi8(flippable.0, self.starts.0)) & anchors;
            Eight(_mm512_subs_epu8(anchor.0, self.starts.0))
        }
    }

    #[inline(always)]
    fn reverse_half(self, rays: Eight) -> Eight {
        let reverse = self.kernel.splat(REVERSE).0;
        // SAFETY: the token proves GFNI and AVX-512 BW.
        Eight(unsafe {
            _mm512_mask_gf2p8affine_epi64_epi8::<0>(rays.0, REVERSED_BYTES, rays.0, reverse)
        })
    }

    #[inline(always)]
    fn row_offset(self) -> Eight {
        self.index & self.kernel.splat(0x3838_3838_3838_3838)
    }
}
