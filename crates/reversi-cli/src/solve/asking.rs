//! What is asked of each position: by the flags, or by its own line.

use anyhow::ensure;
use clap::builder::RangedU64ValueParser;
use reversi_ai::Limits;
use reversi_ai::proof::{Claim, Question};
use reversi_core::{Position, Square};
use reversi_formats::Pick;

/// How much to prove of a margin.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct GoalOptions {
    /// Find only who wins, which is quicker
    #[arg(long)]
    pub wld: bool,

    /// Find only whether the score is at least this, which is quicker still
    #[arg(long, value_name = "DISCS", allow_negative_numbers = true, conflicts_with = "wld")]
    #[arg(value_parser = clap::value_parser!(i32).range(-64..=64))]
    pub at_least: Option<i32>,
}

impl GoalOptions {
    pub fn apply(self, limits: Limits) -> Limits {
        match self.at_least {
            Some(discs) => limits.at_least(discs),
            None if self.wld => limits.winner_only(),
            None => limits,
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct AskingOptions {
    /// Score every legal move
    #[arg(long)]
    all_moves: bool,

    /// Score the best N moves
    #[arg(long, value_name = "N", conflicts_with = "all_moves")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    best: Option<usize>,

    /// Search only these moves, such as c3,d6
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    moves: Vec<Square>,

    #[command(flatten)]
    goal: GoalOptions,
}

impl AskingOptions {
    pub fn lists_moves(&self) -> bool {
        self.all_moves || self.best.is_some()
    }

    /// For every position.
    pub fn apply(&self, limits: Limits) -> Limits {
        let count = if self.all_moves { usize::MAX } else { self.best.unwrap_or(1) };
        limits.best_moves(count).only_moves(self.moves.iter().copied())
    }

    pub fn problem(&self, pick: Pick) -> anyhow::Result<Problem> {
        let position = pick.record().position();
        for &square in &self.moves {
            let is_legal = position.legal_squares().contains(square);
            ensure!(is_legal, "position {}: --moves: {square} is not legal", pick.number());
        }
        let comment = pick.record().main_line().comment(0).unwrap_or_default();
        // Beside a game, such words are a remark on its start.
        let comment = if pick.record().game().start() == position { comment } else { "" };
        let job = Question::from_comment(position, comment);
        let claim = Claim::from_comment(position, comment);
        let problem =
            Problem { pick, goal: self.goal, job, claim, has_all_moves: self.moves.is_empty() };
        Ok(match problem.own_question() {
            None => problem,
            Some(question) => {
                let goal = GoalOptions { wld: false, at_least: Some(question.at_least()) };
                Problem { goal, has_all_moves: true, ..problem }
            }
        })
    }
}

/// A position of the input.
pub struct Problem {
    pub pick: Pick,
    pub goal: GoalOptions,
    /// If it is a line of `reversi proof split`.
    pub job: Option<Question>,
    /// If it is a line of `reversi proof leaves`.
    pub claim: Option<Claim>,
    pub has_all_moves: bool,
}

impl Problem {
    pub fn position(&self) -> Position {
        self.pick.record().position()
    }

    pub fn apply(&self, limits: Limits) -> Limits {
        match self.own_question() {
            Some(question) => question.apply(limits),
            None => self.goal.apply(limits),
        }
    }

    fn own_question(&self) -> Option<Question> {
        self.job.or(self.claim.map(Claim::question))
    }
}
