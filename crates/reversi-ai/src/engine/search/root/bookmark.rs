//! How far a search has come, so that another can go on with it.

use std::time::Duration;

use super::RootMove;
use crate::Variation;
use crate::engine::clock::Trend;

/// The default is that of a search that has not begun.
#[derive(Default)]
pub(in crate::engine) struct Bookmark {
    pub(super) moves: Vec<RootMove>,
    pub(super) place: Place,
    /// For a search that has not begun: the leaders after some earlier one's last pass.
    pub(in crate::engine) recalled: Vec<Variation>,
}

#[derive(Default)]
pub(super) struct Place {
    /// Those that are finished or skipped.
    pub(super) iterations: usize,
    /// The leading moves that the current iteration has valued.
    pub(super) leaders: usize,
    /// The answer from before the current iteration, if several moves are wanted.
    pub(super) unspoiled: Option<Vec<Variation>>,
    /// Whether the wanted moves are known to be the best, with exact values.
    pub(super) solved: bool,
    /// No other move leads to a wipe-out within so many plies.
    pub(super) plies_proven: u32,
    /// Whether the best-first steps to a lopsided margin were begun. They keep no place of their own, so
    /// if they began anew in each short slice, they might never end.
    pub(super) has_stepped: bool,
    pub(super) trend: Trend,
    /// What the earlier parts of the search took.
    pub(super) nodes: u64,
    pub(super) elapsed: Duration,
}

impl Place {
    pub(super) fn finish_iteration(&mut self) {
        self.skip_iteration();
        self.unspoiled = None;
    }

    pub(super) fn skip_iteration(&mut self) {
        self.iterations += 1;
        self.leaders = 0;
    }
}
