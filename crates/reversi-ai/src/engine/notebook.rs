//! A proof as one search uses it: what earlier searches found, and where its own findings go.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use reversi_core::Color;
use reversi_core::kernel::Board;

use super::reach::{Confidence, Reach};
use super::table::{Entry, Table};
use super::value::{Value, Window};
use crate::proof::{Bounds, CERTAIN, Contradiction, Fact, Proof, Record, Source};

/// Smaller endings are too many to be looked up, and too cheap to be kept.
pub(super) const MIN_EMPTIES_TO_NOTE: u32 = 16;

#[derive(Debug)]
pub(super) struct Notebook {
    proof: Proof,
    /// As they were when the search began, so threads read them without a lock. Unlike the table's
    /// entries, they are never pushed out.
    proven: HashMap<Board, Entry>,
    likely: HashMap<Board, Entry>,
    nodes_per_fact: AtomicU64,
}

impl Notebook {
    /// For the first search of a position.
    pub(super) fn blank(proof: &Proof) -> Self {
        let nodes_per_fact = proof.contents().nodes_per_fact().into();
        Self {
            proof: proof.clone(),
            proven: HashMap::new(),
            likely: HashMap::new(),
            nodes_per_fact,
        }
    }

    /// For a search that goes on. The table gets the facts too, since it guides the order of moves.
    pub(super) fn recalling(proof: &Proof, root: Board, table: &Table) -> Self {
        let mut notebook = Self::blank(proof);
        let contents = proof.contents();
        let facts = contents.facts.beneath(root);
        for (board, fact) in facts.filter(|(board, _)| board.empties() >= MIN_EMPTIES_TO_NOTE) {
            let (entry, Self { proven, likely, .. }) = (entry_of(board, fact), &mut notebook);
            table.store(board, entry);
            if fact.confidence == CERTAIN { proven } else { likely }.insert(board, entry);
        }
        notebook
    }

    /// The same, for searches that are not worth keeping.
    pub(super) fn for_reading(self) -> Self {
        Self { nodes_per_fact: u64::MAX.into(), ..self }
    }

    /// A bound outside `window` that spares a search of this `reach`.
    pub(super) fn cutoff(&self, board: Board, window: Window, reach: Reach) -> Option<Value> {
        let cutoff = |entries: &HashMap<Board, Entry>| entries.get(&board)?.cutoff(window, reach);
        cutoff(&self.proven).or_else(|| cutoff(&self.likely))
    }

    /// Keeps what a search of so many `nodes` found, if that was dear or bears on a proven fact.
    /// Returns whether it was news.
    pub(super) fn note(
        &self,
        board: Board,
        entry: Entry,
        nodes: u64,
    ) -> Result<bool, Contradiction> {
        let tests_a_fact = entry.reach.proves(board) && self.proven.contains_key(&board);
        let is_wanted = tests_a_fact || nodes >= self.nodes_per_fact.load(Relaxed);
        let Some(fact) = fact_of(entry).filter(|_| is_wanted) else { return Ok(false) };
        let mut contents = self.proof.contents();
        let is_news =
            contents.add(Record::Fact(Source::Search, board.to_position(Color::Black), fact));
        self.nodes_per_fact.store(contents.nodes_per_fact(), Relaxed);
        is_news
    }
}

/// The highest level that a finding of this `percent` can stand for.
pub(super) fn confidence_of(percent: u32) -> Confidence {
    let mut levels = (0..=Confidence::CERTAIN.0).map(Confidence);
    levels.rfind(|level| level.percent() <= percent).unwrap_or(Confidence::BOLD)
}

fn entry_of(board: Board, Fact { bounds, best, confidence }: Fact) -> Entry {
    let lower = Some(Value::discs(bounds.lower())).filter(|&lower| lower > -Value::WIPE_OUT);
    let upper = Some(Value::discs(bounds.upper())).filter(|&upper| upper < Value::WIPE_OUT);
    Entry {
        lower: lower.unwrap_or(-Value::INFINITE),
        upper: upper.unwrap_or(Value::INFINITE),
        reach: Reach { depth: board.empties(), confidence: confidence_of(confidence) },
        best,
    }
}

fn fact_of(Entry { lower, upper, reach, best }: Entry) -> Option<Fact> {
    let bounds = Bounds::new(lower.in_steps_of(Value::DISC), upper.in_steps_of(Value::DISC))?;
    Some(Fact { bounds, best, confidence: reach.confidence.percent() })
}
