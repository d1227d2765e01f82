//! Sharing one search among threads: Young Brothers Wait, with work stealing.
//!
//! Once the first move of a deep node has failed to beat alpha, the rest probably all need
//! searching, so its owner publishes them as a split point and goes on working through them. An idle
//! thread takes a move from the deepest split point on offer, which keeps hand-overs rare however
//! many threads there are. A move that beats alpha interrupts all work beneath its split point.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{hint, iter, ptr, thread};

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::null_window::{Best, Question};
use super::{Searched, Searcher};
use crate::engine::budget::Padded;
use crate::engine::node::{Candidate, Candidates, Node};

/// Shallower midgame nodes are over before another thread could help.
const MIN_DEPTH_TO_SPLIT: u32 = 5;
/// Deeper ones last so long that a thread may fall idle meanwhile, so they are shared regardless.
const MIN_DEPTH_TO_SPLIT_UNASKED: u32 = 12;
/// Where the search runs to the end, nodes are shared from this many empty squares.
const MIN_EMPTIES_TO_SPLIT: u32 = 14;

/// No code panics while it holds one of these locks, so poison means nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A node whose remaining moves any thread may search.
pub(super) struct SplitPoint {
    lineage: Padded<Lineage>,
    node: Node,
    question: Question,
    /// Best first.
    moves: Vec<Candidate>,
    /// The index of the next move to hand out.
    next: AtomicUsize,
    /// The moves whose search has not run to its end.
    unfinished: AtomicUsize,
    findings: Mutex<Findings>,
}

/// What every node beneath a split point reads.
struct Lineage {
    parent: Option<Arc<SplitPoint>>,
    cut_off: AtomicBool,
}

#[derive(Clone, Copy)]
struct Findings {
    best: Best,
    /// The squares of the moves that need no further look.
    decided: u64,
}

impl SplitPoint {
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |point| point.lineage.0.parent.as_deref())
    }

    /// Whether this node, or one above it, has its answer.
    #[inline(always)]
    pub(super) fn is_cut_off(&self) -> bool {
        self.lineage().any(|point| point.lineage.0.cut_off.load(Acquire))
    }

    fn has_work(&self) -> bool {
        self.next.load(Relaxed) < self.moves.len() && !self.is_cut_off()
    }

    fn record(&self, result: Best) {
        let mut findings = lock(&self.findings);
        // A second move to beat alpha stays undecided, for the caller to ask about again.
        if findings.best.value <= self.question.alpha {
            findings.best = findings.best.or_better(result);
            findings.decided |= result.square.bit();
            if result.value > self.question.alpha {
                self.lineage.0.cut_off.store(true, Release);
            }
        }
        self.unfinished.fetch_sub(1, Release);
    }
}

pub(super) struct Crew {
    /// The split points that each thread owns, outermost first.
    offers: Vec<Padded<Mutex<Vec<Arc<SplitPoint>>>>>,
    /// The threads that are looking for work.
    idle: Padded<AtomicUsize>,
}

impl Crew {
    pub(super) fn new(threads: usize) -> Self {
        let offers = iter::repeat_with(Padded::default).take(threads).collect();
        Self { offers, idle: Padded::default() }
    }

    /// The deepest split point with a move to spare, among those beneath `ancestor` if one is given.
    fn find_work(&self, ancestor: Option<&SplitPoint>) -> Option<Arc<SplitPoint>> {
        let eligible = |point: &&Arc<SplitPoint>| {
            point.has_work()
                && ancestor.is_none_or(|above| point.lineage().any(|point| ptr::eq(point, above)))
        };
        let offers = self
            .offers
            .iter()
            .filter_map(|owned| owned.0.try_lock().ok()?.iter().find(eligible).cloned());
        offers.max_by_key(|point| point.question.reach.depth)
    }

