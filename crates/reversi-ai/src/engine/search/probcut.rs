//! Multi-ProbCut: skipping a search whose answer cheaper ones predict with enough confidence.

use reversi_core::kernel::Kernel;

use super::null_window::Question;
use super::{Searched, Searcher};
use crate::engine::node::Node;
use crate::engine::value::{DISC, HIGHEST, MARGIN_STEP, Value, margin_at_most};

/// Smaller endings are solved about as quickly as they are predicted.
pub(super) const MIN_EMPTIES_TO_CUT: u32 = 13;

/// The evaluation alone must be this much surer, in percent, than a probe.
const EVALUATION_CAUTION: i32 = 180;

/// A probe is tried only if the evaluation is at most this far short of its bound, in percent of
/// the probe's standard deviation.
const PROBE_OPTIMISM: i32 = 100;

/// The depth of the search that predicts one of `depth`. Both end on the same side's move.
#[inline(always)]
pub fn probe_depth(empties: u32, depth: u32) -> u32 {
    // The solver is far quicker per ply than the midgame search, so it merits a shallower probe.
    let about = if depth == empties { depth.saturating_sub(8) / 2 } else { (depth - 1) / 2 };
    about + (depth - about) % 2
}

impl<K: Kernel> Searcher<'_, K> {
    /// A bound that answers `question` with the confidence that it asks for.
    #[inline(always)]
    pub(super) fn probable_cutoff(
        &mut self,
        node: &Node,
        question: Question,
    ) -> Searched<Option<Value>> {
        let Question { alpha, reach } = question;
        let Some(deviations) = reach.confidence.deviations() else { return Ok(None) };
        let empties = node.board.empties();
        let (low, threshold, high) = if reach.depth == empties {
            let low = margin_at_most(alpha);
            (low, low + DISC, low + MARGIN_STEP)
        } else {
            (alpha, alpha, alpha + 1)
        };

        let spread = self.shared.network.deviations(empties, reach.depth);
        let lead = self.evaluate(node) - threshold;
        let bound = if lead > 0 { high } else { low };
        let margin = i32::from(spread.from_evaluation) * deviations / 100;
        if lead.abs() * 100 > margin * EVALUATION_CAUTION {
            return Ok(Some(bound));
        }

        let depth = probe_depth(empties, reach.depth);
        let margin = i32::from(spread.from_probe) * deviations / 100;
        let shortfall = margin - lead.abs();
        if depth == 0 || shortfall * 100 > i32::from(spread.from_probe) * PROBE_OPTIMISM {
            return Ok(None);
        }
        let alpha = if lead > 0 { threshold + margin } else { threshold - margin };
        if alpha.abs() >= HIGHEST {
            return Ok(None);
        }
        let value = self.null_window(node, Question { alpha, reach: reach.with_depth(depth) })?;
        Ok(((value > alpha) == (lead > 0)).then_some(bound))
    }
}
