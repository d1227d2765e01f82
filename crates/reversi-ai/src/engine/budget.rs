//! When a search must stop.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use super::clock::Allowance;
use crate::Limits;
use crate::stopwatch::Stopwatch;

/// The limits of one search, and what all its threads have spent.
#[derive(Debug)]
pub(super) struct Budget {
    limits: Limits,
    allowance: Option<Allowance>,
    stopwatch: Stopwatch,
    nodes: AtomicU64,
    spent: Padded<AtomicBool>,
    /// While it is set, only the signal ends the search.
    on_credit: AtomicBool,
}

/// Keeps a value that every node reads off the cache lines that threads write to.
#[derive(Debug, Default)]
#[repr(align(128))]
pub(super) struct Padded<T>(pub(super) T);

impl Budget {
    pub(super) fn start(limits: &Limits, empties: u32) -> Self {
        Self {
            limits: limits.clone(),
            allowance: Allowance::new(limits, empties),
            stopwatch: Stopwatch::start(),
            nodes: AtomicU64::new(0),
            spent: Padded::default(),
            on_credit: AtomicBool::new(false),
        }
    }

    /// Lifts the limits of time and nodes, or puts them back.
    pub(super) fn set_credit(&self, on_credit: bool) {
        self.on_credit.store(on_credit, Relaxed);
    }

    pub(super) fn allowance(&self) -> Option<Allowance> {
        self.allowance
    }

    /// A generous guess at how many entries the search will store in the table.
    pub(super) fn expected_entries(&self, empties: u32, depth: u32) -> u64 {
        // A table that grew between the parts of a search would lose their entries.
        if self.limits.resumes {
            return u64::MAX;
        }
        let bits =
            if depth == empties { (empties * 9 / 8).saturating_sub(9) } else { 4 + depth * 3 / 4 };
        let by_size = (self.limits.best_moves.clamp(1, 8) as u64) << bits.min(40);
        // A clock's searches are alike, and each needs the entries of the last few.
        let by_time =
            self.allowance.map_or(u64::MAX, |time| time.hard.as_micros().min(1 << 40) as u64);
        by_size.min(by_time).min(self.limits.nodes.unwrap_or(u64::MAX))
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.stopwatch.elapsed_searching(self.nodes())
    }

    /// Counts a thread's latest nodes, and checks every limit.
    pub(super) fn charge(&self, nodes: u64) {
        let total = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        let is_used_up = self.limits.nodes.is_some_and(|most| total >= most)
            || self.allowance.is_some_and(|time| self.elapsed() >= time.hard);
        if self.limits.is_stopped() || is_used_up && !self.on_credit.load(Relaxed) {
            self.close();
        }
    }

    /// Ends the search on all threads.
    pub(super) fn close(&self) {
        self.spent.0.store(true, Relaxed);
    }

    #[inline(always)]
    pub(super) fn is_spent(&self) -> bool {
        self.spent.0.load(Relaxed)
    }

    /// Whether to begin another iteration, of a move that deserves `urgency` times the usual time and
    /// has had some of it `earlier`.
    pub(super) fn allows_more(&self, urgency: f64, earlier: Duration) -> bool {
        let has_left = |time: Allowance| time.has_left(self.elapsed(), earlier, urgency);
        !self.is_spent() && (self.on_credit.load(Relaxed) || self.allowance.is_none_or(has_left))
    }
}
