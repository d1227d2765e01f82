//! Multi-ProbCut, after Michael Buro: skipping a search whose answer cheaper ones predict with enough
//! confidence.
//!
//! The evaluation alone is believed only near the horizon. Above that a probe must agree, and a probe
//! always looks at the node's moves. So every line is looked into further as the depth grows.

use reversi_core::kernel::{Board, Kernel};

use super::null_window::Skipping;
use super::question::Question;
use super::{Searched, Searcher};
use crate::engine::network::probe_depth;
use crate::engine::node::Node;
use crate::engine::reach::Phase;
use crate::engine::table::Entry;
use crate::engine::value::Value;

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
const LOPSIDED: Value = Value::discs(30);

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
        match reach.phase(board) {
            Phase::Midgame => Self { low: alpha, middle: alpha, high: alpha.next_up() },
            Phase::Ending => {
                let low = alpha.margin_at_most();
                Self { low, middle: low + Value::DISC, high: low + Value::MARGIN_STEP }
            }
        }
    }

    /// `None` if that would claim a wipe-out, which only a finished game may.
    #[inline(always)]
    fn bound(self, above: bool) -> Option<Value> {
        let bound = if above { self.high } else { self.low };
        (!bound.is_wipe_out()).then_some(bound)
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
        let caution =
            100 + (divide.middle.abs().min(LOPSIDED) * LOPSIDED_CAUTION).in_steps_of(LOPSIDED);
        let margin = |deviation: Value| deviation.percent(deviations * caution / 100);
        let [from_evaluation, from_probe] = self.shared.network.deviations(board.empties(), depth);
        let (probe, probe_margin) = (probe_depth(board.empties(), depth), margin(from_probe));

        if let Some(entry) = known.filter(|entry| entry.reach.depth >= probe) {
            let above = entry.lower > divide.middle + probe_margin;
            if above || entry.upper < divide.middle - probe_margin {
                return Ok(divide.bound(above));
            }
        }

        let lead = self.evaluate(node) - divide.middle;
        let above = lead > Value::ZERO;
        let Some(bound) = divide.bound(above) else { return Ok(None) };
        let mut agrees = |depth, margin: Value| {
            let alpha = if above { divide.middle + margin } else { divide.middle - margin };
            let probe = Question { alpha, ..question }.with_depth(depth);
            Ok(!alpha.is_wipe_out()
                && (self.search_node(node, probe, Skipping::OnlyBeneath)? > alpha) == above)
        };
        let wide_margin = margin(from_evaluation).percent(EVALUATION_CAUTION);
        if lead.abs() > wide_margin
            && (depth <= MAX_DEPTH_TO_BELIEVE || agrees(depth / 4, wide_margin)?)
        {
            return Ok(Some(bound));
        }
        let shortfall = probe_margin - lead.abs();
        let is_promising = shortfall * 100 <= from_probe * PROBE_OPTIMISM;
        Ok((probe > 0 && is_promising && agrees(probe, probe_margin)?).then_some(bound))
    }
}
