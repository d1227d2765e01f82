//! How a long solve is getting on: in the bar on a terminal, and otherwise in a line now and then.

use std::fmt::Write;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{FormattedDuration, HumanDuration, ProgressBar, ProgressState};
use reversi_ai::Report;
use reversi_ai::proof::Bounds;
use reversi_core::Position;

use super::NODES_PER_SECOND;
use super::asking::Problem;
use super::keeping::Keeper;
use super::output::best_so_far;
use crate::progress;

/// A proof evaluates less than the passes before it, and so visits more nodes a second.
const PROOFS_PACE: f64 = 1.15;
/// A shorter search spends much of its time touching memory or reading a file, and shows no pace.
const NODES_TO_SHOW_PACE: u64 = 5_000_000;

/// An estimate that is proven wrong stays in the bar no longer than this.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

pub struct Status {
    pub bar: ProgressBar,
    current: Arc<Current>,
    threads: usize,
    watching: Once,
}

/// What the bar and the log draw on.
struct Current {
    keeper: Arc<Keeper>,
    /// The hard one that is under way.
    search: Mutex<Option<Search>>,
    interval: Duration,
    last_line: Mutex<Instant>,
}

struct Search {
    number: u64,
    position: Position,
    /// In words, and its score.
    best_so_far: (String, f64),
    /// When the proof is expected to be complete.
    end: Option<Instant>,
}

impl Status {
    /// A log gets a line after each `interval`.
    pub fn new(keeper: Arc<Keeper>, threads: usize, interval: Duration) -> Self {
        let bar = progress::bar(None, "positions");
        let last_line = Mutex::new(Instant::now());
        let current = Arc::new(Current { keeper, search: Mutex::default(), interval, last_line });
        let shown = current.clone();
        let draw = move |_: &ProgressState, line: &mut dyn Write| {
            let outlook = lock(&shown.search).as_ref().map(|search| shown.outlook(search));
            let _ = line.write_str(&outlook.unwrap_or_default());
        };
        bar.set_style(bar.style().with_key("outlook", draw));
        Self { bar, current, threads, watching: Once::new() }
    }

    pub fn follow(&self, problem: &Problem, report: &Report) {
        let pace = match report.nodes() {
            ..NODES_TO_SHOW_PACE => NODES_PER_SECOND * self.threads as f64,
            nodes => PROOFS_PACE * nodes as f64 / report.elapsed().as_secs_f64(),
        };
        let left = |nodes| Duration::try_from_secs_f64(nodes as f64 / pace).ok();
        let end = report.nodes_left().and_then(|nodes| Instant::now().checked_add(left(nodes)?));
        let (number, position) = (problem.pick.number(), problem.position());
        let best_so_far = best_so_far(problem, report);
        self.bar.set_message(best_so_far.clone());
        let best_so_far = (best_so_far, report.score().discs());
        *lock(&self.current.search) = Some(Search { number, position, best_so_far, end });
        self.watch();
    }

    /// Counts the position with this `number`, or a bad line.
    pub fn finish(&self, number: Option<u64>) {
        let ended = lock(&self.current.search).take_if(|search| Some(search.number) == number);
        if ended.is_some() {
            self.bar.set_message("");
        }
        self.bar.inc(1);
        self.current.log_if_due(&self.bar);
    }

    /// A hard search may report nothing for hours, so it is watched by a thread. That begins late: under
    /// a cap on memory, it might take the room that the table needs.
    fn watch(&self) {
        self.watching.call_once(|| {
            let (bar, current) = (self.bar.downgrade(), self.current.clone());
            let _ = thread::Builder::new().spawn(move || {
                while let Some(pause) = bar.upgrade().map(|bar| current.refresh(&bar)) {
                    thread::sleep(pause.min(LONGEST_PAUSE));
                }
            });
        });
    }
}

impl Current {
    /// Returns the time until the log's next line.
    fn refresh(&self, bar: &ProgressBar) -> Duration {
        let is_refuted = lock(&self.search).as_ref().is_some_and(|it| self.estimate(it).is_none());
        if is_refuted {
            bar.set_message("");
        }
        self.log_if_due(bar)
    }

    /// The best move so far, unless its score has since been proven wrong.
    fn estimate<'a>(&self, search: &'a Search) -> Option<&'a str> {
        let (bounds, (words, discs)) =
            (self.keeper.proof().bounds(search.position), &search.best_so_far);
        (f64::from(bounds.lower())..=f64::from(bounds.upper())).contains(discs).then_some(words)
    }

    /// Also warns if the work cannot be saved. Returns the time until the next line.
    fn log_if_due(&self, bar: &ProgressBar) -> Duration {
        let mut last_line = lock(&self.last_line);
        if let Some(left) = self.interval.checked_sub(last_line.elapsed()) {
            return left;
        }
        *last_line = Instant::now();
        if let Err(error) = self.keeper.save() {
            progress::print_notice(bar, format_args!("warning: {error:#}"));
        }
        if bar.is_hidden() {
            progress::print_notice(bar, self.log_line(bar));
        }
        self.interval
    }

    fn log_line(&self, bar: &ProgressBar) -> String {
        let (time, done) = (FormattedDuration(bar.elapsed()), bar.position());
        match &*lock(&self.search) {
            Some(search) => {
                let outlook = self.outlook(search);
                let estimate =
                    self.estimate(search).map(|it| format!("; {it}")).unwrap_or_default();
                format!("{time} position {}{outlook}{estimate}", search.number)
            }
            None => format!("{time} {done} positions done"),
        }
    }

    /// The proven bounds and the time left.
    fn outlook(&self, &Search { position, end, .. }: &Search) -> String {
        let proof = self.keeper.proof();
        let proven = match (proof.bounds(position), proof.best_move(position)) {
            (Bounds::ANY, _) => ", no bound proven".to_owned(),
            (bounds, Some(best)) => format!(", proven {bounds} with {best}"),
            (bounds, None) => format!(", proven {bounds}"),
        };
        let left = match end.map(|end| end.saturating_duration_since(Instant::now())) {
            None => String::new(),
            Some(Duration::ZERO) => ", longer than forecast".to_owned(),
            Some(left) => {
                format!(", about {} left", HumanDuration(left.max(Duration::from_secs(1))))
            }
        };
        proven + &left
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
