//! The iterations of a search: deeper and deeper, then to the end with rising confidence. Each
//! leaves the table with good moves for the next, and the root with a good guess.

use super::Request;
use crate::engine::reach::{Confidence, Phase, Reach};
use crate::engine::tuning;
use crate::engine::value::Value;

/// When only the exact result matters, the midgame iterations stop this far from the end.
const PLIES_SKIPPED_IN_A_SOLVE: i32 = 10;
/// A question needs no guess at the value, and may be far easier than one. It gets only this depth, for
/// an estimate in case it is stopped.
const DEPTH_BEFORE_A_QUESTION: u32 = 4;
/// Smaller endings are solved at once, without a selective search first.
pub(super) const MIN_EMPTIES_FOR_ONE_PASS: i32 = 18;
/// From here on a second selective search pays for itself.
const MIN_EMPTIES_FOR_TWO_PASSES: i32 = 25;
/// With such a lead the evaluation is near the end of its range, and selective searches skip little.
/// Midgame iterations then either soon prove a wipe-out or learn nothing,
const NEAR_A_WIPE_OUT: Value = Value::discs(54);
/// so they give way to the proof once they have taken this many nodes.
const NODES_NEAR_A_WIPE_OUT: u64 = 50_000;

/// The reach of each iteration. A search that `may_be_cut_short` takes smaller steps, since its
/// last finished iteration is its answer.
pub(super) fn iterations(request: &Request) -> Vec<Reach> {
    let Request { board, max_depth, may_be_cut_short, last_pass, .. } = *request;
    let (empties, confidence) = (board.empties(), request.midgame_confidence());
    let midgame = |depth| Reach { depth, confidence };
    if request.phase() == Phase::Midgame {
        return (1..=max_depth).map(midgame).collect();
    }
    let deepest = (empties as i32 - tuning::plies_skipped().max(1)).max(0) as u32;
    let depths =
        (1..=deepest).filter(|depth| may_be_cut_short || (deepest - depth).is_multiple_of(2));

    let passes: &[u8] = match empties as i32 {
        _ if (empties as i32) < MIN_EMPTIES_FOR_ONE_PASS => &[],
        _ if may_be_cut_short => &[0, 1, 2, 3, 4],
        _ if (empties as i32) < MIN_EMPTIES_FOR_TWO_PASSES => &[1],
        _ => &[1, 3],
    };
    let levels = passes.iter().map(|&level| Confidence(level));
    let levels = levels.filter(|&level| level < last_pass).chain([last_pass]);
    depths
        .map(midgame)
        .chain(levels.map(|confidence| Reach { depth: empties, confidence }))
        .collect()
}

pub(super) fn is_near_a_wipe_out(value: Value) -> bool {
    value.abs() >= NEAR_A_WIPE_OUT
}

/// Whether an iteration helps, once the position's `value` has been estimated in so many `nodes`.
pub(super) fn is_worthwhile(reach: Reach, request: &Request, value: Value, nodes: u64) -> bool {
    let empties = request.board.empties();
    let is_last = reach == Reach { depth: empties, confidence: request.last_pass };
    if request.phase() == Phase::Midgame || is_last {
        true
    } else if request.may_be_cut_short {
        !value.is_wipe_out() || request.best_moves > 1
    } else if is_near_a_wipe_out(value) {
        nodes < NODES_NEAR_A_WIPE_OUT
    } else if request.lone_target().is_some() {
        reach.phase(request.board) == Phase::Ending || reach.depth <= DEPTH_BEFORE_A_QUESTION
    } else {
        reach.phase(request.board) == Phase::Ending
            || reach.depth as i32 <= empties as i32 - PLIES_SKIPPED_IN_A_SOLVE
    }
}
