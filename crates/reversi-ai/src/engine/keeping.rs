//! A search that is [kept in a proof](Limits::keep_in), as its root sees that.

use std::time::Duration;

use reversi_core::{Move, Position};

use super::notebook::{MIN_EMPTIES_TO_NOTE, Notebook};
use super::reach::Confidence;
use super::search::Bookmark;
use super::table::Table;
use super::viewpoint::Viewpoint;
use crate::proof::{Proof, Record, Task};
use crate::{Limits, Report, Score, Variation};

/// A smaller ending repeats its selective passes sooner than they are written down.
const MIN_EMPTIES_TO_KEEP_GUESSES: u32 = 22;

pub(super) struct KeptSearch<'a> {
    proof: &'a Proof,
    task: Task,
}

impl<'a> KeptSearch<'a> {
    /// `None` if there is no proof, or the search stops short of the end of the game.
    pub(super) fn new(position: Position, limits: &'a Limits) -> Option<Self> {
        let proof = limits.proof.as_ref()?;
        let solves = limits.plies_from(position) == position.empty_squares().len();
        solves.then(|| Self { proof, task: Task::new(position, limits) })
    }

    /// The result, if an earlier search has proven it.
    pub(super) fn solution(&self) -> Option<Report> {
        let contents = self.proof.contents();
        let variations = Vec::from(contents.result(self.task).filter(|best| are_exact(best))?);
        let score = variations[0].score;
        Some(Report { variations, score, nodes: 0, nodes_left: None, elapsed: Duration::ZERO })
    }

    /// Enters the position in the proof. If it was there already, the table and the bookmark get what
    /// is known of it.
    pub(super) fn open(
        &self,
        viewpoint: &Viewpoint,
        table: &Table,
        bookmark: &mut Bookmark,
    ) -> Notebook {
        let enter = || self.proof.contents().add(Record::Position(self.task.position));
        if self.empties() < MIN_EMPTIES_TO_NOTE || enter() == Ok(true) {
            return Notebook::blank(self.proof);
        }
        let of_last_pass = self.proof.contents().result(self.task).map(Vec::from);
        let leaders = self.proven_without_line().map(|best| vec![best]).or(of_last_pass);
        bookmark.recalled =
            leaders.iter().flatten().filter_map(|it| viewpoint.present(it)).collect();
        Notebook::recalling(self.proof, viewpoint.board, table)
    }

    /// Jobs leave a score without its line. Finding that takes no selective pass.
    fn proven_without_line(&self) -> Option<Variation> {
        let Task { position, goal, .. } = self.task;
        let bounds = self.proof.bounds(position);
        let passed = position.play(Move::Pass).ok();
        let best = self.proof.fact(passed.unwrap_or(position))?.best;
        let is_proven = goal.score(bounds.lower()) == goal.score(bounds.upper());
        (is_proven && self.task.is_simple()).then(|| Variation {
            line: passed.map(|_| Move::Pass).into_iter().chain([best.into()]).collect(),
            score: Score::Estimate(0.clamp(bounds.lower(), bounds.upper()).into()),
            depth: self.empties(),
            confidence: Confidence::CAUTIOUS.percent(),
        })
    }

    /// Keeps the `best` moves if they are proven, or come from a long pass to the end of the game.
    pub(super) fn note(&self, best: &[Variation]) {
        let empties = self.empties();
        let is_pass = best.iter().all(|variation| variation.depth == empties);
        if are_exact(best) || is_pass && empties >= MIN_EMPTIES_TO_KEEP_GUESSES {
            // The proof remembers a contradiction, for the caller to ask about.
            let _ = self.proof.contents().add(Record::Result(self.task, best.into()));
        }
    }

    fn empties(&self) -> u32 {
        self.task.position.empty_squares().len()
    }
}

fn are_exact(best: &[Variation]) -> bool {
    best.iter().all(|variation| variation.score.is_exact())
}
