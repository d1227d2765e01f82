//! The jobs and the leaves of a proof. Each is a line of OBF, whose comment says what is asked or claimed.

use std::fmt;

use reversi_core::{Move, Position};

use super::{Answer, Bounds, CERTAIN, Fact, LIKELY, Task};
use crate::goal::{Goal, MARGIN_STEP, threshold};
use crate::{Limits, Report, Score};

/// Whether the side to move gets at least some margin. As text it is `<board>; % at least +4?`,
/// or `<board>; % likely at least +4?` if a selective search may answer it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question {
    position: Position,
    at_least: i32,
    needs_proof: bool,
}

impl Question {
    /// An odd number of discs asks the same as the next even one.
    pub fn new(position: Position, at_least: i32) -> Self {
        Self { position, at_least: threshold(at_least), needs_proof: true }
    }

    /// The question that the `comment` of a position asks, if it is like `at least +4?`.
    pub fn from_comment(position: Position, comment: &str) -> Option<Self> {
        let (words, discs) = comment.trim().strip_suffix('?')?.rsplit_once(' ')?;
        let question = Self::new(position, discs.parse().ok()?);
        match words {
            "at least" => Some(question),
            "likely at least" => Some(question.likely()),
            _ => None,
        }
    }

    /// The position.
    pub fn position(self) -> Position {
        self.position
    }

    /// The margin.
    pub fn at_least(self) -> i32 {
        self.at_least
    }

    /// Makes a search of the position within `limits` ask this question.
    pub fn apply(self, limits: Limits) -> Limits {
        let enough_confidence = (!self.needs_proof).then_some(LIKELY);
        Limits { enough_confidence, ..limits }.at_least(self.at_least).only_moves([])
    }

    /// The answer in the `report` of that search. `None` if it was cut short, or the game is over.
    pub fn answer(self, report: &Report) -> Option<Answer> {
        let mut best = report.variations().first()?.clone();
        let confidence = if best.score.is_exact() { CERTAIN } else { LIKELY };
        if !best.score.is_exact() {
            let is_deep = best.depth == self.position.empty_squares().len();
            if self.needs_proof || !is_deep || best.confidence < LIKELY {
                return None;
            }
            best.score = self.answered(best.score.discs() > f64::from(self.at_least - 1)).score();
        }
        let (position, fact) = Task::new(self.position, &self.apply(Limits::new())).fact(&best)?;
        Some(Answer { position, fact: Fact { confidence, ..fact } })
    }

    pub(crate) fn likely(self) -> Self {
        Self { needs_proof: false, ..self }
    }

    /// What must be asked after each legal move. The answer is yes exactly if one of those is no.
    pub(crate) fn replies(self) -> impl Iterator<Item = (Move, Self)> {
        let at_least = MARGIN_STEP - self.at_least;
        self.position.successors().map(move |(played, next)| (played, Self::new(next, at_least)))
    }

    /// The form that it shares with its mirror images.
    pub(crate) fn canonical(self) -> Self {
        Self { position: self.position.canonical().0, ..self }
    }

    pub(crate) fn answered(self, is_yes: bool) -> Claim {
        Claim { question: self, is_yes }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let likely = if self.needs_proof { "" } else { "likely " };
        write!(formatter, "{}; % {likely}at least {:+}?", self.position, self.at_least)
    }
}

/// A bound on a position's margin. As text it is `<board>; % at least +4` or `<board>; % at most +2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Claim {
    question: Question,
    is_yes: bool,
}

impl Claim {
    /// The claim that the `comment` of a position makes, if it is like `at least +4` or `at most +2`.
    pub fn from_comment(position: Position, comment: &str) -> Option<Self> {
        let (words, discs) = comment.trim().rsplit_once(' ')?;
        let discs: i32 = discs.parse().ok()?;
        match words {
            "at least" => Some(Question::new(position, discs).answered(true)),
            "at most" => Some(Question::new(position, discs.saturating_add(1)).answered(false)),
            _ => None,
        }
    }

    /// The question that tests it.
    pub fn question(self) -> Question {
        self.question
    }

    /// What a search must report on that question if the claim is true.
    pub fn score(self) -> Score {
        let at_least = self.question.at_least;
        Goal::AtLeast(at_least).score(at_least - if self.is_yes { 0 } else { MARGIN_STEP })
    }

    pub(crate) fn is_yes(self) -> bool {
        self.is_yes
    }

    pub(crate) fn bounds(self) -> Bounds {
        self.score().into()
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}; % {}", self.question.position, self.score())
    }
}
