//! The answers to jobs, on their way from other machines into a proof.

use std::fmt;
use std::str::FromStr;

use reversi_core::Position;

use super::fact::{Fact, turns_to_follow};
use super::record::{Record, Source};
use super::{Contradiction, Proof};

/// The [answer](super::Question::answer) to a job. As text it is one line with a checksum.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    pub(super) position: Position,
    pub(super) fact: Fact,
}

/// A line is no [`Answer`], or was damaged on its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("this is no answer, or a damaged one")]
#[non_exhaustive]
pub struct ParseAnswerError;

impl Answer {
    fn record(self) -> Record {
        Record::Fact(Source::Answer, self.position, self.fact)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record().fmt(formatter)
    }
}

impl FromStr for Answer {
    type Err = ParseAnswerError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        match Record::read(line) {
            Some(Record::Fact(Source::Answer, position, fact)) => Ok(Self { position, fact }),
            _ => Err(ParseAnswerError),
        }
    }
}

/// How many answers were of each kind in a [merge](Proof::merge).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// They were added.
    pub new: u64,
    /// The proof had them already.
    pub repeated: u64,
    /// They are of positions that cannot follow any of the proof's, and were left out.
    pub foreign: u64,
}

impl Proof {
    /// Adds answers, which may come in any order, late or twice.
    ///
    /// # Errors
    /// If they contradict the proof or each other. None of them is added then.
    pub fn merge(
        &self,
        answers: impl IntoIterator<Item = Answer>,
    ) -> Result<Merged, Contradiction> {
        let answers: Vec<_> = answers.into_iter().collect();
        let mut contents = self.contents();
        let (mut trial, mut merged) = (contents.clone(), Merged::default());
        for answer in answers {
            let may_follow = |&root: &Position| {
                turns_to_follow(root.into(), answer.position.into()).next().is_some()
            };
            if !trial.positions.iter().any(may_follow) {
                merged.foreign += 1;
            } else if trial.add(answer.record())? {
                merged.new += 1;
            } else {
                merged.repeated += 1;
            }
        }
        trial.facts.check()?;
        *contents = trial;
        Ok(merged)
    }
}
