//! The work that a game asks of the computer.

use std::error::Error;
use std::sync::{Arc, Mutex, PoisonError};

use reversi_ai::{Computer, Level, Limits, Player, Review, Score};
use reversi_core::{Game, Move, Position, Square};

use crate::words;

/// Deep enough to be worth following, and quick enough to feel immediate.
const ADVICE_DEPTH: u32 = 10;
const ADVICE_SOLVED_FROM: u32 = 16;

pub(super) type SharedComputer = Arc<Mutex<Computer>>;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Task {
    Move(Game, Level),
    Advice(Position),
    Review(Game),
}

#[derive(Debug)]
pub(super) enum Answer {
    Move(Move),
    Advice(Advice),
    Review(Review),
}

impl Task {
    /// `limits` is for a stop signal: each task has its own depth.
    pub(super) fn perform(
        &self,
        computer: &SharedComputer,
        limits: Limits,
    ) -> Result<Answer, String> {
        let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
        self.ask(&mut computer, limits).map_err(|error| format!("the engine failed: {error}"))
    }

    fn ask(&self, computer: &mut Computer, limits: Limits) -> Result<Answer, Box<dyn Error>> {
        Ok(match self {
            Self::Move(game, level) => {
                computer.set_level(*level);
                Answer::Move(computer.choose(game, &limits)?)
            }
            &Self::Advice(position) => {
                let limits = limits.depth(ADVICE_DEPTH).solve_from(ADVICE_SOLVED_FROM);
                let report = computer.engine()?.search(position, &limits.best_moves(usize::MAX));
                let lines = report.variations().iter();
                let scores = lines.filter_map(|it| Some((it.first_move().square()?, it.score())));
                Answer::Advice(Advice { position, scores: scores.collect() })
            }
            Self::Review(game) => Answer::Review(Review::new(game, computer.engine()?, &limits)),
        })
    }
}

#[derive(Debug)]
pub(super) struct Advice {
    pub(super) position: Position,
    /// Every legal square, best first.
    pub(super) scores: Vec<(Square, Score)>,
}

impl Advice {
    pub(super) fn hint(&self) -> String {
        let suggest = |&(square, score)| format!("Try {square}, worth {}.", words::score(score));
        self.scores.first().map(suggest).unwrap_or_default()
    }

    pub(super) fn list(&self) -> String {
        let entry = |&(square, score)| format!("{square} {}", words::score(score));
        let is_exact = self.scores.iter().all(|(_, score)| score.is_exact());
        let entries: Vec<_> = self.scores.iter().map(entry).collect();
        format!("{}: {}", if is_exact { "Exact" } else { "Estimates" }, entries.join(", "))
    }
}
