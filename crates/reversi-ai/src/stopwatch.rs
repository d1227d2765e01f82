//! Elapsed time, also where there is no clock.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// In bare WebAssembly, asking for the time panics.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// What a node is taken to cost where there is no clock, so that time limits still end a search.
const NANOSECONDS_PER_NODE: u64 = 100;

static HOST_CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

/// Gives searches a clock on `wasm32-unknown-unknown`, which has none: `now` tells the time since any
/// fixed moment. Only the first call counts, and on other targets none does.
pub fn set_clock(now: fn() -> Duration) {
    let _ = HOST_CLOCK.set(now);
}

/// Measures the time since its start.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Stopwatch {
    System(Instant),
    Host { now: fn() -> Duration, start: Duration },
    Missing,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        if HAS_CLOCK {
            Self::System(Instant::now())
        } else {
            HOST_CLOCK.get().map_or(Self::Missing, |&now| Self::Host { now, start: now() })
        }
    }

    /// Zero where there is no clock.
    pub(crate) fn elapsed(self) -> Duration {
        self.elapsed_searching(0)
    }

    /// Where there is no clock, a guess from the nodes searched.
    pub(crate) fn elapsed_searching(self, nodes: u64) -> Duration {
        match self {
            Self::System(start) => start.elapsed(),
            Self::Host { now, start } => now().saturating_sub(start),
            Self::Missing => Duration::from_nanos(nodes.saturating_mul(NANOSECONDS_PER_NODE)),
        }
    }
}
