//! The records of a proof, and what they add up to.

use std::collections::{HashMap, HashSet};

use reversi_core::Position;
use reversi_core::kernel::Board;

use super::fact::Facts;
use super::record::{Record, Source};
use super::{Contradiction, Task};
use crate::Variation;

/// At first, whatever took a search this many nodes is worth a record: about two milliseconds.
const FIRST_NODES_PER_FACT: u64 = 1 << 15;
/// That doubles after so many records. So a proof grows with the logarithm of the work, nothing ever
/// has to be deleted, and a kill loses a tiny share of the work so far.
const FACTS_PER_DOUBLING: u64 = 1 << 11;

#[derive(Debug, Clone, Default)]
pub(crate) struct Contents {
    /// In the order in which they came, without any that told nothing new.
    pub(super) records: Vec<Record>,
    pub(crate) facts: Facts,
    /// Those that it belongs to, without mirror images.
    pub(super) positions: Vec<Position>,
    least_images: HashSet<Board>,
    results: HashMap<Position, Vec<(Task, Vec<Variation>)>>,
    found_by_search: u64,
    /// The first that a record ran into. That record is not kept.
    pub(super) contradiction: Option<Contradiction>,
}

impl Contents {
    /// Returns whether it was news.
    pub(crate) fn add(&mut self, record: Record) -> Result<bool, Contradiction> {
        let is_news = self.learn(&record).inspect_err(|&contradiction| {
            self.contradiction.get_or_insert(contradiction);
        })?;
        if is_news {
            self.found_by_search += u64::from(matches!(record, Record::Fact(Source::Search, ..)));
            self.records.push(record);
        }
        Ok(is_news)
    }

    fn learn(&mut self, record: &Record) -> Result<bool, Contradiction> {
        match *record {
            Record::Position(position) => Ok(self.adopt(position)),
            Record::Fact(_, position, fact) => self.facts.add(position, fact),
            Record::Result(task, ref best) => {
                if let Some((position, fact)) = task.fact(&best[0]) {
                    self.facts.add(position, fact)?;
                }
                self.adopt(task.position);
                let is_news = self.result(task) != Some(best);
                let results = self.results.entry(task.position).or_default();
                results.retain(|&(other, _)| other != task);
                results.push((task, best.clone()));
                Ok(is_news)
            }
        }
    }

    fn adopt(&mut self, position: Position) -> bool {
        let is_new = self.least_images.insert(position.canonical().0.into());
        self.positions.extend(is_new.then_some(position));
        is_new
    }

    pub(crate) fn belongs_to(&self, position: Position) -> bool {
        self.least_images.contains(&position.canonical().0.into())
    }

    /// The best moves after the task's latest search to the end of the game, if it has had one.
    pub(crate) fn result(&self, task: Task) -> Option<&[Variation]> {
        let mut results = self.results.get(&task.position)?.iter();
        results.find(|&&(other, _)| other == task).map(|(_, best)| best.as_slice())
    }

    /// Those of all the position's tasks.
    pub(super) fn scored_moves(&self, position: Position) -> impl Iterator<Item = &Variation> {
        self.results.get(&position).into_iter().flatten().flat_map(|(_, best)| best)
    }

    /// What the search of a position must have taken to be worth a record.
    pub(crate) fn nodes_per_fact(&self) -> u64 {
        FIRST_NODES_PER_FACT << (self.found_by_search / FACTS_PER_DOUBLING).min(48)
    }
}
