//! The learned evaluation. The trainer shares this module; it is outside the compatibility promise.
//!
//! The board is viewed under each of the eight symmetries. In a view, each shape of squares selects
//! a row of weights, and so do each side's moves near the corner. The rows are summed, negative sums
//! are dropped and the others squared. The eight results are added up, which makes the value the same
//! under every symmetry, and a head for the stage of the game turns them into discs.

mod access;
mod calibration;
mod selection;
mod shapes;
mod weights;

use std::sync::{Arc, OnceLock};

use reversi_core::Symmetry;
use reversi_core::kernel::{Board, Kernel, Row, UNITS};

pub use calibration::{Correction, Deviations, probe_depth};
use selection::PADDED_ROWS;
pub use selection::{FIRST_ACCESS_ROW, INPUTS, ROWS, Selection};
use shapes::LARGE_SHAPES;
pub use shapes::{FIRST_ROW, Features};
pub use weights::{HEAD_SHIFT, Head, Stages, Weights, WeightsError};

use super::pages::Pages;
pub use super::value::Value;
use crate::Estimate;

/// The board is looked at once under each symmetry.
pub const VIEWS: usize = Symmetry::ALL.len();

/// One for each number of empty squares.
pub const STAGES: usize = 65;

/// Each takes 13 megabytes, so further threads share them.
const MOST_COPIES: usize = 7;

/// Weights laid out for the search.
#[derive(Debug)]
pub struct Network {
    rows: Pages<Row>,
    stages: Arc<Stages>,
    /// Made when first needed; `None` if the system refused the memory.
    copies: [OnceLock<Option<Box<Self>>>; MOST_COPIES],
}

impl Network {
    /// Lays out `weights`.
    pub fn new(weights: &Weights) -> Result<Self, WeightsError> {
        Self::of(weights.rows.iter().copied(), Arc::new(*weights.stages.clone()))
    }

    /// Lays out a weights file, with no copy on the way.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        weights::split(bytes).and_then(|(rows, stages)| Self::of(rows, Arc::new(stages)))
    }

    fn of(source: impl Iterator<Item = Row>, stages: Arc<Stages>) -> Result<Self, WeightsError> {
        let rows = Pages::filled(PADDED_ROWS, source).ok_or(WeightsError::OutOfMemory)?;
        Ok(Self { rows, stages, copies: Default::default() })
    }

    /// The copy that a thread should read. On Intel's server processors, a row is much slower to
    /// fetch from another core's cache than from the common one.
    pub(super) fn for_thread(&self, thread: usize) -> &Self {
        let rows = self.rows[..ROWS].iter().copied();
        let make = || Self::of(rows, Arc::clone(&self.stages)).ok().map(Box::new);
        let copy = (thread % (MOST_COPIES + 1)).checked_sub(1);
        copy.and_then(|copy| self.copies[copy].get_or_init(make).as_deref()).unwrap_or(self)
    }

    /// The network of the built-in weights, which all engines of a process share.
    pub(super) fn built_in() -> Option<Arc<Self>> {
        static BUILT_IN: OnceLock<Option<Arc<Network>>> = OnceLock::new();
        BUILT_IN.get_or_init(|| Self::from_bytes(weights::BUILT_IN).ok().map(Arc::new)).clone()
    }

    /// The value of a board, given both sides' legal squares.
    #[inline(always)]
    pub fn evaluate(
        &self,
        kernel: impl Kernel,
        board: Board,
        features: &Features,
        legal: [u64; 2],
    ) -> Value {
        let head = &self.stages.heads[board.empties() as usize];
        let sum = kernel.weigh(&self.views(kernel, board, features, legal), &head.weights);
        Value::hundredths(sum.wrapping_add(head.bias) >> HEAD_SHIFT).short_of_a_wipe_out()
    }

    /// The sum of the rows of each view.
    #[inline(always)]
    pub fn views(
        &self,
        kernel: impl Kernel,
        board: Board,
        features: &Features,
        legal: [u64; 2],
    ) -> [[Row; 2]; VIEWS / 2] {
        let rows = &self.rows[..PADDED_ROWS];
        let selection = Selection::new(board, features, legal);
        let mut shared = [0; UNITS];
        for row in selection.shared {
            shared = kernel.add_rows(shared, &rows[row]);
        }
        let mut pairs = [[[0; UNITS]; 2]; VIEWS / 2];
        for view in 0..VIEWS {
            let mut sum = rows[selection.row(0, view)];
            for input in 1..INPUTS {
                sum = kernel.add_rows(sum, &rows[selection.row(input, view)]);
            }
            // Last, so that the other rows need not wait for the move counts.
            pairs[view / 2][view % 2] = kernel.add_rows(sum, &shared);
        }
        pairs
    }

    /// Asks for the rows that are least likely to be in the cache already.
    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, features: &Features) {
        let rows = &self.rows[..PADDED_ROWS];
        for shape in LARGE_SHAPES {
            for view in 0..VIEWS {
                kernel.prefetch(&rows[features.row(shape, view)]);
            }
        }
    }

    /// The [`Deviations`] from the evaluation and from the probe.
    #[inline(always)]
    pub(super) fn deviations(&self, empties: u32, depth: u32) -> [Value; 2] {
        let pair = self.stages.deviations[empties as usize][depth as usize];
        [Value::hundredths(pair.from_evaluation.into()), Value::hundredths(pair.from_probe.into())]
    }

    /// The margin to expect, if a search of `depth` returns this unproven `value`.
    pub(super) fn corrected(&self, value: Value, empties: u32, depth: u32) -> Estimate {
        let correction = self.stages.corrections[empties as usize][depth as usize];
        let most = Value::WIPE_OUT.next_down().in_discs();
        Estimate::from_discs(correction.of_discs(value.in_discs()).clamp(-most, most))
    }
}
