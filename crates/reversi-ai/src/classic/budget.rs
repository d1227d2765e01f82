//! Keeping a simple search within its limits.

use std::time::Duration;

use reversi_core::Position;

use crate::stopwatch::Stopwatch;
use crate::{Clock, Limits};

/// Reading the time costs more than visiting a position, so it is done once in this many.
const NODES_PER_CHECK: u64 = 256;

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
        let share = limits.clock.map(|clock| even_share(clock, position));
        let time = share.into_iter().chain(limits.move_time).min();
        Self { limits, time, stopwatch: Stopwatch::start(), nodes: 0 }
    }

    /// Pays for one position.
    pub(super) fn visit(&mut self) -> Result<(), Exhausted> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) && self.is_spent() {
            Err(Exhausted)
        } else {
            Ok(())
        }
    }

    fn is_spent(&self) -> bool {
        self.limits.is_stopped()
            || self.limits.nodes.is_some_and(|most| self.nodes >= most)
            || self.time.is_some_and(|most| self.stopwatch.elapsed_searching(self.nodes) >= most)
    }
}

/// The clock's time divided among the moves that it has to last, with one share kept in reserve.
fn even_share(clock: Clock, position: Position) -> Duration {
    let moves = clock.moves_to_go().unwrap_or(position.empty_squares().len().div_ceil(2));
    let share = |time: Duration, moves: u32| time / moves.saturating_add(1);
    let in_overtime = clock.overtime().map(|(period, moves)| share(period, moves));
    share(clock.remaining(), moves).max(in_overtime.unwrap_or_default())
}
