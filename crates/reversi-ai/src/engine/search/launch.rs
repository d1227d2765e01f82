//! What a search is asked, and the threads that answer.

use std::thread;

use reversi_core::kernel::{Board, Kernel};

use super::parallel::Crew;
use super::root::Root;
use super::{Searcher, Shared};
use crate::Variation;
use crate::engine::budget::Budget;
use crate::engine::endgame::Cache;
use crate::engine::network::Network;
use crate::engine::table::Table;
use crate::engine::value::Confidence;
use crate::resources::offer_threads;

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
