//! Which move to try first. A null-window search wants the cheapest move that beats alpha, so a
//! move's value is weighed against the replies that it leaves.

use reversi_core::Bitboard;
use reversi_core::kernel::Kernel;

use super::null_window::Question;
use super::{Searched, Searcher};
use crate::engine::node::{Candidate, Candidates, Node};
use crate::engine::value::{Confidence, DISC, HIGHEST, Reach, Value, Window};

/// What one more reply costs a move in the ending, in hundredths of a disc.
const ENDING_REPLY_COST: i32 = 200;
/// The same in the midgame, where the subtrees of different moves differ less in size.
const MIDGAME_REPLY_COST: i32 = 30;

/// The ending is ordered by a search one ply deep from this many empty squares.
const MIN_EMPTIES_TO_LOOK_AHEAD: i32 = 19;
/// That search goes a ply deeper for every so many more empty squares.
const EMPTIES_PER_PLY: i32 = 2;
/// The midgame is ordered by a search one ply deep from this depth.
const MIN_DEPTH_TO_LOOK_AHEAD: i32 = 9;

/// Values further from alpha than this are not worth telling apart by a search.
const ORDERING_RANGE: i32 = 1200;

impl<K: Kernel> Searcher<'_, K> {
    /// Sets the priority of each move.
    #[inline(always)]
    pub(super) fn prioritize(
        &mut self,
        node: &Node,
        moves: &mut Candidates,
        question: Question,
    ) -> Searched<()> {
        if moves.len() < 2 {
            return Ok(());
        }
        let depth = question.reach.depth as i32;
        let to_the_end = question.reach.depth == node.board.empties();
        if depth <= 2 {
            for candidate in moves {
                candidate.priority = square_priority(*candidate) - 4 * weighted_replies(*candidate);
            }
            return Ok(());
        }
        let (reply_cost, look_ahead) = if to_the_end {
            (
                ENDING_REPLY_COST,
                (depth - MIN_EMPTIES_TO_LOOK_AHEAD + EMPTIES_PER_PLY) / EMPTIES_PER_PLY,
            )
        } else {
            (MIDGAME_REPLY_COST, (depth - MIN_DEPTH_TO_LOOK_AHEAD + 3) / 3)
        };
        for candidate in moves {
            let child = node.play(*candidate);
            let mut value = -self.evaluate(&child);
            if look_ahead > 0 && value > question.alpha - ORDERING_RANGE {
                value = self.look_ahead(&child, look_ahead as u32, question.alpha)?;
            }
            candidate.priority = value - reply_cost * weighted_replies(*candidate);
        }
        Ok(())
    }

    /// The value of the move that led to `child`, by a shallow search.
    fn look_ahead(&mut self, child: &Node, depth: u32, alpha: Value) -> Searched<Value> {
        let window = Window { alpha: (alpha - ORDERING_RANGE).max(-HIGHEST), beta: HIGHEST + DISC };
        let reach = Reach { depth, confidence: Confidence::LOWEST };
        Ok(-self.principal(child, window.flipped(), reach, &mut Default::default())?)
    }
}

/// The replies to a move, with corners counted twice.
#[inline(always)]
fn weighted_replies(candidate: Candidate) -> i32 {
    let corners = candidate.replies & Bitboard::CORNERS.bits();
    (candidate.replies.count_ones() + corners.count_ones()) as i32
}

#[inline(always)]
fn square_priority(candidate: Candidate) -> i32 {
    const BESIDE_CORNERS: Bitboard = Bitboard::CORNERS.neighbors();
    let on = |squares: Bitboard| i32::from(squares.contains(candidate.square));
    16 * on(Bitboard::CORNERS) - 6 * on(BESIDE_CORNERS) - 8 * on(BESIDE_CORNERS & !Bitboard::EDGES)
}
