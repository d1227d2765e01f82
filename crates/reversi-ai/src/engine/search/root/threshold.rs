//! Whether some move reaches a given margin. That takes no value, but one question in each pass.

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::lopsided::NODES_FOR_A_STEP;
use super::schedule::is_near_a_wipe_out;
use super::{MIN_EMPTIES_FOR_BEST_FIRST, Root, RootMove};
use crate::engine::endgame::Target;
use crate::engine::node::{Candidates, take_best};
use crate::engine::reach::Reach;
use crate::engine::search::Searched;
use crate::engine::search::question::{Best, Question};

impl<K: Kernel> Root<'_, '_, K> {
    /// Puts the leading move's value on the right side of `target`.
    pub(super) fn settle(&mut self, target: Target, reach: Reach) -> Searched<()> {
        let (board, guess) = (self.node.board, self.moves[0].value.short_of_a_wipe_out());
        let is_proof = reach.proves(board);
        if is_proof
            && is_near_a_wipe_out(target.bound(false))
            && board.empties() >= MIN_EMPTIES_FOR_BEST_FIRST
        {
            self.searcher.best_first(board, target, NODES_FOR_A_STEP)?;
        }
        let beats = self.ask(target, reach)?;
        let bound = target.bound(beats);
        let value = match beats {
            _ if is_proof => bound,
            true => guess.max(bound),
            false => guess.min(bound),
        };
        self.moves[0] = RootMove::new(self.moves[0].candidate, value, reach);
        Ok(())
    }

    /// Whether a move beats `target`, trying the cheapest first. If one does, it takes the lead.
    pub(super) fn ask(&mut self, target: Target, reach: Reach) -> Searched<bool> {
        let question = Question { alpha: target.bound(false), reach };
        let mut moves: Candidates = self.moves.iter().map(|ranked| ranked.candidate).collect();
        let (searcher, node, moves) = (&mut self.searcher, &self.node, &mut moves);
        let best = enter!(searcher.kernel, {
            searcher.order_by_price(node, moves, target, None)?;
            let eldest = take_best(moves).map(|eldest| searcher.try_move(node, eldest, question));
            searcher.first_to_beat(node, moves, question, eldest.unwrap_or(Ok(Best::NONE))?)
        })?;
        let beats = best.value > question.alpha;
        let is_best = |ranked: &RootMove| beats && ranked.candidate.square == best.square;
        if let Some(index) = self.moves.iter().position(is_best) {
            self.moves[..=index].rotate_right(1);
        }
        Ok(beats)
    }
}
