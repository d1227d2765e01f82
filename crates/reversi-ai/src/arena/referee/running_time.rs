//! Time that does not pass while the program is suspended, as by Ctrl-Z or a sleeping laptop.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::stopwatch::Stopwatch;

/// A thread looks at the time this often, since a player gives no sign of life while it thinks.
const HEARTBEAT: Duration = Duration::from_millis(50);
/// After a longer gap between two looks, the program was not running.
const LONGEST_GAP: Duration = Duration::from_millis(250);

pub(super) struct RunningTime {
    count: Arc<Mutex<Count>>,
    /// Dropping it ends the thread. Where there can be none, all time counts.
    heartbeat: Option<Sender<()>>,
}

struct Count {
    since_start: Stopwatch,
    last_look: Duration,
    suspended: Duration,
}

impl RunningTime {
    pub(super) fn start() -> Self {
        let (last_look, suspended) = Default::default();
        let count = Count { since_start: Stopwatch::start(), last_look, suspended };
        let count = Arc::new(Mutex::new(count));
        let (heartbeat, ended) = mpsc::channel();
        let shared = Arc::clone(&count);
        let beating = thread::Builder::new().spawn(move || {
            while ended.recv_timeout(HEARTBEAT) == Err(RecvTimeoutError::Timeout) {
                look(&shared, LONGEST_GAP);
            }
        });
        Self { count, heartbeat: beating.is_ok().then_some(heartbeat) }
    }

    pub(super) fn elapsed(&self) -> Duration {
        look(&self.count, if self.heartbeat.is_some() { LONGEST_GAP } else { Duration::MAX })
    }
}

/// The running time so far.
fn look(count: &Mutex<Count>, longest_gap: Duration) -> Duration {
    let mut count = count.lock().unwrap_or_else(PoisonError::into_inner);
    let now = count.since_start.elapsed().max(count.last_look);
    let gap = now - count.last_look;
    if gap > longest_gap {
        count.suspended += gap;
    }
    count.last_look = now;
    now - count.suspended
}
