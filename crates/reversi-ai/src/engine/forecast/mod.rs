//! What a proof will cost. The trainer shares this module; it is outside the compatibility promise.
//!
//! Given an ending and a bound, a small network forecasts whether the mover beats the bound, and the
//! nodes that either answer will take. It is built like the [evaluation](super::network), but
//! reads an eighth as much. It finds the mover's lead over the bound itself, unless the ending is large
//! enough to repay an evaluation. A learned curve of that lead is then added to each output.

mod inputs;
mod outcome;
mod weights;

use std::sync::{Arc, OnceLock};

use reversi_core::kernel::{Kernel, SHORT_UNITS, ShortRow};

use inputs::PARTS;
pub use inputs::{FIRST_SHARED_ROW, INPUTS, Inputs, ROWS, SHARED_INPUTS, VIEWS};
pub use outcome::Forecast;
pub(super) use outcome::Outlook;
pub use weights::{Stage, Weights};

use super::network::WeightsError;
use super::pages::Pages;
use super::value::Value;

/// One for each number of empty squares. Larger endings are forecast as the last, and scaled up.
pub const STAGES: usize = 20;

/// From this many empty squares, the lead comes from the evaluation.
pub const MIN_EMPTIES_TO_EVALUATE: u32 = 16;

/// The margin, and the logarithms of the three fields of a [`Forecast`].
pub const OUTPUTS: usize = 4;
/// An output of one is a doubling, or [`DISCS_PER_OUTPUT`] of the margin. It has so many steps.
pub const STEPS: i32 = 256;
/// See [`STEPS`].
pub const DISCS_PER_OUTPUT: i32 = 8;
/// A head's sum is this many bits finer than a step.
pub const HEAD_SHIFT: u32 = 15;

/// The curves tell apart so many leads on either side of zero, each of half a disc.
pub const MOST_LEAD: i32 = 128;
/// The points of a curve.
pub const LEADS: usize = 2 * MOST_LEAD as usize + 1;

/// Each empty square beyond the last stage multiplies the nodes by about 2.3.
const GROWTH: i32 = STEPS * 6 / 5;

/// Any 16-bit index from any input's first row stays within this many, so none needs checking.
const PADDED_ROWS: usize = ROWS + (1 << 16) / PARTS;

/// Weights laid out for the search.
#[derive(Debug)]
pub struct Forecaster {
    rows: Pages<ShortRow>,
    stages: Box<[Stage; STAGES]>,
}

impl Forecaster {
    /// Lays out a weights file, with no copy of its rows on the way.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (rows, stages) = weights::split(bytes)?;
        let rows = Pages::filled(PADDED_ROWS, rows).ok_or(WeightsError::OutOfMemory)?;
        Ok(Self { rows, stages })
    }

    /// The forecaster of the built-in weights, which all engines of a process share.
    pub(super) fn built_in() -> Option<Arc<Self>> {
        static BUILT_IN: OnceLock<Option<Arc<Forecaster>>> = OnceLock::new();
        BUILT_IN.get_or_init(|| Self::from_bytes(weights::BUILT_IN).ok().map(Arc::new)).clone()
    }

    /// The `evaluation` is given exactly if at least [`MIN_EMPTIES_TO_EVALUATE`] squares are empty.
    #[inline(always)]
    pub fn forecast(
        &self,
        kernel: impl Kernel,
        inputs: &Inputs,
        evaluation: Option<Value>,
    ) -> Forecast {
        let (stage, alpha) = (&self.stages[inputs.stage()], i32::from(inputs.alpha));
        let views = self.views(kernel, inputs);
        let sums = kernel.weigh_short(&views, &stage.heads);
        let half_discs = match evaluation {
            Some(value) => value.in_steps_of(Value::DISC / 2),
            None => (sums[0] >> HEAD_SHIFT) >> (STEPS / DISCS_PER_OUTPUT / 2).ilog2(),
        };
        let lead = (half_discs - 2 * (alpha + 1)).clamp(-MOST_LEAD, MOST_LEAD);
        let curves = &stage.curves[(lead + MOST_LEAD) as usize];
        let output = |index: usize| (sums[index] >> HEAD_SHIFT) + i32::from(curves[index]);
        let growth = match evaluation {
            Some(_) => GROWTH * (i32::from(inputs.empties) - inputs.stage() as i32),
            None => 0,
        };
        Forecast {
            odds: output(1),
            nodes_if_above: output(2) + growth,
            nodes_if_below: output(3) + growth,
        }
    }

    #[inline(always)]
    fn views(&self, kernel: impl Kernel, inputs: &Inputs) -> [ShortRow; VIEWS] {
        let rows = &self.rows[..PADDED_ROWS];
        let mut shared = [0; SHORT_UNITS];
        for input in 0..SHARED_INPUTS {
            shared = kernel.add_short_rows(shared, &rows[inputs.shared_row(input)]);
        }
        let mut views = [shared; VIEWS];
        for input in 0..INPUTS {
            for (view, sum) in views.iter_mut().enumerate() {
                let from = &rows.as_flattened()[inputs.part(input, view) * (SHORT_UNITS / PARTS)..];
                *sum = kernel.add_short_rows(*sum, &from.as_chunks().0[0]);
            }
        }
        views
    }
}
