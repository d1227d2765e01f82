//! Turning what is unproven into jobs, after Mark Brockington's APHID.
//!
//! The top of the tree is searched once in each round. At its leaves stand the answers to earlier jobs,
//! or else guesses. The guesses that the result rests on are the next jobs, and once there are none, it
//! is proven. One wrong guess can waste most of a round, so the first rounds ask only for likely
//! answers, which cost far less.

mod plan;
mod planner;
mod scout;

use std::sync::Arc;

use reversi_core::Position;

use super::Engine;
use super::budget::Budget;
use super::notebook::Notebook;
use super::search::Job;
use crate::Limits;
use crate::proof::{Proof, ProofError, Question};
use planner::Planner;
use scout::Scout;

impl Engine {
    /// The next round of jobs towards a `proof` of `position`, largest first, or none once it is proven.
    /// They are independent, and each is expected to take at most about `nodes_per_job`. Their answers are
    /// to be [merged](Proof::merge) before the next call; any that are missing are asked for again.
    ///
    /// The `limits` may ask for the [winner](Limits::winner_only) or a [threshold](Limits::at_least) in
    /// place of the margin. All moves count, and only the best is proven.
    ///
    /// # Errors
    /// If the proof contradicts itself, the jobs would be far too many, or a limit is met.
    pub fn split(
        &mut self,
        position: Position,
        limits: &Limits,
        proof: &Proof,
        nodes_per_job: u64,
    ) -> Result<Vec<Question>, ProofError> {
        proof.adopt(position);
        let empties = position.empty_squares().len();
        let budget = Budget::start(limits, empties);
        self.clear();
        self.tools.table.begin_search(budget.expected_entries(empties, empties));
        let notebook = Notebook::recalling(proof, position.into(), &self.tools.table).for_reading();
        let job = Job::new(self.tools.clone(), budget, self.pool.threads());
        let job = Arc::new(job.with_notebook(Some(notebook)));
        self.pool.call(&job);

        let planner = Planner::new(Scout::new(&job, &mut self.caches), proof, nodes_per_job);
        Ok(job.preside(|| planner.plan(position, limits.goal))?.jobs())
    }
}
