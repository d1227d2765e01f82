//! The learned evaluation. The trainer shares this module; it is outside the compatibility promise.
//!
//! The board is viewed under each of the eight symmetries. In a view, each shape of squares selects
//! a row of weights, and so do each side's moves near the corner. The rows are summed, negative sums
//! are dropped and the others squared. The eight results are added up, which makes the value the same
//! under every symmetry, and a head for the stage of the game turns them into discs.

mod access;
mod selection;
mod shapes;
mod weights;

use std::sync::{Arc, OnceLock};

use reversi_core::Symmetry;
use reversi_core::kernel::{Board, Kernel, Row, UNITS};

use selection::PADDED_ROWS;
pub use selection::{LOOKS, ROWS, Selection};
use shapes::LARGE_SHAPES;
pub use shapes::{FIRST_ROW, Features};
pub use weights::{Activation, Deviations, Head, Weights, WeightsError};

use super::pages::Pages;
pub use super::search::probe_depth;
use super::value::{HIGHEST, Value};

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
    activation: Activation,
    heads: Arc<[Head; STAGES]>,
    deviations: Arc<[[Deviations; STAGES]]>,
    /// Made when first needed; `None` if the system refused the memory.
    copies: [OnceLock<Option<Box<Self>>>; MOST_COPIES],
}

impl Network {
    /// `None` if the system refuses the memory.
    pub fn new(weights: &Weights) -> Option<Self> {
        Some(Self {
            rows: padded(&weights.rows)?,
            activation: weights.activation,
            heads: weights.heads.into(),
            deviations: weights.deviations.as_slice().into(),
            copies: Default::default(),
        })
    }

    /// The copy that a thread should read. On Intel's server processors, a row is much slower to
    /// fetch from another core's cache than from the common one.
    pub(super) fn for_thread(&self, thread: usize) -> &Self {
        let make = || {
            Some(Box::new(Self {
                rows: padded(&self.rows)?,
                activation: self.activation,
                heads: Arc::clone(&self.heads),
                deviations: Arc::clone(&self.deviations),
                copies: Default::default(),
            }))
        };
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
    pub fn evaluate(
        &self,
        kernel: impl Kernel,
        board: Board,
        features: &Features,
        legal: [u64; 2],
    ) -> Value {
        let rows = &self.rows[..PADDED_ROWS];
        let selection = Selection::new(board, features, legal);
        let mut shared = [0; UNITS];
        for row in selection.shared {
            shared = kernel.add_rows(shared, &rows[row]);
        }
        let mut pairs = [[[0; UNITS]; 2]; VIEWS / 2];
        for view in 0..VIEWS {
            let mut sum = rows[selection.row(0, view)];
            for look in 1..LOOKS {
                sum = kernel.add_rows(sum, &rows[selection.row(look, view)]);
            }
            // Last, so that the other rows need not wait for the move counts.
            pairs[view / 2][view % 2] = kernel.add_rows(sum, &shared);
        }
        let head = &self.heads[board.empties() as usize];
        let sum = kernel.weigh(&pairs, self.activation.knee(), &head.weights);
        // Only a finished game is worth a whole wipe-out.
        (sum.wrapping_add(head.bias) >> self.activation.shift()).clamp(1 - HIGHEST, HIGHEST - 1)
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

    #[inline(always)]
    pub(super) fn deviations(&self, empties: u32, depth: u32) -> Deviations {
        self.deviations[empties as usize][depth as usize]
    }
}

fn padded(source: &[Row]) -> Option<Pages<Row>> {
    let mut rows = Pages::new(PADDED_ROWS)?;
    rows[..ROWS].copy_from_slice(&source[..ROWS]);
    Some(rows)
}
