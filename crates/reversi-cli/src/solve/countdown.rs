//! How long the proof of a large ending has yet to run.

use std::fmt::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressState};
use reversi_ai::Report;

/// A proof evaluates less than the passes before it, and so visits more nodes a second.
const PROOFS_PACE: f64 = 1.5;

/// Holds the time at which the proof is expected to end.
#[derive(Clone, Default)]
pub struct Countdown(Arc<Mutex<Option<Instant>>>);

impl Countdown {
    pub fn show_on(bar: &ProgressBar) -> Self {
        let countdown = Self::default();
        let shown = countdown.clone();
        let draw = move |_: &ProgressState, line: &mut dyn Write| {
            let left = shown.end().map(|end| end.saturating_duration_since(Instant::now()));
            let _ = line.write_str(&left.map(words).unwrap_or_default());
        };
        bar.set_style(bar.style().with_key("countdown", draw));
        countdown
    }

    pub fn follow(&self, report: &Report) {
        let times_as_long = |left| left as f64 / report.nodes().max(1) as f64 / PROOFS_PACE;
        *self.end() = report.nodes_left().and_then(|left| {
            let seconds = report.elapsed().as_secs_f64() * times_as_long(left);
            Instant::now().checked_add(Duration::try_from_secs_f64(seconds).ok()?)
        });
    }

    pub fn clear(&self) {
        *self.end() = None;
    }

    fn end(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn words(left: Duration) -> String {
    match left {
        Duration::ZERO => ", longer than forecast".to_owned(),
        _ => format!(", about {} left", HumanDuration(left.max(Duration::from_secs(1)))),
    }
}
