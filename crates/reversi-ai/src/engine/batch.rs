//! Searching a stream of positions.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use reversi_core::Position;

use super::{Engine, EngineBuilder, EngineError};
use crate::resources::affordable_threads;
use crate::{Limits, Report, map_in_order};

/// An ending of this size is solved in a blink, and sooner side by side with others than shared.
const MOST_EASY_EMPTIES: u32 = 20;
/// The same holds for a midgame search of this depth.
const MOST_EASY_DEPTH: u32 = 14;
/// An easy search needs no larger table.
const EASY_TABLE_MEGABYTES: usize = 4;

/// Searches any number of positions in constant memory, and reports them in order.
///
/// Easy positions are searched side by side, a thread each. A hard one gets all the threads.
///
/// ```
/// use reversi_ai::{Batch, Engine, EngineError, Limits};
/// use reversi_core::Position;
///
/// let batch = Batch::new(Engine::builder().threads(2), Limits::new().depth(6));
/// let positions = Position::START.successors().map(|(_, next)| next);
/// batch.search(positions, |position, report| {
///     println!("{position} {}", report.score());
///     Ok::<(), EngineError>(())
/// })?;
/// # Ok::<(), EngineError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Batch {
    options: EngineBuilder,
    limits: Limits,
}

type Search = (Position, Limits);

/// The right to search, which items get in their order.
enum Turn<'a> {
    /// Holding this keeps hard positions waiting.
    SideBySide(#[expect(dead_code, reason = "it is only held")] RwLockReadGuard<'a, Engine>),
    Alone(RwLockWriteGuard<'a, Engine>),
}

impl Batch {
    /// A batch in which each position is searched within `limits`. Once their
    /// [signal](Limits::stop_on) is raised, the positions under way are reported and no more are taken.
    pub fn new(options: EngineBuilder, limits: Limits) -> Self {
        Self { options, limits }
    }

    /// Calls `deliver`, on this thread, with each position and its report.
    ///
    /// # Errors
    /// If an engine cannot be built, or with the first error from `deliver`.
    pub fn search<E: From<EngineError>>(
        &self,
        positions: impl IntoIterator<Item = Position, IntoIter: Send>,
        mut deliver: impl FnMut(Position, Report) -> Result<(), E>,
    ) -> Result<(), E> {
        let deliver = |position, report: Option<Report>| {
            report.map_or(Ok(()), |report| deliver(position, report))
        };
        self.search_with(positions, |&position| Some(position), |_, _| {}, deliver)
    }

    /// Like [`search`](Self::search), for items that carry more than a position, or none: a line that
    /// could not be read, say, is delivered in its place without a report. `progress` follows the
    /// hard searches, from any thread.
    ///
    /// # Errors
    /// If an engine cannot be built, or with the first error from `deliver`.
    pub fn search_with<T: Send, E: From<EngineError>>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        position_of: impl Fn(&T) -> Option<Position> + Sync,
        progress: impl Fn(&T, &Report) + Sync,
        deliver: impl FnMut(T, Option<Report>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.search_each(
            items,
            |item, limits| Some((position_of(item)?, limits)),
            progress,
            deliver,
        )
    }

    /// Like [`search_with`](Self::search_with), for items with limits of their own. `search_of` is called
    /// once for each, in order, with the batch's limits to add to.
    ///
    /// # Errors
    /// If an engine cannot be built, or with the first error from `deliver`.
    pub fn search_each<T: Send, E: From<EngineError>>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        search_of: impl Fn(&T, Limits) -> Option<(Position, Limits)> + Sync,
        progress: impl Fn(&T, &Report) + Sync,
        mut deliver: impl FnMut(T, Option<Report>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { options, limits } = self;
        let shared = RwLock::new(options.clone().build()?);
        let items = items.into_iter();
        let wanted = items.size_hint().1.unwrap_or(usize::MAX).min(options.threads);
        let workers = affordable_threads(wanted).max(1);

        let items = items.map_while(|item| {
            let search = search_of(&item, limits.clone());
            let turn = if workers > 1 && search.as_ref().is_none_or(is_easy) {
                Turn::SideBySide(shared.read().unwrap_or_else(PoisonError::into_inner))
            } else {
                Turn::Alone(shared.write().unwrap_or_else(PoisonError::into_inner))
            };
            (!limits.is_stopped()).then_some((item, search, turn))
        });
        let mut easy = options.clone().threads(1);
        let megabytes = easy.table_megabytes.take().unwrap_or(easy.default_table_megabytes);
        easy.default_table_megabytes = (megabytes / workers).clamp(1, EASY_TABLE_MEGABYTES);
        let progress = &progress;
        let worker = |_| {
            let mut own = easy.clone().build()?;
            Ok(move |(item, search, mut turn): (T, Option<Search>, Turn<'_>)| {
                let report = search.as_ref().map(|search @ (position, limits)| match &mut turn {
                    Turn::SideBySide(_) => own.search(*position, limits),
                    Turn::Alone(engine) if is_easy(search) => engine.search(*position, limits),
                    Turn::Alone(engine) => {
                        engine.search_with(*position, limits, |report| progress(&item, report))
                    }
                });
                (item, report)
            })
        };
        let workers = (0..workers).map(worker).collect::<Result<_, EngineError>>()?;
        map_in_order(items, workers, |(item, report)| deliver(item, report))
    }
}

fn is_easy((position, limits): &Search) -> bool {
    position.empty_squares().len() <= MOST_EASY_EMPTIES
        || limits.plies_from(*position) <= MOST_EASY_DEPTH
}
