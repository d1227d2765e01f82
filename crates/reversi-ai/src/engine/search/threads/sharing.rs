//! Sharing one search among threads: Young Brothers Wait, with work stealing.
//!
//! Once the first move of a large node has failed to beat alpha, the rest probably all need
//! searching, so its owner offers them as a split point and goes on working through them. An idle
//! thread takes a move from the largest on offer, which keeps hand-overs rare however many threads
//! there are. A move that beats alpha interrupts all work beneath its split point. In a proof, the
//! forecasts can tell such a node before its first move.

use std::cmp::Reverse;
use std::sync::Arc;

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::split_point::SplitPoint;
use crate::engine::node::{Candidates, Node};
use crate::engine::reach::Phase;
use crate::engine::search::question::{Best, Question};
use crate::engine::search::{Searched, Searcher};

/// A smaller node is over before another thread could help.
const MIN_NODES_TO_SPLIT: u64 = 1 << 11;
/// A larger one lasts so long that a thread may fall idle meanwhile, so it is offered unasked.
const MIN_NODES_TO_SPLIT_UNASKED: u64 = 1 << 15;

/// A move with better odds of a cut-off than one to this many is tried before the rest are offered.
const ODDS_AGAINST_A_CUTOFF: f32 = 1.0;

/// The nodes that a search is expected to take, or in the midgame, those of an ending that takes as long.
#[inline(always)]
fn size_of_search(node: &Node, question: Question) -> u64 {
    let depth = question.reach.depth;
    match question.reach.phase(node.board) {
        Phase::Midgame => 1 << (8 + depth * 3 / 5),
        Phase::Ending => {
            (node.outlook.nodes() as u64).min(1 << (depth * 6 / 5).saturating_sub(4).min(60))
        }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(in crate::engine::search) fn should_split(
        &self,
        node: &Node,
        moves: &Candidates,
        question: Question,
    ) -> bool {
        let crew = self.shared.crew;
        if crew.threads() == 1 || moves.len() < 2 {
            return false;
        }
        let size = size_of_search(node, question);
        size >= MIN_NODES_TO_SPLIT
            && (size >= MIN_NODES_TO_SPLIT_UNASKED || crew.has_idle())
            && moves.iter().all(|candidate| candidate.outlook.has_odds(ODDS_AGAINST_A_CUTOFF))
    }

    /// Whether not to wait for the first move: a thread is idle, and the forecasts say that all will fail.
    #[inline(always)]
    pub(in crate::engine::search) fn should_split_at_once(
        &self,
        node: &Node,
        moves: &Candidates,
        question: Question,
    ) -> bool {
        self.should_split(node, moves, question)
            && question.reach.proves(node.board)
            && !node.outlook.has_odds(1.0 / ODDS_AGAINST_A_CUTOFF)
            && self.shared.crew.has_idle()
    }

    /// [`first_to_beat`](Self::first_to_beat), with the help of any thread that is free.
    pub(in crate::engine::search) fn split(
        &mut self,
        node: &Node,
        moves: &mut Candidates,
        question: Question,
    ) -> Searched<Best> {
        moves.sort_unstable_by_key(|candidate| Reverse(candidate.priority));
        let size = size_of_search(node, question);
        let point = SplitPoint::new(self.split.as_ref(), node, question, size, moves);
        self.shared.crew.offer(self.thread, &point);
        while self.search_one_move(&point) {}
        self.shared.crew.withdraw(self.thread);

        // Work elsewhere could keep this thread long after the answer is in, so it helps only here.
        let budget = self.shared.budget;
        self.help(Some(&point), || point.is_over() || budget.is_spent());
        // A cut-off from above marks the outer split point before this one, so it is seen here.
        self.check_interruption()?;

        let findings = point.findings();
        moves.retain(|candidate| findings.decided & candidate.square.bit() == 0);
        Ok(findings.best)
    }

    /// What every thread but the first does for the whole search.
    pub(super) fn serve(&mut self) {
        self.shared.network = self.shared.network.for_thread(self.thread);
        let budget = self.shared.budget;
        self.help(None, || budget.is_spent());
    }

    fn help(&mut self, beneath: Option<&SplitPoint>, is_done: impl Fn() -> bool) {
        self.charge_nodes();
        while let Some(point) = self.shared.crew.await_work(self.thread, beneath, &is_done) {
            #[cfg(any(test, feature = "simulator"))]
            if let Some(lockstep) = &self.shared.crew.lockstep {
                lockstep.take_over(self.thread);
            }
            self.search_one_move(&point);
            self.charge_nodes();
        }
    }

    /// Takes the next move of `point` and searches it. Returns whether to come back for another.
    fn search_one_move(&mut self, point: &Arc<SplitPoint>) -> bool {
        let Some(candidate) = point.take_move() else { return false };
        let outer = self.split.replace(Arc::clone(point));
        let searcher = &mut *self;
        let result =
            enter!(searcher.kernel, searcher.try_move(&point.node, candidate, point.question));
        self.split = outer;
        result.map(|result| point.record(result)).is_ok() && point.has_work()
    }
}
