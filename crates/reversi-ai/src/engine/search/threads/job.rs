//! One search, as its leader and its helpers enter it.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use reversi_core::kernel::Kernel;
use reversi_core::{AnyKernel, dispatch};

use super::crew::Crew;
use crate::Variation;
use crate::engine::budget::Budget;
use crate::engine::caches::Caches;
use crate::engine::forecast::Forecaster;
use crate::engine::network::Network;
use crate::engine::notebook::Notebook;
use crate::engine::search::root::{Bookmark, Progress, Request, Root};
use crate::engine::search::{Searcher, Shared, lock};
use crate::engine::table::Table;

/// What an engine searches with. A clone shares the memory.
#[derive(Debug, Clone)]
pub(in crate::engine) struct Tools {
    pub(in crate::engine) kernel: AnyKernel,
    pub(in crate::engine) network: Arc<Network>,
    pub(in crate::engine) forecaster: Arc<Forecaster>,
    pub(in crate::engine) table: Table,
}

/// It owns all its parts, so a helper may still be leaving when the next search begins.
pub(in crate::engine) struct Job {
    pub(in crate::engine::search) tools: Tools,
    pub(in crate::engine) budget: Budget,
    pub(super) crew: Crew,
    notebook: Option<Notebook>,
    helpers_panic: Mutex<Option<Box<dyn Any + Send>>>,
}

impl Job {
    pub(in crate::engine) fn new(tools: Tools, budget: Budget, threads: usize) -> Self {
        let crew = Crew::new(threads);
        Self { tools, budget, crew, notebook: None, helpers_panic: Mutex::default() }
    }

    pub(in crate::engine) fn with_notebook(self, notebook: Option<Notebook>) -> Self {
        Self { notebook, ..self }
    }

    /// Searches on this thread, with any that [`help`](Self::help). Returns the best moves, best first.
    pub(in crate::engine) fn lead(
        &self,
        request: &Request,
        bookmark: &mut Bookmark,
        caches: &mut Caches,
        progress: Progress<'_>,
    ) -> Vec<Variation> {
        self.preside(|| {
            dispatch!(self.tools.kernel, kernel => {
                Root::new(self.searcher(kernel, caches, 0), request, bookmark, progress).deepen()
            })
        })
    }

    /// Does the leader's `work`, and then sends the helpers home.
    pub(in crate::engine) fn preside<T>(&self, work: impl FnOnce() -> T) -> T {
        let _release_helpers = CloseOnDrop(&self.budget);
        let result = work();
        if let Some(cause) = lock(&self.helpers_panic).take() {
            panic::resume_unwind(cause);
        }
        result
    }

    /// Helps until the search is over.
    pub(super) fn help(&self, thread: usize, caches: &mut Caches) {
        self.guard(|| dispatch!(self.tools.kernel, kernel => self.searcher(kernel, caches, thread).serve()));
    }

    /// Others may be waiting for a helper's move, so its panic ends the search and goes to the leader.
    fn guard(&self, work: impl FnOnce()) {
        if let Err(cause) = panic::catch_unwind(AssertUnwindSafe(work)) {
            *lock(&self.helpers_panic) = Some(cause);
            self.budget.close();
        }
    }

    pub(in crate::engine::search) fn searcher<'a, K: Kernel>(
        &'a self,
        kernel: K,
        caches: &'a mut Caches,
        thread: usize,
    ) -> Searcher<'a, K> {
        let Self { tools: Tools { network, forecaster, table, .. }, budget, crew, .. } = self;
        let notebook = self.notebook.as_ref();
        let shared = Shared { network, forecaster, table, budget, crew, notebook };
        Searcher::new(kernel, shared, caches, thread)
    }
}

/// Ends the helpers' work even if the caller's progress function panics.
struct CloseOnDrop<'a>(&'a Budget);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use reversi_core::Position;

    use super::*;
    use crate::engine::reach::Confidence;
    use crate::goal::Goal;
    use crate::{Engine, Limits};

    #[test]
    #[should_panic(expected = "a helper's fault")]
    fn a_helpers_panic_ends_an_endless_search_and_reaches_the_caller() {
        let engine = Engine::builder().table_megabytes(1).build().unwrap();
        let job = Job::new(engine.tools, Budget::start(&Limits::solve(), 60), 2);
        let request = Request {
            board: Position::START.into(),
            squares: Position::START.legal_squares().bits(),
            max_depth: 60,
            best_moves: 1,
            goal: Goal::Margin,
            may_be_cut_short: false,
            confidence: Confidence::USUAL,
            last_pass: Confidence::CERTAIN,
        };
        std::thread::scope(|scope| {
            scope.spawn(|| {
                job.guard(|| {
                    let point = job.crew.await_work(1, None, || false).unwrap();
                    point.take_move();
                    panic!("a helper's fault");
                });
            });
            job.lead(&request, &mut Bookmark::default(), &mut Caches::new(), None);
        });
    }
}
