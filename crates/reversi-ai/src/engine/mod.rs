//! The full engine: a learned evaluation, a selective search and an exact solver.

mod batch;
mod budget;
mod builder;
mod caches;
mod clock;
mod effort;
mod endgame;
mod evaluations;
pub mod forecast;
mod keeping;
mod learned;
pub mod network;
mod node;
mod notebook;
mod pages;
mod playing;
mod reach;
mod search;
#[cfg(any(test, feature = "simulator"))]
mod simulation;
mod splitting;
mod table;
mod training;
mod tuning;
mod value;
mod viewpoint;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use reversi_core::Position;

pub use batch::Batch;
pub use builder::{EngineBuilder, EngineError};
pub(crate) use builder::{MEGABYTES, THREADS};
pub(crate) use clock::planned_time;
pub use learned::Learned;

use crate::chance::Chance;
use crate::memory::Claim;
use crate::{Limits, Report, Variation};
use budget::Budget;
use caches::Caches;
use keeping::KeptSearch;
use notebook::confidence_of;
use reach::Confidence;
use search::{Bookmark, Job, Pool, Progress, Request, Tools};
use viewpoint::Viewpoint;

/// Waking threads takes longer than a search that stores fewer entries than this.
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
/// A search that is bound by time, or [resumes](Limits::resume), builds on what the engine learned in
/// earlier ones. Any other starts afresh, so with one thread its result depends only on the position
/// and the limits, and symmetric positions score alike.
pub struct Engine {
    tools: Tools,
    _memory: Claim,
    /// Those of the caller's thread.
    caches: Caches,
    pool: Pool,
    confidence: Confidence,
    variety: Option<Chance>,
    /// The last search, if it may be resumed.
    last: Option<(Request, Bookmark)>,
}

impl Engine {
    /// An engine with the [default options](Self::builder).
    ///
    /// # Panics
    /// If there is no memory for the weights and the smallest table, which
    /// [`EngineBuilder::build`] would report.
    pub fn new() -> Self {
        Self::builder().build().expect("there is memory for an engine")
    }

    /// The default options: one thread, the fastest backend, and a table of 128 megabytes or as
    /// much as there is memory for.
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

    /// The threads that share each search, which may be fewer than were [asked for](EngineBuilder::threads()).
    pub fn threads(&self) -> usize {
        self.pool.threads()
    }

    /// The size of the table, which may be less than the [default](EngineBuilder::default_table_megabytes()).
    pub fn table_megabytes(&self) -> usize {
        self.tools.table.bytes() >> 20
    }

    /// Forgets what earlier searches found. It takes no time, however large the table.
    pub fn clear(&mut self) {
        self.tools.table.clear();
        self.caches.clear();
        self.last = None;
    }

    fn run(
        &mut self,
        position: Position,
        limits: &Limits,
        mut progress: Option<&mut dyn FnMut(&Report)>,
    ) -> Report {
        let kept = KeptSearch::new(position, limits);
        let recalled = || kept.as_ref()?.solution();
        if let Some(report) = finished(position, limits).or_else(recalled) {
            return report;
        }
        let (budget, viewpoint, request, mut bookmark) =
            self.prepare(position, limits, kept.is_some());
        let notebook =
            kept.as_ref().map(|kept| kept.open(&viewpoint, &self.tools.table, &mut bookmark));
        let entries = budget.expected_entries(request.board.empties(), request.max_depth);
        let threads = if entries < MIN_ENTRIES_FOR_THREADS { 1 } else { self.pool.threads() };
        let job = Arc::new(Job::new(self.tools.clone(), budget, threads).with_notebook(notebook));
        if threads > 1 {
            self.pool.call(&job);
        }
        let report =
            |best, left| report(viewpoint.restore(best, limits.best_moves), left, &job.budget);
        let is_followed = progress.is_some() || kept.is_some();
        let mut follow = |best, left| {
            let report = report(best, left);
            kept.iter().for_each(|kept| kept.note(report.variations()));
            progress.iter_mut().for_each(|progress| progress(&report));
        };
        let progress: Progress<'_> = is_followed.then_some(&mut follow);
        let best = job.lead(&request, &mut bookmark, &mut self.caches, progress);
        self.last = limits.resumes.then_some((request, bookmark));
        report(best, None)
    }

    /// Starts the clock, and makes the table ready. A search that `is_kept` in a proof will be taken up
    /// again if it is cut short, so it need not care for its estimate.
    fn prepare(
        &mut self,
        position: Position,
        limits: &Limits,
        is_kept: bool,
    ) -> (Budget, Viewpoint, Request, Bookmark) {
        let empties = position.empty_squares().len();
        let budget = Budget::start(limits, empties);
        // A slice that ended before it had added to its proof would be repeated for ever.
        budget.set_credit(is_kept);
        let timed = budget.allowance().is_some() && !is_kept;
        let is_afresh = !timed && !limits.resumes;
        if is_afresh {
            self.clear();
        }
        let viewpoint = Viewpoint::new(position, is_afresh, limits.squares_to_search(position));
        let max_depth = limits.plies_from(position);
        let request = Request {
            board: viewpoint.board,
            squares: viewpoint.squares,
            max_depth,
            best_moves: viewpoint.moves_needed(limits.best_moves),
            goal: viewpoint.goal(limits.goal),
            may_be_cut_short: timed || limits.nodes.is_some() && !is_kept,
            confidence: self.confidence,
            last_pass: limits.enough_confidence.map_or(Confidence::CERTAIN, confidence_of),
        };
        let resumed = self.last.take().filter(|(last, _)| limits.resumes && *last == request);
        // Otherwise the entries of its earlier parts would count as old, and be the first to go.
        if resumed.is_none() {
            self.tools.table.begin_search(budget.expected_entries(empties, max_depth));
        }
        (budget, viewpoint, request, resumed.map(|(_, bookmark)| bookmark).unwrap_or_default())
    }
}

/// The report on a game that is over.
fn finished(position: Position, limits: &Limits) -> Option<Report> {
    let score = limits.goal.score(position.outcome()?.margin(position.turn()));
    Some(Report {
        variations: Vec::new(),
        score,
        nodes: 1,
        nodes_left: None,
        elapsed: Duration::ZERO,
    })
}

fn report(variations: Vec<Variation>, nodes_left: Option<u64>, budget: &Budget) -> Report {
    let score = variations[0].score;
    Report { variations, score, nodes: budget.nodes(), nodes_left, elapsed: budget.elapsed() }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Engine");
        fields
            .field("kernel", &self.tools.kernel)
            .field("threads", &self.pool.threads())
            .finish_non_exhaustive()
    }
}
