//! How the threads of one search find work.
//!
//! Each thread has a queue of the split points that it owns, and shows the size of the largest that
//! has a move to spare. An idle thread reads those sizes and locks only the best queue. If there is
//! nothing, it watches one counter until another offer is made.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{hint, iter, thread};

#[cfg(any(test, feature = "simulator"))]
use super::lockstep::Lockstep;
use super::split_point::SplitPoint;
use crate::engine::budget::Padded;
use crate::engine::search::lock;

#[derive(Default)]
struct WorkQueue {
    /// Outermost first.
    points: Mutex<Vec<Arc<SplitPoint>>>,
    /// Zero for nothing. It may promise too much, until a visitor corrects it.
    on_offer: AtomicU64,
}

impl WorkQueue {
    /// Runs `visit` on the split points, and puts the size on offer right.
    fn open<R>(&self, visit: impl FnOnce(&mut Vec<Arc<SplitPoint>>) -> R) -> R {
        let mut points = lock(&self.points);
        let result = visit(&mut points);
        let largest = points.iter().find(|point| point.has_work());
        self.on_offer.store(largest.map_or(0, |point| point.size), Relaxed);
        result
    }
}

pub(in crate::engine::search) struct Crew {
    queues: Vec<Padded<WorkQueue>>,
    /// The threads that are looking for work.
    idle: Padded<AtomicUsize>,
    offers_made: Padded<AtomicU64>,
    #[cfg(any(test, feature = "simulator"))]
    pub(super) lockstep: Option<Lockstep>,
}

impl Crew {
    pub(super) fn new(threads: usize) -> Self {
        let queues = iter::repeat_with(Padded::default).take(threads).collect();
        Self {
            queues,
            idle: Padded::default(),
            offers_made: Padded::default(),
            #[cfg(any(test, feature = "simulator"))]
            lockstep: None,
        }
    }

    #[inline(always)]
    pub(super) fn threads(&self) -> usize {
        self.queues.len()
    }

    #[inline(always)]
    pub(super) fn has_idle(&self) -> bool {
        self.idle.0.load(Relaxed) > 0
    }

    /// Advances a thread's virtual time, if the search is simulated.
    #[cfg(any(test, feature = "simulator"))]
    pub(in crate::engine::search) fn spend(&self, thread: usize, nodes: u64) {
        self.lockstep.iter().for_each(|lockstep| lockstep.spend(thread, nodes));
    }

    pub(super) fn offer(&self, thread: usize, point: &Arc<SplitPoint>) {
        self.queues[thread].0.open(|points| points.push(Arc::clone(point)));
        self.offers_made.0.fetch_add(1, Release);
    }

    /// Takes back the thread's latest offer.
    pub(super) fn withdraw(&self, thread: usize) {
        let withdrawn = self.queues[thread].0.open(Vec::pop);
        debug_assert!(withdrawn.is_some(), "nothing was on offer");
    }

    /// A large split point with a move to spare, among those beneath `ancestor` if one is given.
    fn find_work(&self, ancestor: Option<&SplitPoint>) -> Option<Arc<SplitPoint>> {
        let is_eligible = |point: &&Arc<SplitPoint>| {
            point.has_work() && ancestor.is_none_or(|ancestor| point.is_beneath(ancestor))
        };
        let mut last_tried = (u64::MAX, usize::MAX);
        loop {
            let sizes = self.queues.iter().map(|queue| queue.0.on_offer.load(Relaxed)).zip(0..);
            last_tried = sizes.filter(|&size| size.0 > 0 && size < last_tried).max()?;
            let queue = &self.queues[last_tried.1].0;
            if let Some(point) = queue.open(|points| points.iter().find(is_eligible).cloned()) {
                return Some(point);
            }
        }
    }

    /// Counts as idle until there is work, or no more need for any.
    #[cfg_attr(not(any(test, feature = "simulator")), expect(unused_variables))]
    pub(super) fn await_work(
        &self,
        thread: usize,
        ancestor: Option<&SplitPoint>,
        is_done: impl Fn() -> bool,
    ) -> Option<Arc<SplitPoint>> {
        self.idle.0.fetch_add(1, Relaxed);
        let mut offers_seen = None;
        let work = (0..).take_while(|_| !is_done()).find_map(|idle_rounds| {
            let offers = Some(self.offers_made.0.load(Acquire));
            if std::mem::replace(&mut offers_seen, offers) != offers {
                return self.find_work(ancestor);
            }
            #[cfg(any(test, feature = "simulator"))]
            if let Some(lockstep) = &self.lockstep {
                lockstep.pause(thread);
                return None;
            }
            pause(idle_rounds);
            None
        });
        self.idle.0.fetch_sub(1, Relaxed);
        work
    }
}

/// Waits a little: at first on the processor, since work is usually microseconds away, and then off
/// it, since other programs may want the core.
fn pause(idle_rounds: u64) {
    match idle_rounds {
        0..32 => (0..16).for_each(|_| hint::spin_loop()),
        32..4096 => thread::yield_now(),
        _ => thread::sleep(Duration::from_micros(50)),
    }
}