    /// Counts as idle until there is work, or no more need for any.
    fn await_work(
        &self,
        ancestor: Option<&SplitPoint>,
        is_done: impl Fn() -> bool,
    ) -> Option<Arc<SplitPoint>> {
        self.idle.0.fetch_add(1, Relaxed);
        let work = (0..).take_while(|_| !is_done()).find_map(|idle_rounds| {
            pause(idle_rounds);
            self.find_work(ancestor)
        });
        self.idle.0.fetch_sub(1, Relaxed);
        work
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn should_split(&self, node: &Node, moves: &Candidates, question: Question) -> bool {
        let (crew, depth) = (self.shared.crew, question.reach.depth);
        if crew.offers.len() == 1 || moves.len() < 2 {
            false
        } else if depth == node.board.empties() {
            depth >= MIN_EMPTIES_TO_SPLIT
        } else {
            depth >= MIN_DEPTH_TO_SPLIT_UNASKED
                || depth >= MIN_DEPTH_TO_SPLIT && crew.idle.0.load(Relaxed) > 0
        }
    }

    /// [`first_to_beat`](Self::first_to_beat), with the help of any thread that is free.
    pub(super) fn split(
        &mut self,
        node: &Node,
        moves: &mut Candidates,
        question: Question,
    ) -> Searched<Best> {
        moves.sort_unstable_by_key(|candidate| std::cmp::Reverse(candidate.priority));
        let point = Arc::new(SplitPoint {
            lineage: Padded(Lineage {
                parent: self.split.clone(),
                cut_off: AtomicBool::new(false),
            }),
            node: node.clone(),
            question,
            moves: moves.to_vec(),
            next: AtomicUsize::new(0),
            unfinished: AtomicUsize::new(moves.len()),
            findings: Mutex::new(Findings { best: Best::NONE, decided: 0 }),
        });

        let owned = &self.shared.crew.offers[self.thread].0;
        lock(owned).push(Arc::clone(&point));
        while self.search_one_move(&point) {}
        lock(owned).pop();

        // Work elsewhere could keep this thread long after the answer is in, so it helps only here.
        let budget = self.shared.budget;
        self.help(Some(&point), || {
            point.unfinished.load(Acquire) == 0 || point.is_cut_off() || budget.is_spent()
        });
        self.check_interruption()?;

        let findings = *lock(&point.findings);
        moves.retain(|candidate| findings.decided & candidate.square.bit() == 0);
        Ok(findings.best)
    }

    /// What every thread but the first does for the whole search.
    pub(super) fn serve(&mut self) {
        self.shared.network = self.shared.network.for_thread(self.thread);
        let budget = self.shared.budget;
        self.help(None, || budget.is_spent());
        self.charge_nodes();
    }

    fn help(&mut self, beneath: Option<&SplitPoint>, is_done: impl Fn() -> bool) {
        let crew = self.shared.crew;
        while !is_done() {
            if let Some(point) =
                crew.find_work(beneath).or_else(|| crew.await_work(beneath, &is_done))
            {
                self.search_one_move(&point);
            }
        }
    }

    /// Takes the next move of `point` and searches it. Returns whether to come back for another.
    fn search_one_move(&mut self, point: &Arc<SplitPoint>) -> bool {
        let Some(&candidate) = point.moves.get(point.next.fetch_add(1, Relaxed)) else {
            return false;
        };
        let outer = self.split.replace(Arc::clone(point));
        let searcher = &mut *self;
        let result =
            enter!(searcher.kernel, searcher.try_move(&point.node, candidate, point.question));
        self.split = outer;
        result.map(|result| point.record(result)).is_ok() && point.has_work()
    }
}

/// Waits a little: at first on the processor, since work is usually microseconds away, and then off
/// it, since there may be more threads than cores.
fn pause(idle_rounds: u64) {
    match idle_rounds {
        0..32 => (0..16).for_each(|_| hint::spin_loop()),
        32..4096 => thread::yield_now(),
        _ => thread::sleep(Duration::from_micros(50)),
    }
}
