//! Single questions about an ending, for those who plan a proof or learn from one.

use std::cmp::Reverse;

use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Square, dispatch, enter};

use super::question::Question;
use super::{Job, Searcher};
use crate::engine::caches::Caches;
use crate::engine::endgame::Target;
use crate::engine::forecast::{Forecast, Inputs, MIN_EMPTIES_TO_EVALUATE};
use crate::engine::node::{Candidates, Node};
use crate::engine::reach::Reach;
use crate::engine::value::Value;

impl Job {
    /// Whether the mover's margin exceeds `alpha`, by one search. `None` if a limit ends that.
    pub(in crate::engine) fn ask(
        &self,
        board: Board,
        alpha: Value,
        reach: Reach,
        caches: &mut Caches,
    ) -> Option<bool> {
        dispatch!(self.tools.kernel, kernel => enter!(kernel, {
            let mut searcher = self.searcher(kernel, caches, 0);
            let value = searcher.null_window(&Node::new(kernel, board), Question { alpha, reach });
            searcher.charge_nodes();
            value.ok().map(|value| value > alpha)
        }))
    }

    /// The legal squares in the order in which a proof would try them. `None` if a limit is met.
    pub(in crate::engine) fn moves_by_price(
        &self,
        board: Board,
        target: Target,
        caches: &mut Caches,
    ) -> Option<Vec<Square>> {
        let mut moves = Candidates::new();
        let list = &mut moves;
        dispatch!(self.tools.kernel, kernel => enter!(kernel, {
            let (mut searcher, node) = (self.searcher(kernel, caches, 0), Node::new(kernel, board));
            node.list_moves(kernel, node.legal, list);
            searcher.order_by_price(&node, list, target, None).ok()
        }))?;
        moves.sort_by_key(|candidate| Reverse(candidate.priority));
        Some(moves.iter().map(|candidate| candidate.square).collect())
    }

    pub(in crate::engine) fn forecast(
        &self,
        board: Board,
        target: Target,
        caches: &mut Caches,
    ) -> Forecast {
        dispatch!(self.tools.kernel, kernel => {
            enter!(kernel, self.searcher(kernel, caches, 0).forecast_board(board, target))
        })
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    fn forecast_board(&mut self, board: Board, target: Target) -> Forecast {
        let (kernel, node) = (self.kernel, Node::new(self.kernel, board));
        let legal = [node.legal, kernel.legal_squares(board.pass())];
        let mut evaluation = None;
        if board.empties() >= MIN_EMPTIES_TO_EVALUATE {
            evaluation = Some(self.evaluate(&node));
        }
        let inputs = Inputs::new(kernel, board, legal, target.margin());
        self.shared.forecaster.forecast(kernel, &inputs, evaluation)
    }
}
