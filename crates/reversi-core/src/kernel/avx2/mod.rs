//! The AVX2 kernel: a vector holds the four lines through one square, or four boards.
//!
//! Finding moves and flips with a line in each lane follows the methods that Toshihiko Okuhara
//! published for Edax.

#![allow(unsafe_code, reason = "intrinsics")]

mod arithmetic;
mod four;
mod last_four;
mod lines;

use core::arch::x86_64::*;
use core::mem::transmute;

use super::entry::detect;
use super::rays::{FLIPPABLE, INNER_COLUMNS, RAYS, STEPS};
use super::{Board, Boards, Children, Entry, Kernel, Lanes, lanes};
use crate::{Square, features_of};
use four::Four;

/// Proof that the processor has AVX2 and the bit instructions that came with it. With `EXTENDED`, it
/// also has what the first AVX-512 processors added to vectors of this length.
#[derive(Debug, Clone, Copy)]
pub struct Avx2<const EXTENDED: bool = false> {
    /// Whether `pext` and `pdep` take a few cycles, and not hundreds.
    pub(super) extracts_quickly: bool,
}

/// For Skylake-X and Cascade Lake, which lack the byte permutations of the wider kernel and slow their
/// clock for its vectors. They gain 32 registers, three-way logic and a count of leading zeros.
pub type EarlyAvx512 = Avx2<true>;

features_of!(avx2 => detect, Avx2<false>:);
features_of!(early_avx512 => detect, EarlyAvx512:);

#[inline(always)]
const fn vector(lanes: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute(lanes) }
}

const ONE_STEP: __m256i =
    vector([STEPS[0] as u64, STEPS[1] as u64, STEPS[2] as u64, STEPS[3] as u64]);

impl<const EXTENDED: bool> Avx2<EXTENDED> {
    /// The token of a processor that extracts slowly, so that tests reach its code too.
    pub(crate) const fn without_extraction(self) -> Self {
        Self { extracts_quickly: false }
    }

    /// AMD's processors extract slowly before Zen 3. Only AMD's have SSE4a, and Zen 3 brought VAES.
    fn once_detected() -> Self {
        #[cfg(feature = "std")]
        let extracts_quickly =
            !std::is_x86_feature_detected!("sse4a") || std::is_x86_feature_detected!("vaes");
        #[cfg(not(feature = "std"))]
        let extracts_quickly = false;
        Self { extracts_quickly }
    }

    /// The union of the four lanes.
    #[inline(always)]
    fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: the token proves AVX2.
        unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }

    /// The [`union`](Self::union) of each vector.
    #[inline(always)]
    fn unions(self, [first, second, third, fourth]: [__m256i; 4]) -> Four {
        // SAFETY: the token proves AVX2.
        unsafe {
            let low = _mm256_or_si256(
                _mm256_unpacklo_epi64(first, second),
                _mm256_unpackhi_epi64(first, second),
            );
            let high = _mm256_or_si256(
                _mm256_unpacklo_epi64(third, fourth),
                _mm256_unpackhi_epi64(third, fourth),
            );
            Four(_mm256_blend_epi32::<0xf0>(low, high))
                | Four(_mm256_permute2x128_si256::<0x21>(low, high))
        }
    }

    /// The flips along each of the four lines through a square.
    #[inline(always)]
    fn flips_by_line(self, board: Board, square: Square) -> __m256i {
        let rays = &RAYS[square.index()];
        // SAFETY: the token proves AVX2.
        unsafe {
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);
            let down = self.flips_down(mover, opponent, vector(rays.down));
            _mm256_or_si256(down, self.flips_up(mover, opponent, vector(rays.up)))
        }
    }

    /// The flips along each of four rays that run towards lower squares.
    #[inline(always)]
    fn flips_down(self, mover: __m256i, opponent: __m256i, rays: __m256i) -> __m256i {
        // SAFETY: the token proves AVX2, and with `EXTENDED`, AVX-512 VL and CD.
        unsafe {
            let stops = _mm256_andnot_si256(opponent, rays);
            if EXTENDED {
                let last_square = _mm256_set1_epi64x(i64::MIN);
                let stop = _mm256_srlv_epi64(last_square, _mm256_lzcnt_epi64(stops));
                let anchor = _mm256_and_si256(stop, mover);
                let above_anchor = _mm256_sub_epi64(_mm256_setzero_si256(), anchor);
                return _mm256_and_si256(above_anchor, _mm256_and_si256(rays, opponent));
            }
            // AVX2 cannot find a highest bit, so smear the stops down the ray to leave the run.
            let mut behind = stops;
            let mut steps = ONE_STEP;
            for _ in 0..3 {
                behind = _mm256_or_si256(behind, _mm256_srlv_epi64(behind, steps));
                steps = _mm256_add_epi64(steps, steps);
            }
            // The nearest stop is the highest, so it is the mover's if the mover's stops outweigh
            // the empty ones. No such ray holds the sign bit.
            let own = _mm256_and_si256(mover, rays);
            let anchored = _mm256_cmpgt_epi64(own, _mm256_xor_si256(stops, own));
            _mm256_andnot_si256(behind, _mm256_and_si256(rays, anchored))
        }
    }

    /// The flips along each of four rays that run towards higher squares.
    #[inline(always)]
    fn flips_up(self, mover: __m256i, opponent: __m256i, rays: __m256i) -> __m256i {
        // SAFETY: the token proves AVX2.
        unsafe {
            let stops = _mm256_andnot_si256(opponent, rays);
            let before_stop = _mm256_add_epi64(stops, _mm256_set1_epi64x(-1));
            let anchor = _mm256_andnot_si256(before_stop, _mm256_and_si256(mover, rays));
            let unanchored = _mm256_cmpeq_epi64(anchor, _mm256_setzero_si256());
            let run = _mm256_and_si256(before_stop, _mm256_and_si256(opponent, rays));
            _mm256_andnot_si256(unanchored, run)
        }
    }
}

