//! The search of the principal variation: the few nodes whose value, and not just a bound, is needed.

use arrayvec::ArrayVec;
use reversi_core::kernel::Kernel;
use reversi_core::{Game, Move, enter};

use super::question::{Best, Question};
use super::{Searched, Searcher};
use crate::engine::node::{Candidates, Node, take_best};
use crate::engine::reach::{Phase, Reach};
use crate::engine::table::Entry;
use crate::engine::value::{Value, Window};

/// Best play from a node, last move first.
pub(super) type Line = ArrayVec<Move, { Game::MOST_PLIES as usize }>;

impl<K: Kernel> Searcher<'_, K> {
    /// The value of `node` and its `line`, if it lies within `window`; otherwise a bound.
    ///
    /// The line is built by the search itself. One read back from the table could have gaps.
    #[inline(always)]
    pub(super) fn principal(
        &mut self,
        node: &Node,
        window: Window,
        reach: Reach,
        line: &mut Line,
    ) -> Searched<Value> {
        enter!(self.kernel, self.principal_node(node, window, reach, line))
    }

    #[inline(always)]
    fn principal_node(
        &mut self,
        node: &Node,
        window: Window,
        reach: Reach,
        line: &mut Line,
    ) -> Searched<Value> {
        debug_assert!(node.is_whole(self.kernel), "{node:?}");
        debug_assert!(window.alpha < window.beta, "{window:?}");
        line.clear();
        if reach.depth == 0 {
            return Ok(self.evaluate(node));
        }
        self.visit()?;
        if node.legal == 0 {
            let Some(passed) = node.pass(self.kernel) else {
                return Ok(Value::of_finished(node.board));
            };
            let value = -self.principal(&passed, window.flipped(), reach, line)?;
            line.push(Move::Pass);
            return Ok(value);
        }
        if reach.depth == 1 && reach.phase(node.board) == Phase::Midgame {
            let best = self.best_at_the_horizon(node);
            line.push(best.square.into());
            return Ok(best.value);
        }
        let known = self.shared.table.probe(node.board);
        if let Some(bound) = known.and_then(|entry| entry.cutoff(window, reach)) {
            return Ok(bound);
        }
        let draft = self.draft(node.board, reach);
        if let Some(bound) = draft.and_then(|it| it.notebook.cutoff(node.board, window, reach)) {
            return Ok(bound);
        }

        let mut moves = Candidates::new();
        node.list_moves(self.kernel, node.legal, &mut moves);
        self.prioritize(node, &mut moves, Question { alpha: window.alpha, reach })?;
        for candidate in &mut moves {
            if known.is_some_and(|entry| entry.best == candidate.square) {
                candidate.priority = i32::MAX;
            }
        }

        let mut best = Best::NONE;
        let mut challenger = take_best(&mut moves);
        let mut its_line = Line::new();
        while let Some(candidate) = challenger.take() {
            let open = Window { alpha: window.alpha.max(best.value), ..window };
            let child = node.play(self.kernel, candidate);
            let value = -self.principal(&child, open.flipped(), reach.next(), &mut its_line)?;
            if value > best.value {
                best = Best { value, square: candidate.square };
                line.clone_from(&its_line);
                line.push(candidate.square.into());
            }
            // Nothing beats a wipe-out, though a search would take long to show it.
            if best.value >= window.beta.min(Value::WIPE_OUT) {
                break;
            }

            let question = Question { alpha: window.alpha.max(best.value), reach };
            let rival = self.first_to_beat(node, &mut moves, question, Best::NONE)?;
            if (Window { alpha: question.alpha, ..window }).holds(rival.value) {
                challenger = Some(node.candidate(self.kernel, rival.square));
            } else {
                best = best.or_better(rival);
            }
        }
        self.store(node.board, Entry::new(best.value, window, reach, best.square), draft)?;
        Ok(best.value)
    }
}
