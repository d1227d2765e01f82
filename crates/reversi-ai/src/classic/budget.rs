//! Keeping a simple search within its limits.

use std::time::Duration;

use reversi_core::Position;

use crate::Limits;
use crate::stopwatch::Stopwatch;

/// However few nodes are allowed, so many may be visited.
const LEAST_NODES: u64 = 256;

/// A limit was met, and the search in progress is void.
#[derive(Debug)]
pub(super) struct Exhausted;

/// What a search has spent, and what it may.
#[derive(Debug)]
pub(super) struct Budget<'a> {
    limits: &'a Limits,
    time: Option<Duration>,
    stopwatch: Stopwatch,
    nodes: u64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limits: &'a Limits, position: Position) -> Self {
        Self {
            limits,
            time: limits.time_for_move(position),
            stopwatch: Stopwatch::start(),
            nodes: 0,
        }
    }

    /// Pays for one position. The time is read for each, since an evaluator may be slow.
    pub(super) fn visit(&mut self) -> Result<(), Exhausted> {
        self.nodes += 1;
        if self.is_spent() { Err(Exhausted) } else { Ok(()) }
    }

    fn is_spent(&self) -> bool {
        self.limits.is_stopped()
            || self.limits.nodes.is_some_and(|most| self.nodes >= most.max(LEAST_NODES))
            || self.time.is_some_and(|most| self.stopwatch.elapsed_searching(self.nodes) >= most)
    }
}
