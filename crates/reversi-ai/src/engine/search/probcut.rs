//! Multi-ProbCut, after Michael Buro: skipping a search whose answer cheaper ones predict with enough
//! confidence.
//!
//! The evaluation alone is believed only near the horizon. Above that a probe must agree, and a probe
//! always looks at the node's moves. So every line is looked into further as the depth grows.

use reversi_core::kernel::{Board, Kernel};

use super::null_window::{Question, Skipping};
use super::{Searched, Searcher};
use crate::engine::node::Node;
use crate::engine::table::Entry;
use crate::engine::value::{DISC, HIGHEST, MARGIN_STEP, Value, margin_at_most};

/// Smaller endings are solved about as quickly as they are predicted.
pub(super) const MIN_EMPTIES_TO_CUT: u32 = 13;

/// A side with fewer discs is so near a wipe-out that nothing is predicted.
const MIN_DISCS_TO_CUT: u32 = 4;

/// A deeper search is never skipped on the evaluation alone. It gets a glance of a quarter of its depth.
const MAX_DEPTH_TO_BELIEVE: u32 = 3;

/// The evaluation or a glance must be this much surer, in percent, than a probe.
const EVALUATION_CAUTION: i32 = 145;

/// A probe is tried only if the evaluation is at most this far short of its bound, in percent of
/// the probe's standard deviation.
const PROBE_OPTIMISM: i32 = 50;

/// Errors grow with the lead, so margins do too: by this many percent at most, from this lead on.
const LOPSIDED_CAUTION: i32 = 45;
const LOPSIDED: Value = 30 * DISC;

/// The depth of the search that predicts one of `depth`. Both end on the same side's move.
#[inline(always)]
pub fn probe_depth(empties: u32, depth: u32) -> u32 {
    // The solver is far quicker per ply than the midgame search, so it merits a shallower probe.
    let about = if depth == empties { depth.saturating_sub(8) / 2 } else { (depth - 1) / 2 };
    if depth == 1 { 0 } else { about + (depth - about) % 2 }
}

/// The value that divides the two answers to a question, and the bound that gives each.
#[derive(Clone, Copy)]
struct Divide {
    low: Value,
    middle: Value,
    high: Value,
}

impl Divide {
    #[inline(always)]
    fn new(Question { alpha, reach }: Question, board: Board) -> Self {
        if reach.depth == board.empties() {
            let low = margin_at_most(alpha);
            Self { low, middle: low + DISC, high: low + MARGIN_STEP }
        } else {
            Self { low: alpha, middle: alpha, high: alpha + 1 }
        }
    }

    /// `None` if that would claim a wipe-out, which only a finished game may.
    #[inline(always)]
    fn bound(self, above: bool) -> Option<Value> {
        let bound = if above { self.high } else { self.low };
        (bound.abs() < HIGHEST).then_some(bound)
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// A bound that answers `question` with the confidence that it asks for.
    #[inline(always)]
    pub(super) fn probable_cutoff(
        &mut self,
        node: &Node,
        question: Question,
        known: Option<Entry>,
    ) -> Searched<Option<Value>> {
        let (board, depth) = (node.board, question.reach.depth);
        let Some(deviations) = question.reach.confidence.deviations() else { return Ok(None) };
        if board.mover.count_ones().min(board.opponent.count_ones()) < MIN_DISCS_TO_CUT {
            return Ok(None);
        }
        let divide = Divide::new(question, board);
        let caution = 100 + LOPSIDED_CAUTION * divide.middle.abs().min(LOPSIDED) / LOPSIDED;
        let margin = |deviation: u16| i32::from(deviation) * (deviations * caution / 100) / 100;
        let spread = self.shared.network.deviations(board.empties(), depth);
        let (probe, probe_margin) =
            (probe_depth(board.empties(), depth), margin(spread.from_probe));

        if let Some(entry) = known.filter(|entry| entry.reach.depth >= probe) {
            let above = entry.lower > divide.middle + probe_margin;
            if above || entry.upper < divide.middle - probe_margin {
                return Ok(divide.bound(above));
            }
        }

        let lead = self.evaluate(node) - divide.middle;
        let Some(bound) = divide.bound(lead > 0) else { return Ok(None) };
        let mut agrees = |depth, margin: Value| {
            let alpha = if lead > 0 { divide.middle + margin } else { divide.middle - margin };
            let probe = Question { alpha, ..question }.with_depth(depth);
            Ok(alpha.abs() < HIGHEST
                && (self.search_node(node, probe, Skipping::OnlyBeneath)? > alpha) == (lead > 0))
        };
        let wide_margin = margin(spread.from_evaluation) * EVALUATION_CAUTION / 100;
        if lead.abs() > wide_margin
            && (depth <= MAX_DEPTH_TO_BELIEVE || agrees(depth / 4, wide_margin)?)
        {
            return Ok(Some(bound));
        }
        let shortfall = probe_margin - lead.abs();
        let is_promising = shortfall * 100 <= i32::from(spread.from_probe) * PROBE_OPTIMISM;
        Ok((probe > 0 && is_promising && agrees(probe, probe_margin)?).then_some(bound))
    }
}
