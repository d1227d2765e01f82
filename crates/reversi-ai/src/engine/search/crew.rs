//! How the threads of one search find work.
//!
//! Each thread has a desk with the split points that it owns, and a sign with the size of the largest
//! that has a move to spare. An idle thread reads the signs and locks only the best desk. If there is
//! nothing, it watches one counter until another offer is made.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{hint, iter, thread};

use super::lock;
use super::lockstep::Lockstep;
use super::split_point::SplitPoint;
use crate::engine::budget::Padded;

#[derive(Default)]
struct Desk {
    /// Outermost first.
    points: Mutex<Vec<Arc<SplitPoint>>>,
    /// Zero for nothing. It may promise too much, until a visitor corrects it.
    sign: AtomicU64,
}

impl Desk {
    /// Runs `visit` on the split points, and puts the sign right.
    fn open<R>(&self, visit: impl FnOnce(&mut Vec<Arc<SplitPoint>>) -> R) -> R {
        let mut points = lock(&self.points);
        let result = visit(&mut points);
        let largest = points.iter().find(|point| point.has_work());
        self.sign.store(largest.map_or(0, |point| point.size), Relaxed);
        result
    }
}

pub(super) struct Crew {
    desks: Vec<Padded<Desk>>,
    /// The threads that are looking for work.
    idle: Padded<AtomicUsize>,
    offers_made: Padded<AtomicU64>,
    pub(super) lockstep: Option<Lockstep>,
}

impl Crew {
    pub(super) fn new(threads: usize) -> Self {
        let desks = iter::repeat_with(Padded::default).take(threads).collect();
        Self { desks, idle: Padded::default(), offers_made: Padded::default(), lockstep: None }
    }

    #[inline(always)]
    pub(super) fn threads(&self) -> usize {
        self.desks.len()
    }

    #[inline(always)]
    pub(super) fn has_idle(&self) -> bool {
        self.idle.0.load(Relaxed) > 0
    }

    pub(super) fn offer(&self, thread: usize, point: &Arc<SplitPoint>) {
        self.desks[thread].0.open(|points| points.push(Arc::clone(point)));
        self.offers_made.0.fetch_add(1, Release);
    }

    /// Takes back the thread's latest offer.
    pub(super) fn withdraw(&self, thread: usize) {
        self.desks[thread].0.open(Vec::pop);
    }

    /// A large split point with a move to spare, among those beneath `ancestor` if one is given.
    fn find_work(&self, ancestor: Option<&SplitPoint>) -> Option<Arc<SplitPoint>> {
        let is_eligible = |point: &&Arc<SplitPoint>| {
            point.has_work() && ancestor.is_none_or(|ancestor| point.is_beneath(ancestor))
        };
        let mut last_tried = (u64::MAX, usize::MAX);
        loop {
            let signs = self.desks.iter().map(|desk| desk.0.sign.load(Relaxed)).zip(0..);
            last_tried = signs.filter(|&sign| sign.0 > 0 && sign < last_tried).max()?;
            let desk = &self.desks[last_tried.1].0;
            if let Some(point) = desk.open(|points| points.iter().find(is_eligible).cloned()) {
                return Some(point);
            }
        }
    }

    /// Counts as idle until there is work, or no more need for any.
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
            match &self.lockstep {
                Some(lockstep) => lockstep.pause(thread),
                None => pause(idle_rounds),
            }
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
