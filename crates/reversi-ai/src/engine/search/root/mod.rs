//! The top of a search: its iterations, and what they report.

mod aspiration;
mod bookmark;
mod lopsided;
mod moves;
mod outlook;
mod ranking;
mod recalling;
mod request;
mod schedule;
mod threshold;

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::proofs::plies_to_prove;
use super::{Searched, Searcher};
use crate::Variation;
use crate::engine::node::{Candidates, Node};
use crate::engine::reach::{Phase, Reach};
use crate::goal::Goal;
pub(in crate::engine) use bookmark::Bookmark;
use bookmark::Place;
use moves::RootMove;
pub(in crate::engine) use request::{Progress, Request};
use schedule::{is_near_a_wipe_out, is_worthwhile, iterations};

/// A smaller ending is soon solved depth first, however lopsided.
const MIN_EMPTIES_FOR_BEST_FIRST: u32 = 20;

pub(super) struct Root<'a, 'p, K> {
    searcher: Searcher<'a, K>,
    request: &'a Request,
    progress: Progress<'p>,
    node: Node,
    /// The best so far come first, in order.
    moves: &'a mut Vec<RootMove>,
    wanted: usize,
    place: &'a mut Place,
}

impl<'a, 'p, K: Kernel> Root<'a, 'p, K> {
    /// A fresh search ranks the moves by their evaluation, so that there is an answer however soon
    /// time runs out.
    pub(super) fn new(
        mut searcher: Searcher<'a, K>,
        request: &'a Request,
        Bookmark { moves, place, recalled }: &'a mut Bookmark,
        progress: Progress<'p>,
    ) -> Self {
        let kernel = searcher.kernel;
        let node = enter!(kernel, Node::new(kernel, request.board));
        let is_fresh = moves.is_empty();
        if is_fresh {
            let (evaluator, node, moves) = (&mut searcher, &node, &mut *moves);
            enter!(kernel, {
                let mut candidates = Candidates::new();
                node.list_moves(kernel, request.squares, &mut candidates);
                for candidate in candidates {
                    let value = -evaluator.evaluate(&node.play(kernel, candidate));
                    let reach = Reach { depth: 1, confidence: request.midgame_confidence() };
                    moves.push(RootMove::new(candidate, value, reach));
                }
                moves.sort_by_key(|ranked| -ranked.value);
            });
        }
        let wanted = request.best_moves.clamp(1, moves.len());
        let mut root = Self { searcher, request, progress, node, moves, wanted, place };
        if is_fresh {
            root.recall(recalled);
        }
        root
    }

    pub(super) fn deepen(&mut self) -> Vec<Variation> {
        let budget = self.searcher.shared.budget;
        self.searcher.charge_nodes();
        let all = iterations(self.request);
        while let Some(&reach) = all.get(self.place.iterations)
            && !self.place.solved
            && budget.allows_more(self.place.trend.urgency(), self.place.elapsed)
        {
            let nodes = self.place.nodes + self.searcher.nodes();
            if is_worthwhile(reach, self.request, self.moves[0].value, nodes) {
                // Part of an iteration can improve a lone move, but would leave several incomparable.
                if self.wanted > 1 && self.place.unspoiled.is_none() {
                    self.place.unspoiled = Some(self.variations());
                }
                if self.iterate(reach).is_err() {
                    break;
                }
            } else {
                self.place.skip_iteration();
            }
        }
        self.searcher.charge_nodes();
        self.place.nodes += budget.nodes();
        self.place.elapsed += budget.elapsed();
        self.place.unspoiled.clone().unwrap_or_else(|| self.variations())
    }

    fn iterate(&mut self, reach: Reach) -> Searched<()> {
        let board = self.node.board;
        let (phase, is_proof) = (reach.phase(board), reach.proves(board));
        if phase == Phase::Midgame {
            self.prove_wipe_outs(plies_to_prove(reach.depth))?;
        } else if is_proof && self.is_lopsided_solve() && !self.place.has_stepped {
            self.place.has_stepped = true;
            self.step_to_margin()?;
        }

        let at_start = self.searcher.nodes();
        let lone_target = self.request.lone_target().filter(|_| phase == Phase::Ending);
        match lone_target {
            Some(target) => self.settle(target, reach)?,
            None => self.revalue_leaders(reach)?,
        }
        let after_leaders = self.searcher.nodes();
        if lone_target.is_none() {
            self.challenge_leaders(reach)?;
        }
        let RootMove { candidate, value, .. } = self.moves[0];
        self.place.trend.record(
            candidate.square,
            value,
            [after_leaders - at_start, self.searcher.nodes() - after_leaders],
        );

        let leaders = &mut self.moves[..self.wanted];
        debug_assert!(leaders.is_sorted_by_key(|ranked| -ranked.value));
        for ranked in leaders.iter_mut() {
            ranked.exact = is_proof || ranked.value.is_wipe_out();
        }
        self.place.solved = leaders.iter().all(|ranked| ranked.exact);
        self.place.finish_iteration();
        match phase {
            Phase::Midgame => self.report(None),
            Phase::Ending => self.report_with_forecast()?,
        }

        if self.request.may_be_cut_short && !self.place.solved && self.is_lopsided_solve() {
            self.seek_wipe_out(self.searcher.nodes() - at_start)?;
        }
        Ok(())
    }

    /// Whether the search may run to the end, and one side seems to get nearly every disc.
    fn is_lopsided_solve(&self) -> bool {
        let (value, empties) = (self.moves[0].value, self.node.board.empties());
        self.request.phase() == Phase::Ending
            && self.request.goal == Goal::Margin
            && self.wanted == 1
            && is_near_a_wipe_out(value)
            && empties >= MIN_EMPTIES_FOR_BEST_FIRST
    }

    fn report(&mut self, nodes_left: Option<u64>) {
        if let Some(progress) = self.progress.take() {
            self.searcher.charge_nodes();
            progress(self.variations(), nodes_left);
            self.progress = Some(progress);
        }
    }

    fn variations(&self) -> Vec<Variation> {
        let wanted = self.moves[..self.wanted].iter();
        wanted.map(|ranked| ranked.variation(self.request, self.searcher.shared.network)).collect()
    }
}
