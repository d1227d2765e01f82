//! The last ply of a midgame search, where a look at the table or the limits costs more than it saves.

use reversi_core::kernel::Kernel;
use reversi_core::{Bitboard, Square};

use super::Searcher;
use super::null_window::Skipping;
use super::question::{Best, Question};
use crate::engine::evaluations::Key;
use crate::engine::node::Node;
use crate::engine::tuning;
use crate::engine::value::Value;

impl<K: Kernel> Searcher<'_, K> {
    /// Answers a question of depth one, for a mover who has a move.
    #[inline(always)]
    pub(super) fn last_ply(
        &mut self,
        node: &Node,
        question: Question,
        skipping: Skipping,
    ) -> Value {
        let (board, evaluation) = (node.board, self.evaluate(node));
        if skipping == Skipping::Allowed
            && let Some(bound) = self.cutoff_at_the_horizon(board, question, evaluation)
        {
            return bound;
        }
        self.solver.nodes += 1;
        let (mut best, mut untried) = (-Value::INFINITE, node.legal);
        while untried != 0 {
            let square = self.history.likeliest(board, untried);
            untried ^= square.bit();
            best = best.max(self.leaf(node, square, evaluation));
            if best > question.alpha {
                self.history.record(board, node.legal, square);
                break;
            }
        }
        best
    }

    /// The same mover's best move, with its value.
    #[inline(always)]
    pub(super) fn best_at_the_horizon(&mut self, node: &Node) -> Best {
        let (mut best, evaluation) = (Best::NONE, self.evaluate(node));
        for square in Bitboard::from_bits(node.legal) {
            best = best.or_better(Best { value: self.leaf(node, square, evaluation), square });
        }
        best
    }

    /// The value of a move from a node that has this `evaluation`.
    #[inline(always)]
    fn leaf(&mut self, node: &Node, square: Square, evaluation: Value) -> Value {
        let (kernel, board) = (self.kernel, node.board);
        let key = Key::of(board.play(square, kernel.flips(board, square)));
        let after = -match self.recall(key) {
            Some(known) => known,
            None => self.evaluate_afresh(&node.play(kernel, node.candidate(kernel, square)), key),
        };
        if after.is_wipe_out() {
            after
        } else {
            after + (evaluation - after).percent(tuning::blend())
        }
    }
}
