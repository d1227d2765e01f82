//! The search above the last few moves, for the midgame and the ending alike.
//!
//! Nearly all work is done by null-window searches, which answer whether a position is worth more
//! than `alpha`. They fail soft: a result above `alpha` is a lower bound, any other an upper bound.

mod history;
mod horizon;
mod noting;
mod null_window;
mod ordering;
mod principal;
mod probcut;
mod proofs;
mod question;
mod root;
mod scouting;
mod threads;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use reversi_core::kernel::Kernel;

pub(super) use root::{Bookmark, Progress, Request};
pub(super) use threads::{Job, Pool, Tools};

use super::budget::Budget;
use super::caches::Caches;
use super::endgame::Solver;
use super::evaluations::Key;
use super::forecast::Forecaster;
use super::network::Network;
use super::node::Node;
use super::notebook::Notebook;
use super::table::Table;
use super::value::Value;
use history::History;
use threads::{Crew, SplitPoint};

/// The limits are checked after at most this many nodes, which take well under a millisecond.
const MOST_NODES_PER_CHECK: u64 = 512;

/// The search was cut short, by a limit or because another thread made it needless.
#[derive(Debug)]
struct Interrupted;

type Searched<T> = Result<T, Interrupted>;

/// No code panics while it holds one of the search's locks, so poison means nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the threads of a search have in common.
#[derive(Clone, Copy)]
struct Shared<'a> {
    network: &'a Network,
    forecaster: &'a Forecaster,
    table: &'a Table,
    budget: &'a Budget,
    crew: &'a Crew,
    /// If the search is kept in a proof.
    notebook: Option<&'a Notebook>,
}

/// One thread of a search.
struct Searcher<'a, K> {
    kernel: K,
    shared: Shared<'a>,
    /// Also holds the count of nodes that are not yet charged to the budget.
    solver: Solver<'a, K>,
    /// Starts small, because the first nodes can be slow: each may touch a new page of the table.
    nodes_per_check: u64,
    history: History,
    thread: usize,
    /// The innermost split point that this thread is working for.
    split: Option<Arc<SplitPoint>>,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    fn new(kernel: K, shared: Shared<'a>, caches: &'a mut Caches, thread: usize) -> Self {
        Self {
            kernel,
            shared,
            solver: Solver::new(kernel, shared.forecaster, caches),
            nodes_per_check: 0,
            history: History::new(),
            thread,
            split: None,
        }
    }

    /// Counts a node, and tells whether to go on.
    #[inline(always)]
    fn visit(&mut self) -> Searched<()> {
        self.solver.nodes += 1;
        if self.solver.nodes >= self.nodes_per_check {
            self.nodes_per_check = MOST_NODES_PER_CHECK.min(self.nodes_per_check + 4);
            self.charge_nodes();
        }
        self.check_interruption()
    }

    #[inline(always)]
    fn check_interruption(&self) -> Searched<()> {
        let needless = self.split.as_deref().is_some_and(SplitPoint::is_cut_off);
        if needless || self.shared.budget.is_spent() { Err(Interrupted) } else { Ok(()) }
    }

    /// The nodes so far, but for those that other threads have yet to charge.
    fn nodes(&self) -> u64 {
        self.shared.budget.nodes() + self.solver.nodes
    }

    fn charge_nodes(&mut self) {
        let nodes = std::mem::take(&mut self.solver.nodes);
        #[cfg(any(test, feature = "simulator"))]
        self.shared.crew.spend(self.thread, nodes);
        self.shared.budget.charge(nodes);
    }

    /// The value of a node without looking ahead, except through a forced pass.
    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> Value {
        if let Some(known) = node.evaluation {
            return known;
        }
        let key = Key::of(node.board);
        self.recall(key).unwrap_or_else(
            #[inline(always)]
            || self.evaluate_afresh(node, key),
        )
    }

    /// Counts an evaluation, and gives it if the thread still has it.
    #[inline(always)]
    fn recall(&mut self, key: Key) -> Option<Value> {
        self.solver.nodes += 1;
        self.solver.caches.evaluations.get(key)
    }

    #[inline(always)]
    fn evaluate_afresh(&mut self, node: &Node, key: Key) -> Value {
        let value = node.evaluate(self.kernel, self.shared.network);
        self.solver.caches.evaluations.set(key, value);
        value
    }
}
