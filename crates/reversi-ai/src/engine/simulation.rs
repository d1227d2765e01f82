//! A search on more threads than the machine has cores.

use reversi_core::Position;

use super::search::Job;
use super::{Engine, finished, report};
use crate::{Limits, Report};

impl Engine {
    /// A search on so many `threads` in virtual time, and that time in nodes. It needs the feature
    /// `simulator`, and is for benchmarks.
    pub fn simulate(
        &mut self,
        position: Position,
        limits: &Limits,
        threads: usize,
    ) -> (Report, u64) {
        if let Some(report) = finished(position, limits) {
            return (report, 1);
        }
        let (budget, viewpoint, request, _) = self.prepare(position, limits, false);
        let mut job = Job::new(self.tools.clone(), budget, threads);
        let (best, time) = job.simulate(&request);
        (report(viewpoint.restore(best, limits.best_moves), None, &job.budget), time)
    }
}
