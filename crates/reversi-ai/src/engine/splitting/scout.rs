//! What the planner asks of the search. All of it runs on one machine, so it has to be cheap.

use reversi_core::Move;

use crate::engine::caches::Caches;
use crate::engine::endgame::Target;
use crate::engine::forecast::Forecast;
use crate::engine::reach::{Confidence, Reach};
use crate::engine::search::Job;
use crate::engine::value::Value;
use crate::proof::{ProofError, Question};

pub(super) struct Scout<'a> {
    job: &'a Job,
    caches: &'a mut Caches,
}

impl<'a> Scout<'a> {
    pub(super) fn new(job: &'a Job, caches: &'a mut Caches) -> Self {
        Self { job, caches }
    }

    pub(super) fn forecast(&mut self, question: Question) -> Forecast {
        self.job.forecast(question.position().into(), target(question), self.caches)
    }

    /// By the most selective search to the end of the game.
    pub(super) fn guess(&mut self, question: Question) -> Result<bool, ProofError> {
        let (position, alpha) = (question.position(), target(question).bound(false));
        let reach = Reach { depth: position.empty_squares().len(), confidence: Confidence::BOLD };
        self.job.ask(position.into(), alpha, reach, self.caches).ok_or(ProofError::Stopped)
    }

    /// Sorts some of the question's `replies` into the order in which a proof would try them.
    pub(super) fn sort(
        &mut self,
        question: Question,
        replies: &mut [(Move, Question)],
    ) -> Result<(), ProofError> {
        // It leaves the table with hints.
        self.guess(question)?;
        let order =
            self.job.moves_by_price(question.position().into(), target(question), self.caches);
        let order = order.ok_or(ProofError::Stopped)?;
        replies
            .sort_by_key(|&(played, _)| order.iter().position(|&square| played == square.into()));
        Ok(())
    }
}

fn target(question: Question) -> Target {
    Target::above(Value::discs(question.at_least()).next_down())
        .expect("only margins that some games reach and others do not are planned")
}