impl<const EXTENDED: bool> Kernel for Avx2<EXTENDED> {
    type Lanes = Four;

    #[inline(always)]
    fn enter<E: Entry, R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: the token proves that the features were detected.
        unsafe { if EXTENDED { E::early_avx512(work) } else { E::avx2(work) } }
    }

    /// The method of [`super::lanes::legal_squares`], for four directions at once.
    #[inline(always)]
    fn legal_squares(self, board: Board) -> u64 {
        // SAFETY: the token proves AVX2.
        unsafe {
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);
            let flippable = _mm256_and_si256(opponent, vector(FLIPPABLE));
            let two_steps = _mm256_add_epi64(ONE_STEP, ONE_STEP);
            macro_rules! beyond_runs {
                ($shift:ident) => {{
                    let pairs = _mm256_and_si256(flippable, $shift(flippable, ONE_STEP));
                    let mut run = _mm256_and_si256(flippable, $shift(mover, ONE_STEP));
                    run = _mm256_or_si256(run, _mm256_and_si256(flippable, $shift(run, ONE_STEP)));
                    run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two_steps)));
                    run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two_steps)));
                    $shift(run, ONE_STEP)
                }};
            }
            let (up, down) = (beyond_runs!(_mm256_sllv_epi64), beyond_runs!(_mm256_srlv_epi64));
            self.union(_mm256_or_si256(up, down)) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        if EXTENDED || self.extracts_quickly {
            lines::flips(self, board, square)
        } else {
            self.union(self.flips_by_line(board, square))
        }
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Four {
        Four(vector([value; 4]))
    }

    #[inline(always)]
    fn lane_numbers(self) -> Four {
        Four(vector([0, 1, 2, 3]))
    }

    #[inline(always)]
    fn children(self, board: Board, squares: &mut u64) -> Children<Four> {
        let (mut placed, mut lines) = ([0; 4], [vector([0; 4]); 4]);
        for lane in 0..4 {
            placed[lane] = *squares & squares.wrapping_neg();
            lines[lane] = self.flips_by_line(board, Square::wrapping(squares.trailing_zeros()));
            *squares &= squares.wrapping_sub(1);
        }
        let (placed, flips) = (Four(vector(placed)), self.unions(lines));
        let boards =
            Boards { mover: self.splat(board.mover), opponent: self.splat(board.opponent) };
        Children { placed, flips, boards: boards.play(placed, flips) }
    }

    #[inline(always)]
    fn play_lowest(self, boards: Boards<Four>, squares: &mut Four) -> Boards<Four> {
        let placed = *squares & -*squares;
        *squares = *squares ^ placed;
        let none = self.splat(0);
        let mut flips = none;
        for (step, columns) in STEPS.into_iter().zip(FLIPPABLE) {
            let flippable = boards.opponent & self.splat(columns);
            let up = lanes::runs_up(placed, flippable, step);
            let down = lanes::runs_down(placed, flippable, step);
            flips = flips
                | up.where_nonzero(up << step & boards.mover, none)
                | down.where_nonzero(down >> step & boards.mover, none);
        }
        boards.play(placed, flips)
    }

    #[inline(always)]
    fn legal_in_lanes(self, boards: Boards<Four>) -> Four {
        lanes::legal_squares(boards.mover, boards.opponent, self.splat(INNER_COLUMNS))
    }

    #[inline(always)]
    fn last_four_exceeds(self, board: Board, empty: u64, discs: u64) -> Option<bool> {
        last_four::exceeds(Avx2 { extracts_quickly: false }, board, empty, discs)
    }

    #[inline(always)]
    fn prefetch<T>(self, address: &T) {
        // SAFETY: a prefetch reads nothing, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(address).cast()) }
    }
}
