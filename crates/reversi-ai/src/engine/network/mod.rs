//! The learned evaluation. The trainer shares this module; it is outside the compatibility promise.
//!
//! The board is viewed under each of the eight symmetries. In a view, each shape of squares selects
//! a row of [`WIDTH`] weights; the rows are summed, and negative sums are dropped. The eight
//! results are added up, which makes the value the same under every symmetry, and a head for the
//! stage of the game turns them into discs.

mod shapes;
mod weights;

use std::sync::{Arc, OnceLock};

use reversi_core::kernel::{Board, Kernel};

use shapes::LARGE_SHAPES;
pub use shapes::{FIRST_ROW, Features, SHAPE_COUNT, VIEWS};
pub use weights::{Deviations, Head, Weights, WeightsError};

use super::pages::Pages;
pub use super::search::probe_depth;
use super::value::{HIGHEST, Value};

/// The weights in a row.
pub const WIDTH: usize = 32;

/// One for each number of empty squares.
pub const STAGES: usize = 65;

/// Move counts above this are treated alike.
const MOST_MOVES: usize = 31;

/// All rows: those of the shapes, then those of [`shared_rows`].
pub const ROWS: usize = FIRST_ROW[SHAPE_COUNT] + STAGES + 2 * (MOST_MOVES + 1);

/// A head's sum is this many bits finer than a hundredth of a disc.
pub const HEAD_SHIFT: u32 = 10;

/// A row of weights.
pub type Row = [i8; WIDTH];

/// Any 16-bit index from any shape's first row stays within this many, so none needs checking.
const PADDED_ROWS: usize = FIRST_ROW[SHAPE_COUNT - 1] + (1 << 16);

/// The rows that every view adds: for the stage, and for each side's number of moves.
#[inline(always)]
pub fn shared_rows(board: Board, mover_legal: u64, opponent_legal: u64) -> [usize; 3] {
    let moves = |legal: u64| (legal.count_ones() as usize).min(MOST_MOVES);
    let first = FIRST_ROW[SHAPE_COUNT];
    [
        first + board.empties() as usize,
        first + STAGES + moves(mover_legal),
        first + STAGES + MOST_MOVES + 1 + moves(opponent_legal),
    ]
}

/// Each takes six megabytes, so further threads share them.
const MOST_COPIES: usize = 7;

/// Weights laid out for the search.
#[derive(Debug)]
pub struct Network {
    rows: Pages<Row>,
    heads: [Head; STAGES],
    deviations: Box<[[Deviations; STAGES]]>,
    /// Made when first needed; `None` if the system refused the memory.
    copies: [OnceLock<Option<Box<Self>>>; MOST_COPIES],
}

impl Network {
    /// `None` if the system refuses the memory.
    pub fn new(weights: &Weights) -> Option<Self> {
        Self::from_parts(&weights.rows, weights.heads, &weights.deviations)
    }

    fn from_parts(
        source: &[Row],
        heads: [Head; STAGES],
        deviations: &[[Deviations; STAGES]],
    ) -> Option<Self> {
        let mut rows = Pages::new(PADDED_ROWS)?;
        rows[..ROWS].copy_from_slice(&source[..ROWS]);
        Some(Self { rows, heads, deviations: deviations.into(), copies: Default::default() })
    }

    /// The copy that a thread should read. On Intel's server processors, a row is much slower to
    /// fetch from another core's cache than from the common one.
    pub(super) fn for_thread(&self, thread: usize) -> &Self {
        let make = || Self::from_parts(&self.rows, self.heads, &self.deviations).map(Box::new);
        let copy = (thread % (MOST_COPIES + 1)).checked_sub(1);
        copy.and_then(|copy| self.copies[copy].get_or_init(make).as_deref()).unwrap_or(self)
    }

    /// The network of the built-in weights, which all engines of a process share.
    pub(super) fn built_in() -> Option<Arc<Self>> {
        static BUILT_IN: OnceLock<Option<Arc<Network>>> = OnceLock::new();
        BUILT_IN.get_or_init(|| Self::new(&Weights::built_in().ok()?).map(Arc::new)).clone()
    }

    /// The value of a board in hundredths of a disc, given both sides' legal squares.
    #[inline(always)]
    pub fn evaluate(&self, board: Board, features: &Features, legal: [u64; 2]) -> Value {
        let rows = &self.rows[..PADDED_ROWS];
        let mut shared = [0; WIDTH];
        for row in shared_rows(board, legal[0], legal[1]) {
            shared = saturating_sum(shared, &rows[row]);
        }
        let mut pooled = [0_i16; WIDTH];
        for view in 0..VIEWS {
            let mut sum = [0; WIDTH];
            for shape in 0..SHAPE_COUNT {
                sum = saturating_sum(sum, &rows[FIRST_ROW[shape] + features.index(shape, view)]);
            }
            // Last, so that the other rows need not wait for the move counts.
            sum = saturating_sum(sum, &shared);
            for (total, unit) in pooled.iter_mut().zip(sum) {
                *total = total.wrapping_add(unit.max(0).into());
            }
        }
        let head = &self.heads[board.empties() as usize];
        let mut sum = head.bias;
        for (unit, weight) in pooled.into_iter().zip(head.weights) {
            sum = sum.wrapping_add(i32::from(unit).wrapping_mul(weight.into()));
        }
        // Only a finished game is worth a whole wipe-out.
        (sum >> HEAD_SHIFT).clamp(1 - HIGHEST, HIGHEST - 1)
    }

    /// Asks for the rows that are least likely to be in the cache already.
    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, features: &Features) {
        let rows = &self.rows[..PADDED_ROWS];
        for shape in LARGE_SHAPES {
            for view in 0..VIEWS {
                kernel.prefetch(&rows[FIRST_ROW[shape] + features.index(shape, view)]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn deviations(&self, empties: u32, depth: u32) -> Deviations {
        self.deviations[empties as usize][depth as usize]
    }
}

#[inline(always)]
fn saturating_sum(mut sum: Row, row: &Row) -> Row {
    for (unit, &weight) in sum.iter_mut().zip(row) {
        *unit = unit.saturating_add(weight);
    }
    sum
}
