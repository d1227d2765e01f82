//! What minimax and alpha-beta have in common.

use reversi_core::{Move, Position};

use super::budget::{Budget, Exhausted};
use super::{Evaluator, best_of};
use crate::{Estimate, Limits};

/// Each legal move with its value. Only the highest values have to be true ones.
pub(super) type MoveValues = Vec<(Move, Estimate)>;

/// Below every value.
pub(super) fn lowest() -> Estimate {
    i32::MIN.into()
}

/// The value of a position at which the search ends, or `None` if it goes on.
pub(super) fn leaf_value(
    evaluator: &impl Evaluator,
    position: Position,
    depth: u32,
) -> Option<Estimate> {
    match position.outcome() {
        Some(outcome) => Some(outcome.margin(position.turn()).into()),
        None => (depth == 0).then(|| evaluator.evaluate(position)),
    }
}

/// The depth left after a move. A forced pass uses up none.
pub(super) fn depth_after(played: Move, depth: u32) -> u32 {
    if played == Move::Pass { depth } else { depth - 1 }
}

/// Searches one ply deep, then two, and so on, so that there is an answer whenever a limit is met.
/// Returns the best moves of the deepest search that finished. The first always does, since without it
/// a move could only be drawn by lot.
pub(super) fn deepen(
    position: Position,
    default_depth: u32,
    limits: &Limits,
    search: impl Fn(u32, &mut Budget) -> Result<MoveValues, Exhausted>,
) -> Vec<Move> {
    let mut budget = Budget::new(limits, position);
    let last = limits.depth.unwrap_or(default_depth).min(position.empty_squares().len());
    let first = search(1, &mut Budget::new(&Limits::new(), position)).ok();
    let deepest = (2..=last).map_while(|depth| search(depth, &mut budget).ok()).last().or(first);
    best_of(&deepest.unwrap_or_default())
}
