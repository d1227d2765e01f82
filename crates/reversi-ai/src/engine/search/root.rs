//! The top of a search: its threads, its iterations, and the ranking of the first moves.

use std::thread;

use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Move, Square, enter};

use super::null_window::{Best, Question};
use super::parallel::Crew;
use super::principal::Line;
use super::schedule::{iterations, prepares_the_end};
use super::{Searched, Searcher, Shared};
use crate::engine::budget::Budget;
use crate::engine::endgame::Cache;
use crate::engine::network::Network;
use crate::engine::node::{Candidate, Candidates, Node};
use crate::engine::table::Table;
use crate::engine::value::{
    Confidence, DISC, HIGHEST, INFINITE, Reach, Value, Window, margin_at_most,
};
use crate::resources::offer_threads;
use crate::{Estimate, Score, Variation};

/// The half-width of the first window around the expected value of a midgame move.
const ASPIRATION: i32 = 200;

/// Receives the best moves after each iteration.
pub(in crate::engine) type Progress<'a> = Option<&'a mut dyn FnMut(Vec<Variation>)>;

/// A search of a board on which the mover has a move.
pub(in crate::engine) struct Request<'a> {
    pub(in crate::engine) board: Board,
    /// The legal squares to consider.
    pub(in crate::engine) squares: u64,
    pub(in crate::engine) max_depth: u32,
    pub(in crate::engine) best_moves: usize,
    pub(in crate::engine) winner_only: bool,
    pub(in crate::engine) may_be_cut_short: bool,
    /// For the midgame.
    pub(in crate::engine) confidence: Confidence,
    pub(in crate::engine) network: &'a Network,
    pub(in crate::engine) table: &'a Table,
    pub(in crate::engine) budget: &'a Budget<'a>,
}

/// Searches with a thread for each cache, and returns the best moves, best first.
pub(in crate::engine) fn run<K: Kernel>(
    kernel: K,
    request: &Request<'_>,
    caches: &mut [Cache],
    progress: Progress<'_>,
) -> Vec<Variation> {
    let crew = Crew::new(caches.len());
    let Request { network, table, budget, .. } = *request;
    let shared = Shared { network, table, budget, crew: &crew };
    let mut searchers = caches
        .iter_mut()
        .enumerate()
        .map(|(thread, cache)| Searcher::new(kernel, shared, cache, thread));
    let Some(first) = searchers.next() else { return Vec::new() };
    let mut root = Root::new(first, request, progress);
    if searchers.len() == 0 {
        return root.deepen();
    }
    thread::scope(|scope| {
        let _release_helpers = CloseOnDrop(budget);
        offer_threads(scope, searchers.map(|mut helper| move || helper.serve()));
        root.deepen()
    })
}

/// Ends the helpers' work even if the caller's progress function panics.
struct CloseOnDrop<'a>(&'a Budget<'a>);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// A first move with the latest value found for it.
struct RootMove {
    candidate: Candidate,
    value: Value,
    reach: Reach,
    /// The replies, last first.
    line: Line,
}

struct Root<'a, 'p, K> {
    searcher: Searcher<'a, K>,
    request: &'a Request<'a>,
    progress: Progress<'p>,
    node: Node,
    /// The best so far come first, in order.
    moves: Vec<RootMove>,
    wanted: usize,
    /// Whether the exact iteration has run to its end. Until then nothing is called exact.
    solved: bool,
}

impl<'a, 'p, K: Kernel> Root<'a, 'p, K> {
    /// Ranks the moves by their evaluation, so that there is an answer however soon time runs out.
    fn new(
        mut searcher: Searcher<'a, K>,
        request: &'a Request<'a>,
        progress: Progress<'p>,
    ) -> Self {
        let kernel = searcher.kernel;
        let evaluator = &mut searcher;
        let (node, mut moves) = enter!(kernel, {
            let node = Node::new(kernel, request.board);
            let mut candidates = Candidates::new();
            node.list_moves(kernel, request.squares, &mut candidates);
            let mut moves = Vec::with_capacity(candidates.len());
            for candidate in candidates {
                let value = -evaluator.evaluate(&node.play(kernel, candidate));
                let reach = Reach { depth: 1, confidence: request.confidence };
                moves.push(RootMove { candidate, value, reach, line: Line::new() });
            }
            (node, moves)
        });
        moves.sort_by_key(|ranked| -ranked.value);
        let wanted = request.best_moves.clamp(1, moves.len());
        Self { searcher, request, progress, node, moves, wanted, solved: false }
    }

    fn deepen(&mut self) -> Vec<Variation> {
        let Request { board, max_depth, confidence, may_be_cut_short, budget, .. } = *self.request;
        self.searcher.charge_nodes();
        let mut unspoiled = None;
        for reach in iterations(board.empties(), max_depth, confidence, may_be_cut_short) {
            if !budget.allows_more() {
                break;
            }
            let only_the_end_matters = !may_be_cut_short && max_depth == board.empties();
            if only_the_end_matters && !prepares_the_end(reach, max_depth, self.moves[0].value) {
                continue;
            }
            // Part of an iteration can improve a lone move, but would leave several incomparable.
            let before = (self.wanted > 1).then(|| self.variations());
            if self.iterate(reach).is_err() {
                unspoiled = before;
                break;
            }
        }
        self.searcher.charge_nodes();
        unspoiled.unwrap_or_else(|| self.variations())
    }

