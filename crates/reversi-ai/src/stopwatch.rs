//! Elapsed time, also where there is no clock.

use std::time::{Duration, Instant};

/// In bare WebAssembly, asking for the time panics.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// What a node is taken to cost where there is no clock, so that time limits still end a search.
const NANOSECONDS_PER_NODE: u64 = 100;

/// Measures the time since its start.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(HAS_CLOCK.then(Instant::now))
    }

    /// Zero where there is no clock.
    pub(crate) fn elapsed(self) -> Duration {
        self.elapsed_searching(0)
    }

    /// Where there is no clock, a guess from the nodes searched.
    pub(crate) fn elapsed_searching(self, nodes: u64) -> Duration {
        match self.0 {
            Some(start) => start.elapsed(),
            None => Duration::from_nanos(nodes.saturating_mul(NANOSECONDS_PER_NODE)),
        }
    }
}
