//! The threads that help an engine. They start when first needed, sleep between searches, and end
//! with the engine.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::job::Job;
use crate::engine::caches::Caches;
use crate::resources::affordable_threads;

#[derive(Debug)]
pub(in crate::engine) struct Pool {
    /// The caller's included.
    threads: usize,
    helpers: Option<Vec<Sender<Arc<Job>>>>,
}

impl Pool {
    pub(in crate::engine) fn new(threads: usize) -> Self {
        Self { threads, helpers: None }
    }

    pub(in crate::engine) fn threads(&self) -> usize {
        self.threads
    }

    /// Nobody waits for a helper to come or to leave, so one that is late or missing costs nothing.
    pub(in crate::engine) fn call(&mut self, job: &Arc<Job>) {
        let start = || (1..=affordable_threads(self.threads - 1)).map_while(start_helper).collect();
        for helper in self.helpers.get_or_insert_with(start) {
            let _ = helper.send(Arc::clone(job));
        }
    }
}

/// `None` if the system refuses the thread.
fn start_helper(number: usize) -> Option<Sender<Arc<Job>>> {
    let (sender, jobs) = mpsc::channel::<Arc<Job>>();
    let serve = move || {
        let mut caches = Caches::new();
        jobs.into_iter().for_each(|job| job.help(number, &mut caches));
    };
    thread::Builder::new().spawn(serve).ok().map(|_| sender)
}
