//! A node whose remaining moves any thread may search.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, Weak};
use std::{iter, ptr};

use crate::engine::budget::Padded;
use crate::engine::node::{Candidate, Node};
use crate::engine::search::lock;
use crate::engine::search::question::{Best, Question};

pub(in crate::engine::search) struct SplitPoint {
    /// Whether this node, or one above it, has its answer. Every node beneath reads it.
    cut_off: Padded<AtomicBool>,
    parent: Option<Arc<Self>>,
    /// The nearest split points beneath, to pass a cut-off on to.
    children: Mutex<Vec<Weak<Self>>>,
    pub(super) node: Node,
    pub(super) question: Question,
    /// The nodes that the whole node is expected to take.
    pub(super) size: u64,
    /// Best first.
    moves: Vec<Candidate>,
    /// The index of the next move to hand out.
    next: AtomicUsize,
    /// The moves whose search has not run to its end.
    unfinished: AtomicUsize,
    findings: Mutex<Findings>,
}

#[derive(Clone, Copy)]
pub(super) struct Findings {
    pub(super) best: Best,
    /// The squares of the moves that need no further look.
    pub(super) decided: u64,
}

impl SplitPoint {
    pub(super) fn new(
        parent: Option<&Arc<Self>>,
        node: &Node,
        question: Question,
        size: u64,
        moves: &[Candidate],
    ) -> Arc<Self> {
        let point = Arc::new(Self {
            cut_off: Padded::default(),
            parent: parent.cloned(),
            children: Mutex::default(),
            node: node.clone(),
            question,
            size,
            moves: moves.to_vec(),
            next: AtomicUsize::new(0),
            unfinished: AtomicUsize::new(moves.len()),
            findings: Mutex::new(Findings { best: Best::NONE, decided: 0 }),
        });
        if let Some(parent) = parent {
            let mut children = lock(&parent.children);
            children.retain(|child| child.strong_count() > 0);
            children.push(Arc::downgrade(&point));
            // Under the lock, either this sees a cut-off or the cut-off sees the new child.
            point.cut_off.0.store(parent.is_cut_off(), Release);
        }
        point
    }

    #[inline(always)]
    pub(in crate::engine::search) fn is_cut_off(&self) -> bool {
        self.cut_off.0.load(Acquire)
    }

    fn cut_off(&self) {
        self.cut_off.0.store(true, Release);
        let children = std::mem::take(&mut *lock(&self.children));
        children.iter().filter_map(Weak::upgrade).for_each(|child| child.cut_off());
    }

    pub(super) fn is_beneath(&self, ancestor: &Self) -> bool {
        iter::successors(Some(self), |point| point.parent.as_deref())
            .any(|point| ptr::eq(point, ancestor))
    }

    pub(super) fn has_work(&self) -> bool {
        self.next.load(Relaxed) < self.moves.len() && !self.is_cut_off()
    }

    /// Whether there is nothing more to wait for.
    pub(super) fn is_over(&self) -> bool {
        self.unfinished.load(Acquire) == 0 || self.is_cut_off()
    }

    pub(super) fn take_move(&self) -> Option<Candidate> {
        self.moves.get(self.next.fetch_add(1, Relaxed)).copied()
    }

    pub(super) fn record(&self, result: Best) {
        let mut findings = lock(&self.findings);
        debug_assert!(findings.decided & result.square.bit() == 0, "a move was handed out twice");
        // A second move to beat alpha stays undecided, for the caller to ask about again.
        if findings.best.value <= self.question.alpha {
            findings.best = findings.best.or_better(result);
            findings.decided |= result.square.bit();
            if result.value > self.question.alpha {
                self.cut_off();
            }
        }
        self.unfinished.fetch_sub(1, Release);
    }

    pub(super) fn findings(&self) -> Findings {
        *lock(&self.findings)
    }
}
