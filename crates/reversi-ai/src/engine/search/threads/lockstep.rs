//! Virtual time, to show how a search would run on more cores than there are.
//!
//! Each thread has a clock that counts its nodes, and only the one that is furthest behind runs. So
//! the result is the same on every run. It shows idle time and needless nodes, but not what threads
//! cost each other in memory and cache.

use std::iter;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, PoisonError};

use super::Job;
use crate::Variation;
use crate::engine::caches::Caches;
use crate::engine::search::{Bookmark, Request, lock};

/// The nodes that an idle thread lets pass between its looks for work.
const PAUSE: u64 = 250;
/// Taking a move from another thread costs as much as this many nodes: about five microseconds.
const HAND_OVER: u64 = 100;

pub(super) struct Lockstep {
    clocks: Mutex<Vec<u64>>,
    turns: Vec<Condvar>,
}

impl Lockstep {
    fn new(threads: usize) -> Self {
        let turns = iter::repeat_with(Condvar::new).take(threads).collect();
        Self { clocks: Mutex::new(vec![0; threads]), turns }
    }

    /// Advances a thread's clock, and waits until no other is behind it.
    pub(super) fn spend(&self, thread: usize, nodes: u64) {
        let mut clocks = lock(&self.clocks);
        clocks[thread] += nodes;
        self.turns[furthest_behind(&clocks)].notify_one();
        let waited =
            self.turns[thread].wait_while(clocks, |clocks| furthest_behind(clocks) != thread);
        drop(waited.unwrap_or_else(PoisonError::into_inner));
    }

    pub(super) fn pause(&self, thread: usize) {
        self.spend(thread, PAUSE);
    }

    pub(super) fn take_over(&self, thread: usize) {
        lock(&self.clocks)[thread] += HAND_OVER;
    }

    /// Lets the others run on without this thread, and returns its time.
    fn leave(&self, thread: usize) -> u64 {
        let mut clocks = lock(&self.clocks);
        let time = std::mem::replace(&mut clocks[thread], u64::MAX);
        self.turns[furthest_behind(&clocks)].notify_one();
        time
    }
}

impl Job {
    /// Like [`lead`](Self::lead), with helpers in [virtual time](Lockstep). Also returns that time.
    pub(in crate::engine) fn simulate(&mut self, request: &Request) -> (Vec<Variation>, u64) {
        let threads = self.crew.threads();
        self.crew.lockstep = Some(Lockstep::new(threads));
        let job = &*self;
        let leave =
            |thread| job.crew.lockstep.as_ref().map_or(0, |lockstep| lockstep.leave(thread));
        std::thread::scope(|scope| {
            for thread in 1..threads {
                scope.spawn(move || {
                    job.help(thread, &mut Caches::new());
                    leave(thread)
                });
            }
            let lead = || job.lead(request, &mut Bookmark::default(), &mut Caches::new(), None);
            let (best, time) = (panic::catch_unwind(AssertUnwindSafe(lead)), leave(0));
            (best.unwrap_or_else(|cause| panic::resume_unwind(cause)), time)
        })
    }
}

fn furthest_behind(clocks: &[u64]) -> usize {
    (0..clocks.len()).min_by_key(|&thread| clocks[thread]).unwrap_or(0)
}
