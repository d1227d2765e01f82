//! Whether a position is worth more than `alpha`.

use reversi_core::kernel::Kernel;
use reversi_core::{Square, enter};

use super::probcut::MIN_EMPTIES_TO_CUT;
use super::question::{Best, Question};
use super::{Searched, Searcher};
use crate::engine::endgame::{self, Target, is_secured_with_edges};
use crate::engine::evaluations::Key;
use crate::engine::node::{Candidate, Candidates, Node, take_best};
use crate::engine::reach::{Confidence, Phase};
use crate::engine::table::Entry;
use crate::engine::value::Value;

/// The children of a shallower node never look in the table.
const MIN_DEPTH_TO_PREFETCH_CHILDREN: u32 = 3;
/// From this depth, looking every child up in the table saves more than it costs.
const MIN_DEPTH_TO_PROBE_CHILDREN: u32 = 5;
/// The same, where the search runs to the end.
const MIN_EMPTIES_TO_PROBE_CHILDREN: u32 = 13;

/// Whether a prediction may stand in for the search of a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Skipping {
    Allowed,
    /// The search is itself a probe of the node, and must look at its moves.
    OnlyBeneath,
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn null_window(&mut self, node: &Node, question: Question) -> Searched<Value> {
        let Question { alpha, reach } = question;
        debug_assert!(node.is_whole(self.kernel), "{node:?}");
        debug_assert!(alpha.abs() <= Value::INFINITE, "{question:?}");
        if reach.depth <= endgame::MAX_EMPTIES && reach.phase(node.board) == Phase::Ending {
            let Some(target) = Target::above(alpha) else {
                return Ok(Value::WIPE_OUT * alpha.signum());
            };
            Ok(target.bound(self.solver.beats(node.board, node.legal, target, node.outlook)))
        } else if reach.depth == 0 {
            Ok(self.evaluate(node))
        } else {
            self.search_node(node, question, Skipping::Allowed)
        }
    }

    /// The search of a node above the horizon and the solver.
    #[inline(always)]
    pub(super) fn search_node(
        &mut self,
        node: &Node,
        question: Question,
        skipping: Skipping,
    ) -> Searched<Value> {
        enter!(self.kernel, self.null_window_node(node, question, skipping))
    }

    /// The answer to `question` if the mover plays `candidate`.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        question: Question,
    ) -> Searched<Best> {
        let (child, reply) = (node.play(self.kernel, candidate), question.after_move());
        if candidate.reduction > 0 && reply.reach.confidence <= Confidence::USUAL {
            debug_assert_eq!(reply.reach.phase(child.board), Phase::Midgame);
            let reduced = reply.with_depth(reply.reach.depth - u32::from(candidate.reduction));
            let value = -self.search_node(&child, reduced, Skipping::Allowed)?;
            if value <= question.alpha {
                return Ok(Best { value, square: candidate.square });
            }
        }
        let value = -self.null_window(&child, reply)?;
        Ok(Best { value, square: candidate.square })
    }

    #[inline(always)]
    fn null_window_node(
        &mut self,
        node: &Node,
        mut question: Question,
        skipping: Skipping,
    ) -> Searched<Value> {
        let (board, alpha) = (node.board, question.alpha);
        if question.reach.depth == 1 && node.legal != 0 {
            return Ok(self.last_ply(node, question, skipping));
        }
        self.visit()?;
        if node.legal == 0 {
            return match node.pass(self.kernel) {
                Some(passed) => Ok(-self.null_window(&passed, question.after_pass())?),
                None => Ok(Value::of_finished(board)),
            };
        }
        let phase = question.reach.phase(board);
        if phase == Phase::Ending {
            let Some(target) = Target::above(alpha) else {
                return Ok(Value::WIPE_OUT * alpha.signum());
            };
            if is_secured_with_edges(self.kernel, board, node.legal, target) {
                return Ok(target.bound(true));
            }
            if board.empties() < MIN_EMPTIES_TO_CUT {
                question.reach.confidence = Confidence::CERTAIN;
            }
        }
        let known = self.shared.table.probe(board);
        if let Some(bound) = known.and_then(|entry| entry.cutoff(question.window(), question.reach))
        {
            return Ok(bound);
        }
        let draft = self.draft(board, question.reach);
        if let Some(draft) = draft
            && let Some(bound) = draft.notebook.cutoff(board, question.window(), question.reach)
        {
            return Ok(bound);
        }
        if skipping == Skipping::Allowed
            && let Some(bound) = self.probable_cutoff(node, question, known)?
        {
            return Ok(bound);
        }
        let best = self.best_move(node, question, known.map(|entry| entry.best))?;
        debug_assert!(node.legal & best.square.bit() != 0, "{best:?} is no move of {board:?}");
        if best.value > alpha && phase == Phase::Midgame {
            self.history.record(board, node.legal, best.square);
        }
        let entry = Entry::new(best.value, question.window(), question.reach, best.square);
        self.store(board, entry, draft)?;
        Ok(best.value)
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        node: &Node,
        question: Question,
        hint: Option<Square>,
    ) -> Searched<Best> {
        let mut moves = Candidates::new();
        node.list_moves(self.kernel, node.legal, &mut moves);
        let mut best = Best::NONE;
        if let Some(cutoff) = self.probe_children(node, &mut moves, question, &mut best) {
            return Ok(cutoff);
        }

        let mut hinted = None;
        if let Some(target) = question.target_to_prove(node) {
            self.order_by_price(node, &mut moves, target, hint)?;
        } else {
            // The table's move usually settles the question, and then nothing needs ordering.
            hinted = moves.iter().position(|candidate| Some(candidate.square) == hint);
            if let Some(index) = hinted {
                best = best.or_better(self.try_move(node, moves.swap_remove(index), question)?);
                if best.value > question.alpha {
                    return Ok(best);
                }
            }
            self.prioritize(node, &mut moves, question)?;
        }
        if hinted.is_none()
            && !self.should_split_at_once(node, &moves, question)
            && let Some(eldest) = take_best(&mut moves)
        {
            best = best.or_better(self.try_move(node, eldest, question)?);
        }
        self.first_to_beat(node, &mut moves, question, best)
    }

    /// Tries `moves` until one beats alpha, and leaves in the list those that are still undecided.
    #[inline(always)]
    pub(super) fn first_to_beat(
        &mut self,
        node: &Node,
        moves: &mut Candidates,
        question: Question,
        mut best: Best,
    ) -> Searched<Best> {
        while best.value <= question.alpha {
            if self.should_split(node, moves, question) {
                return Ok(best.or_better(self.split(node, moves, question)?));
            }
            let Some(candidate) = take_best(moves) else { break };
            best = best.or_better(self.try_move(node, candidate, question)?);
        }
        Ok(best)
    }

    /// Returns a move that the table knows to beat alpha, and drops those that it knows not to.
    #[inline(always)]
    fn probe_children(
        &self,
        node: &Node,
        moves: &mut Candidates,
        question: Question,
        best: &mut Best,
    ) -> Option<Best> {
        let (table, depth) = (self.shared.table, question.reach.depth);
        let phase = question.reach.phase(node.board);
        let (to_prefetch, to_probe) = match phase {
            Phase::Midgame => (MIN_DEPTH_TO_PREFETCH_CHILDREN, MIN_DEPTH_TO_PROBE_CHILDREN),
            Phase::Ending => (endgame::MAX_EMPTIES + 2, MIN_EMPTIES_TO_PROBE_CHILDREN),
        };
        if phase == Phase::Midgame {
            let evaluations = &self.solver.caches.evaluations;
            for &candidate in moves.iter() {
                evaluations.prefetch(self.kernel, Key::of(node.board_after(candidate)));
            }
        }
        if depth >= to_prefetch {
            for &candidate in moves.iter() {
                table.prefetch(self.kernel, node.board_after(candidate));
            }
        }
        if depth < to_probe {
            return None;
        }
        let reply = question.after_move();
        for index in (0..moves.len()).rev() {
            let known = table.probe(node.board_after(moves[index]));
            if let Some(bound) = known.and_then(|entry| entry.cutoff(reply.window(), reply.reach)) {
                *best =
                    best.or_better(Best { value: -bound, square: moves.swap_remove(index).square });
                if best.value > question.alpha {
                    return Some(*best);
                }
            }
        }
        None
    }
}