    /// Values the moves that led last time, then each other move that proves better than the last
    /// of them.
    fn iterate(&mut self, reach: Reach) -> Searched<()> {
        for index in 0..self.wanted {
            let guess = self.moves[index].value;
            self.revalue(index, guess, -INFINITE, reach)?;
        }
        self.moves[..self.wanted].sort_by_key(|ranked| -ranked.value);

        let rest = self.moves[self.wanted..].iter().zip(0..);
        let mut rest: Candidates =
            rest.map(|(ranked, rank)| Candidate { priority: -rank, ..ranked.candidate }).collect();
        while !rest.is_empty() {
            let alpha = self.moves[self.wanted - 1].value;
            if alpha >= self.window(reach).beta.min(HIGHEST) {
                break;
            }
            let rival = self.find_rival(&mut rest, Question { alpha, reach })?;
            if rival.value > alpha {
                self.promote(rival.square, rival.value, reach)?;
            }
        }
        self.solved =
            reach == Reach { depth: self.node.board.empties(), confidence: Confidence::CERTAIN };
        self.report();
        Ok(())
    }

    fn find_rival(&mut self, rest: &mut Candidates, question: Question) -> Searched<Best> {
        let (searcher, node) = (&mut self.searcher, &self.node);
        enter!(searcher.kernel, searcher.first_to_beat(node, rest, question, Best::NONE))
    }

    /// Values a move that is worth at least `floor`, and ranks it among the best.
    fn promote(&mut self, square: Square, floor: Value, reach: Reach) -> Searched<()> {
        let found = self.moves.iter().position(|ranked| ranked.candidate.square == square);
        let Some(index) = found else { return Ok(()) };
        // Should time run out now, the bound is reason enough to prefer the move.
        let candidate = self.moves[index].candidate;
        self.moves[index] = RootMove { candidate, value: floor, reach, line: Line::new() };
        self.moves[self.wanted..=index].rotate_right(1);
        let result = self.revalue(self.wanted, floor, floor, reach);
        self.moves[..=self.wanted].sort_by_key(|ranked| -ranked.value);
        result
    }

    /// The values worth telling apart.
    fn window(&self, reach: Reach) -> Window {
        let to_the_end = reach.depth == self.node.board.empties();
        if to_the_end && self.request.winner_only {
            Window { alpha: -DISC, beta: DISC }
        } else {
            Window::FULL
        }
    }

    /// Finds the value and line of one move, in windows that move out from `guess`.
    fn revalue(&mut self, index: usize, guess: Value, floor: Value, reach: Reach) -> Searched<()> {
        let child = {
            let (kernel, node, candidate) =
                (self.searcher.kernel, &self.node, self.moves[index].candidate);
            enter!(kernel, node.play(kernel, candidate))
        };
        let limits = self.window(reach);
        let to_the_end = reach.depth == self.node.board.empties();
        let (guess, mut step) =
            if to_the_end { (margin_at_most(guess + DISC), DISC) } else { (guess, ASPIRATION) };
        let mut window = Window { alpha: (guess - step).max(floor - 1), beta: guess + step };
        let mut line = Line::new();
        let mut failures = 0;
        let value = loop {
            window.alpha = window.alpha.clamp(limits.alpha, limits.beta - 1);
            window.beta = window.beta.clamp(window.alpha + 1, limits.beta);
            if self.request.winner_only && to_the_end {
                window = limits;
            }
            let value =
                -self.searcher.principal(&child, window.flipped(), reach.next(), &mut line)?;
            if window.alpha < value && value < window.beta {
                break value;
            }
            if value <= limits.alpha || value >= limits.beta {
                line.clear();
                break value.clamp(limits.alpha, limits.beta);
            }
            failures += 1;
            step += if to_the_end && failures < 3 { 0 } else { step };
            // A proven bound can be built on. A selective one may yet be contradicted.
            let proven = reach.confidence == Confidence::CERTAIN;
            if value >= window.beta {
                window = Window {
                    alpha: if proven { value - 1 } else { window.alpha },
                    beta: value + step,
                };
            } else {
                window = Window {
                    alpha: value - step,
                    beta: if proven { value + 1 } else { window.beta },
                };
            }
        };
        self.moves[index] = RootMove { value, reach, line, ..self.moves[index] };
        Ok(())
    }

    fn report(&mut self) {
        if let Some(progress) = self.progress.take() {
            self.searcher.charge_nodes();
            progress(self.variations());
            self.progress = Some(progress);
        }
    }

    fn variations(&self) -> Vec<Variation> {
        let highest = if self.solved { Confidence::CERTAIN } else { Confidence::CAUTIOUS };
        let variation = |ranked: &RootMove| Variation {
            line: [Move::Place(ranked.candidate.square)]
                .into_iter()
                .chain(ranked.line.iter().rev().copied())
                .collect(),
            score: if self.solved {
                Score::proven(ranked.value / DISC, self.request.winner_only)
            } else {
                Score::Estimate(Estimate::from_units(ranked.value))
            },
            depth: ranked.reach.depth,
            confidence: ranked.reach.confidence.min(highest).percent(),
        };
        self.moves[..self.wanted].iter().map(variation).collect()
    }
}
