//! Which move to try first, where the search is selective or needs a value. Even there the cheapest
//! good move is wanted, so a move's value is weighed against the choice that it leaves the other side.

use reversi_core::Bitboard;
use reversi_core::kernel::{Board, Kernel};

use super::principal::Line;
use super::question::Question;
use super::{Searched, Searcher};
use crate::engine::evaluations::Key;
use crate::engine::node::{Candidate, Candidates, Node, REDUCTION};
use crate::engine::reach::{Confidence, Phase, Reach};
use crate::engine::tuning;
use crate::engine::value::{Value, Window};

/// What each reply costs a move in the ending,
const REPLY_COST: Value = Value::hundredths(160);
/// a reply in a corner on top of that,
const CORNER_REPLY_COST: Value = Value::hundredths(60);
/// and each empty square beside the mover's discs, where replies will appear later.
const FRONTIER_COST: Value = Value::hundredths(70);
/// A move that beats alpha by this much is nearly safe, so any more counts only half.
const SAFE_LEAD: Value = Value::hundredths(300);

/// Shallower nodes are ordered without the network.
const MIN_DEPTH_TO_EVALUATE: u32 = 4;
/// The ending is ordered by a search from this many empty squares, a ply deeper for every two more.
const MIN_EMPTIES_TO_LOOK_AHEAD: u32 = 19;

/// Moves further below alpha than this are not worth telling apart by a search.
const ORDERING_RANGE: Value = Value::hundredths(1200);

/// In the midgame, so many moves are never reduced.
const EARLY_MOVES: usize = 2;

impl<K: Kernel> Searcher<'_, K> {
    /// Sets the priority of each move.
    #[inline(always)]
    pub(super) fn prioritize(
        &mut self,
        node: &Node,
        moves: &mut Candidates,
        question: Question,
    ) -> Searched<()> {
        let (alpha, depth) = (question.alpha, question.reach.depth);
        if depth < MIN_DEPTH_TO_EVALUATE || moves.len() < 2 {
            for candidate in moves {
                let merit = self.history.merit(node.board, candidate.square);
                candidate.priority = priority_at_a_glance(*candidate, merit);
            }
            return Ok(());
        }
        for candidate in moves.iter_mut() {
            match self.recall(Key::of(node.board_after(*candidate))) {
                Some(known) => candidate.set_evaluation(known),
                None => self
                    .shared
                    .network
                    .prefetch(self.kernel, &node.play(self.kernel, *candidate).features),
            }
        }
        let phase = question.reach.phase(node.board);
        let look_ahead = (depth + 2).saturating_sub(MIN_EMPTIES_TO_LOOK_AHEAD) / 2;
        for candidate in moves.iter_mut() {
            let board = node.board_after(*candidate);
            let mut value = -match candidate.evaluation() {
                Some(known) => known,
                None => self.evaluate_afresh(&node.play(self.kernel, *candidate), Key::of(board)),
            };
            candidate.set_evaluation(-value);
            let merit = match phase {
                Phase::Midgame => {
                    candidate.reduction = reduction(alpha - value, depth);
                    value - tuning::midgame_reply_cost() * count(candidate.replies)
                }
                Phase::Ending => {
                    if look_ahead > 0 && value > alpha - ORDERING_RANGE {
                        let child = node.play(self.kernel, *candidate);
                        value = self.look_ahead(&child, look_ahead, alpha)?;
                    }
                    merit_in_the_ending(value - alpha, board, candidate.replies)
                }
            };
            candidate.priority = merit.in_hundredths();
        }
        if phase == Phase::Midgame {
            spare_early_moves(moves);
        }
        Ok(())
    }

    /// The value of the move that led to `child`, by a shallow search.
    fn look_ahead(&mut self, child: &Node, depth: u32, alpha: Value) -> Searched<Value> {
        let window =
            Window { alpha: (alpha - ORDERING_RANGE).max(-Value::WIPE_OUT), beta: Value::INFINITE };
        let reach = Reach { depth, confidence: Confidence::USUAL };
        Ok(-self.principal(child, window.flipped(), reach, &mut Line::new())?)
    }
}

/// For a late move that evaluates so far below alpha. At least one ply is left after it.
#[inline(always)]
fn reduction(shortfall: Value, depth: u32) -> u8 {
    let steps = u32::from(shortfall > tuning::late_margin())
        + u32::from(shortfall > tuning::very_late_margin());
    REDUCTION * steps.min((depth - 2) / u32::from(REDUCTION)) as u8
}

#[inline(always)]
fn spare_early_moves(moves: &mut Candidates) {
    let mut highest = [i32::MIN; EARLY_MOVES];
    for candidate in moves.iter() {
        let mut priority = candidate.priority;
        for place in &mut highest {
            (*place, priority) = (priority.max(*place), priority.min(*place));
        }
    }
    for candidate in moves {
        candidate.reduction *= u8::from(candidate.priority < highest[EARLY_MOVES - 1]);
    }
}

#[inline(always)]
fn merit_in_the_ending(lead: Value, child: Board, replies: u64) -> Value {
    let frontier = Bitboard::from_bits(child.opponent).neighbors().bits() & child.empty();
    lead - (lead - SAFE_LEAD).max(Value::ZERO) / 2
        - REPLY_COST * count(replies)
        - CORNER_REPLY_COST * count(replies & Bitboard::CORNERS.bits())
        - FRONTIER_COST * count(frontier)
}

/// Few replies, a high `merit` in the history, corners first, and the squares beside them last.
#[inline(always)]
fn priority_at_a_glance(Candidate { square, replies, .. }: Candidate, merit: i32) -> i32 {
    const BESIDE_CORNERS: Bitboard = Bitboard::CORNERS.neighbors();
    let on = |squares: Bitboard| i32::from(squares.contains(square));
    let place = 8 * on(Bitboard::CORNERS)
        - 3 * on(BESIDE_CORNERS)
        - 4 * on(BESIDE_CORNERS & !Bitboard::EDGES);
    let choice = count(replies) + count(replies & Bitboard::CORNERS.bits());
    128 * (place - 2 * choice) + 3 * merit
}

#[inline(always)]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}
