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
use crate::engine::reach::{Phase, Reach};
use crate::engine::table::Entry;
use crate::engine::tuning;
use crate::engine::value::Value;

/// Smaller endings are solved about as quickly as they are predicted.
pub(super) const MIN_EMPTIES_TO_CUT: u32 = 13;

/// A side with fewer discs is so near a wipe-out that nothing is predicted.
const MIN_DISCS_TO_CUT: u32 = 4;

/// A deeper search is never skipped on the evaluation alone. It gets a glance of a quarter of its depth.
const MAX_DEPTH_TO_BELIEVE: u32 = 3;

/// From this lead on, errors grow no more.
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

/// The percentage of a deviation by which a prediction must lie below the `divide`, or above it.
/// `None` if nothing is skipped.
#[inline(always)]
fn caution(board: Board, reach: Reach, divide: Divide) -> Option<[i32; 2]> {
    let [below, above] = reach.confidence.deviations()?;
    if board.mover.count_ones().min(board.opponent.count_ones()) < MIN_DISCS_TO_CUT {
        return None;
    }
    let lead = divide.middle.abs().min(LOPSIDED);
    let percent = 100 + (lead * tuning::lopsided_caution()).in_steps_of(LOPSIDED);
    Some([below * percent / 100, above * percent / 100])
}

impl<K: Kernel> Searcher<'_, K> {
    /// [`probable_cutoff`](Self::probable_cutoff) for a depth of one, where only the evaluation predicts.
    #[inline(always)]
    pub(super) fn cutoff_at_the_horizon(
        &self,
        board: Board,
        question: Question,
        evaluation: Value,
    ) -> Option<Value> {
        let divide = Divide::new(question, board);
        let lead = evaluation + tuning::tempo() - divide.middle;
        let above = lead > Value::ZERO;
        let caution = caution(board, question.reach, divide)?[usize::from(above)];
        let [deviation, _] = self.shared.network.deviations(board.empties(), 1);
        let margin = deviation.percent(caution).percent(tuning::last_ply_caution());
        divide.bound(above).filter(|_| lead.abs() > margin)
    }

    /// A bound that answers `question` with the confidence that it asks for.
    #[inline(always)]
    pub(super) fn probable_cutoff(
        &mut self,
        node: &Node,
        question: Question,
        known: Option<Entry>,
    ) -> Searched<Option<Value>> {
        let (board, depth) = (node.board, question.reach.depth);
        let divide = Divide::new(question, board);
        let Some(caution) = caution(board, question.reach, divide) else { return Ok(None) };
        let [from_evaluation, from_probe] = self.shared.network.deviations(board.empties(), depth);
        let probe = probe_depth(board.empties(), depth);

        if let Some(entry) = known.filter(|entry| entry.reach.depth >= probe) {
            let above = entry.lower > divide.middle + from_probe.percent(caution[1]);
            if above || entry.upper < divide.middle - from_probe.percent(caution[0]) {
                return Ok(divide.bound(above));
            }
        }

        let lead = self.evaluate(node) + tuning::tempo() * (depth % 2) as i32 - divide.middle;
        let above = lead > Value::ZERO;
        let Some(bound) = divide.bound(above) else { return Ok(None) };
        let caution = caution[usize::from(above)];
        let mut agrees = |depth, margin: Value| {
            let alpha = if above { divide.middle + margin } else { divide.middle - margin };
            let probe = Question { alpha, ..question }.with_depth(depth);
            Ok(!alpha.is_wipe_out()
                && (self.search_node(node, probe, Skipping::OnlyBeneath)? > alpha) == above)
        };
        let is_believed = depth <= MAX_DEPTH_TO_BELIEVE;
        let wide_margin = from_evaluation.percent(caution).percent(match is_believed {
            true => tuning::evaluation_caution(),
            false => tuning::glance_caution(),
        });
        if lead.abs() > wide_margin && (is_believed || agrees(depth / 4, wide_margin)?) {
            return Ok(Some(bound));
        }
        let probe_margin = from_probe.percent(caution);
        let is_promising =
            probe_margin - lead.abs() <= from_probe.percent(tuning::probe_optimism());
        Ok((probe > 0 && is_promising && agrees(probe, probe_margin)?).then_some(bound))
    }
}
