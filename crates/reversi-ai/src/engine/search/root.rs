//! The top of a search: its iterations, and the ranking of the first moves.

use reversi_core::kernel::Kernel;
use reversi_core::{Square, enter};

use super::launch::{Progress, Request};
use super::null_window::{Best, Question};
use super::principal::Line;
use super::schedule::{is_worthwhile, iterations};
use super::wipe_out::plies_to_prove;
use super::{Searched, Searcher};
use crate::engine::clock::Trend;
use crate::engine::node::{Candidate, Candidates, Node};
use crate::engine::value::{
    Confidence, DISC, HIGHEST, INFINITE, Reach, Value, Window, margin_at_most,
};
use crate::{Estimate, Score, Variation};

/// The half-width of the first window around the expected value of a midgame move.
const ASPIRATION: i32 = 200;

/// A first move with the latest value found for it.
struct RootMove {
    candidate: Candidate,
    value: Value,
    reach: Reach,
    /// The replies, last first.
    line: Line,
    /// Whether the value is proven, and the line runs to the end of the game.
    exact: bool,
}

pub(super) struct Root<'a, 'p, K> {
    searcher: Searcher<'a, K>,
    request: &'a Request<'a>,
    progress: Progress<'p>,
    node: Node,
    /// The best so far come first, in order.
    moves: Vec<RootMove>,
    wanted: usize,
    /// Whether the wanted moves are known to be the best, with exact values.
    solved: bool,
    /// No other move leads to a wipe-out within so many plies.
    plies_proven: u32,
}

impl<'a, 'p, K: Kernel> Root<'a, 'p, K> {
    /// Ranks the moves by their evaluation, so that there is an answer however soon time runs out.
    pub(super) fn new(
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
                moves.push(RootMove { candidate, value, reach, line: Line::new(), exact: false });
            }
            (node, moves)
        });
        moves.sort_by_key(|ranked| -ranked.value);
        let wanted = request.best_moves.clamp(1, moves.len());
        Self { searcher, request, progress, node, moves, wanted, solved: false, plies_proven: 0 }
    }

    pub(super) fn deepen(&mut self) -> Vec<Variation> {
        let Request { board, max_depth, confidence, may_be_cut_short, budget, .. } = *self.request;
        self.searcher.charge_nodes();
        let mut unspoiled = None;
        let mut trend = Trend::default();
        for reach in iterations(board.empties(), max_depth, confidence, may_be_cut_short) {
            if self.solved || !budget.allows_more(trend.urgency()) {
                break;
            }
            if !may_be_cut_short
                && max_depth == board.empties()
                && !is_worthwhile(reach, max_depth, self.moves[0].value, self.searcher.nodes())
            {
                continue;
            }
            // Part of an iteration can improve a lone move, but would leave several incomparable.
            let before = (self.wanted > 1).then(|| self.variations());
            if self.iterate(reach, &mut trend).is_err() {
                unspoiled = before;
                break;
            }
        }
        self.searcher.charge_nodes();
        unspoiled.unwrap_or_else(|| self.variations())
    }

    fn iterate(&mut self, reach: Reach, trend: &mut Trend) -> Searched<()> {
        let empties = self.node.board.empties();
        if reach.depth < empties {
            self.prove_wipe_outs(plies_to_prove(reach.depth))?;
        }

        let at_start = self.searcher.nodes();
        self.revalue_leaders(reach)?;
        let after_leaders = self.searcher.nodes();
        self.challenge_leaders(reach)?;
        let RootMove { candidate, value, .. } = self.moves[0];
        trend.record(
            candidate.square,
            value,
            [after_leaders - at_start, self.searcher.nodes() - after_leaders],
        );

        let is_proof = reach == Reach { depth: empties, confidence: Confidence::CERTAIN };
        let leaders = &mut self.moves[..self.wanted];
        for ranked in leaders.iter_mut() {
            // No evaluation or prediction is ever worth a wipe-out.
            ranked.exact = is_proof || ranked.value.abs() == HIGHEST;
        }
        self.solved = leaders.iter().all(|ranked| ranked.exact);
        self.report();
        Ok(())
    }

    /// Gives their exact value to the moves after which either side forces a wipe-out.
    fn prove_wipe_outs(&mut self, plies: u32) -> Searched<()> {
        if plies <= self.plies_proven {
            return Ok(());
        }
        let mut proven = Vec::new();
        for (index, ranked) in self.moves.iter().enumerate().filter(|(_, ranked)| !ranked.exact) {
            let (searcher, child) = (&mut self.searcher, self.node.board_after(ranked.candidate));
            let mut line = Line::new();
            let found = &mut line;
            let value = enter!(searcher.kernel, {
                let wins = searcher.is_wiped_out(child, plies - 1, found)?;
                let loses = !wins && searcher.wipes_out(child, plies - 1, found)?;
                Ok((wins || loses).then_some(if wins { HIGHEST } else { -HIGHEST }))
            })?;
            if let Some(value) = value {
                proven.push((index, RootMove { value, line, exact: true, ..*ranked }));
            }
        }
        self.plies_proven = plies;
        for (index, ranked) in proven {
            self.moves[index] = ranked;
        }
        // The sort is stable, so the quickest win and the slowest loss come first.
        self.moves.sort_by_key(|ranked| if ranked.exact { -ranked.value } else { 0 });
        Ok(())
    }

    /// Values the moves that led last time.
    fn revalue_leaders(&mut self, reach: Reach) -> Searched<()> {
        for index in 0..self.wanted {
            let RootMove { value: guess, exact, .. } = self.moves[index];
            if !exact {
                self.revalue(index, guess, -INFINITE, reach)?;
            }
        }
        self.moves[..self.wanted].sort_by_key(|ranked| -ranked.value);
        Ok(())
    }

    /// Values each other move that proves better than the last of the leaders.
    fn challenge_leaders(&mut self, reach: Reach) -> Searched<()> {
        let rest = self.moves[self.wanted..].iter().filter(|ranked| !ranked.exact).zip(0..);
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
        self.moves[index] =
            RootMove { candidate, value: floor, reach, line: Line::new(), exact: false };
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
        let (kernel, node) = (self.searcher.kernel, &self.node);
        let candidate = self.moves[index].candidate;
        let child = enter!(kernel, node.play(kernel, candidate));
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
        let variation = |ranked: &RootMove| {
            let replies = ranked.line.iter().rev().copied();
            let line = [ranked.candidate.square.into()].into_iter().chain(replies).collect();
            if ranked.exact {
                let score = Score::proven(ranked.value / DISC, self.request.winner_only);
                Variation {
                    line,
                    score,
                    depth: self.node.board.empties(),
                    confidence: Confidence::CERTAIN.percent(),
                }
            } else {
                Variation {
                    line,
                    score: Score::Estimate(Estimate::from_units(ranked.value)),
                    depth: ranked.reach.depth,
                    confidence: ranked.reach.confidence.min(Confidence::CAUTIOUS).percent(),
                }
            }
        };
        self.moves[..self.wanted].iter().map(variation).collect()
    }
}
