//! The full engine: a learned evaluation, a selective search and an exact solver.

mod batch;
mod budget;
mod builder;
mod clock;
mod endgame;
pub mod network;
mod node;
mod pages;
mod search;
mod table;
mod value;
mod viewpoint;

use std::fmt;
use std::sync::Arc;

use reversi_core::{AnyKernel, Game, Move, Position, dispatch};

pub use batch::Batch;
pub use builder::{EngineBuilder, EngineError};
pub(crate) use builder::{MOST_MEGABYTES, MOST_THREADS};

use crate::chance::Chance;
use crate::{Limits, Player, PlayerError, Report, Score};
use budget::Budget;
use endgame::Cache;
use network::Network;
use search::{Progress, Request};
use table::Table;
use value::Confidence;
use viewpoint::Viewpoint;

/// A seeded engine varies its moves while at least this many squares are empty.
const MIN_EMPTIES_TO_VARY: u32 = 53;
/// It chooses among so many moves,
const VARIED_MOVES: usize = 4;
/// of those within so many discs of the best.
const VARIED_DISCS: f64 = 1.5;

/// Starting threads takes longer than a search that stores fewer entries than this.
const MIN_ENTRIES_FOR_THREADS: u64 = 1 << 11;

/// The strongest player, and the exact solver.
///
/// ```
/// use reversi_ai::{Engine, Limits, Score};
///
/// let mut engine = Engine::builder().threads(2).build()?;
/// let position = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X".parse()?;
/// assert_eq!(engine.search(position, &Limits::solve()).score(), Score::Exact(32));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A search that is bound by time builds on what the engine learned in earlier ones. Any other
/// starts afresh, so with one thread its result depends only on the position and the limits, and
/// symmetric positions score alike.
pub struct Engine {
    kernel: AnyKernel,
    network: Arc<Network>,
    table: Table,
    /// One for each thread.
    caches: Vec<Cache>,
    confidence: Confidence,
    variety: Option<Chance>,
}

impl Engine {
    /// The default options: one thread, the fastest backend and a table of 128 megabytes.
    pub fn builder() -> EngineBuilder {
        EngineBuilder::default()
    }

    /// Searches `position` within `limits`.
    pub fn search(&mut self, position: Position, limits: &Limits) -> Report {
        self.run(position, limits, None)
    }

    /// Searches, and calls `progress` on this thread whenever the answer so far has improved.
    pub fn search_with(
        &mut self,
        position: Position,
        limits: &Limits,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        self.run(position, limits, Some(&mut progress))
    }

    /// For the protocols: a search that reports only the move that [`Player::choose`] would play.
    #[doc(hidden)]
    pub fn search_to_play(&mut self, position: Position, limits: &Limits) -> Report {
        let varies =
            self.variety.is_some() && position.empty_squares().len() >= MIN_EMPTIES_TO_VARY;
        let limits = limits.clone().best_moves(if varies { VARIED_MOVES } else { 1 });
        let report = self.search(position, &limits);
        let ranked = report.variations();
        let near_equal = ranked
            .partition_point(|ranked| ranked.score.discs() + VARIED_DISCS >= report.score.discs());
        match self.variety.as_mut().and_then(|chance| chance.pick(&ranked[..near_equal])) {
            Some(chosen) => Report { score: chosen.score, variations: vec![chosen], ..report },
            None => report,
        }
    }

    /// Forgets what earlier searches found. It takes no time, however large the table.
    pub fn clear(&mut self) {
        self.table.clear();
        self.caches.iter_mut().for_each(Cache::clear);
    }

    fn run(
        &mut self,
        position: Position,
        limits: &Limits,
        progress: Option<&mut dyn FnMut(&Report)>,
    ) -> Report {
        let empties = position.empty_squares().len();
        let budget = Budget::start(limits, empties);
        if let Some(outcome) = position.outcome() {
            let score = Score::proven(outcome.margin(position.turn()), limits.winner_only);
            return Report { variations: Vec::new(), score, nodes: 1, elapsed: budget.elapsed() };
        }

        let timed = budget.allowance().is_some();
        if !timed {
            self.clear();
        }
        let viewpoint = Viewpoint::new(position, !timed);
        let max_depth = limits
            .depth
            .filter(|_| empties > limits.solve_from)
            .map_or(empties, |depth| depth.min(empties));
        let entries = budget.expected_entries(empties, max_depth);
        self.table.begin_search(entries);

        let report = |searched| {
            let variations = viewpoint.restore(searched, limits.best_moves);
            let score = variations[0].score;
            Report { variations, score, nodes: budget.nodes(), elapsed: budget.elapsed() }
        };
        let mut forward = progress.map(|progress| move |searched| progress(&report(searched)));
        let request = Request {
            board: viewpoint.board,
            squares: viewpoint.squares,
            max_depth,
            best_moves: viewpoint.moves_needed(limits.best_moves),
            winner_only: limits.winner_only,
            may_be_cut_short: timed || limits.nodes.is_some(),
            confidence: self.confidence,
            network: &self.network,
            table: &self.table,
            budget: &budget,
        };
        let threads = if entries < MIN_ENTRIES_FOR_THREADS { 1 } else { self.caches.len() };
        let progress: Progress<'_> = forward.as_mut().map(|forward| forward as _);
        report(
            dispatch!(self.kernel, kernel => search::run(kernel, &request, &mut self.caches[..threads], progress)),
        )
    }
}

impl Player for Engine {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        let position = game.position();
        let mut legal = position.legal_moves();
        if legal.len() <= 1 {
            return legal.next().ok_or(PlayerError::GameOver);
        }
        self.search_to_play(position, limits).best_move().ok_or(PlayerError::GameOver)
    }

    fn new_game(&mut self) -> Result<(), PlayerError> {
        self.clear();
        Ok(())
    }

    fn reseed(&mut self, seed: u64) {
        if let Some(chance) = &mut self.variety {
            *chance = Chance::new(Some(seed));
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Engine");
        fields
            .field("kernel", &self.kernel)
            .field("threads", &self.caches.len())
            .finish_non_exhaustive()
    }
}
