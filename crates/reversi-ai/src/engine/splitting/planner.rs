//! The search of the top of the tree.

use reversi_core::{Move, Position, Square};

use super::plan::{Ground, Leaf, Plan, Step};
use super::scout::Scout;
use crate::engine::effort::nodes_in_a_solve;
use crate::engine::notebook::MIN_EMPTIES_TO_NOTE;
use crate::goal::Goal;
use crate::proof::{CERTAIN, Fact, LIKELY, PLANNED, Proof, ProofError, Question, Record, Source};

/// Beyond this, planning would take hours and gigabytes.
const MOST_JOBS: f32 = 1e7;

/// A guess to which the forecast gives such odds needs no job to make it likely.
const SAFE_ODDS: f32 = 32.0;

type Planned<T> = Result<T, ProofError>;

pub(super) struct Planner<'a> {
    scout: Scout<'a>,
    proof: &'a Proof,
    nodes_per_job: f32,
    plan: Plan,
}

impl<'a> Planner<'a> {
    pub(super) fn new(scout: Scout<'a>, proof: &'a Proof, nodes_per_job: u64) -> Self {
        Self { scout, proof, nodes_per_job: nodes_per_job as f32, plan: Plan::default() }
    }

    /// Plans the highest threshold of `goal` that the position seems to reach, and the one above it.
    pub(super) fn plan(mut self, position: Position, goal: Goal) -> Planned<Plan> {
        if let Ok(passed) = position.play(Move::Pass) {
            return self.plan(passed, goal.for_opponent());
        }
        let thresholds = goal.thresholds().into_iter();
        let rising: Vec<_> = thresholds.map(|margin| Question::new(position, margin)).collect();
        let forecast =
            rising.partition_point(|&question| self.scout.forecast(question).odds() > 1.0);
        if let Some(&hardest) = rising.get(forecast).or(rising.last())
            && self.size(hardest) > MOST_JOBS * self.nodes_per_job
        {
            return Err(ProofError::TooManyJobs);
        }
        let guessed = count_reached(&rising, forecast, |question| self.guess(question))?;
        let reached = count_reached(&rising, guessed, |question| Ok(self.step(question)?.is_yes))?;
        let roots = rising[reached.saturating_sub(1)..rising.len().min(reached + 1)].into();
        Ok(Plan { roots, ..self.plan })
    }

    fn step(&mut self, question: Question) -> Planned<Step> {
        if let Some(step) = self.plan.steps.get(&question.canonical()) {
            return Ok(step.clone());
        }
        let position = question.position();
        let fact = self.proof.contents().facts.deduce(position)?;
        let step = match (self.proven(question), fact) {
            (Some(is_yes), _) => {
                // It may follow from the facts of its moves, and is then needed for the step above.
                fact.map_or(Ok(()), |fact| self.write(position, fact))?;
                Step { is_yes, ground: Ground::Proven }
            }
            (None, Some(fact)) if self.is_small(question) => self.leaf(question, fact.best)?,
            (None, _) => self.expand(question)?,
        };
        self.plan.steps.insert(question.canonical(), step.clone());
        Ok(step)
    }

    fn leaf(&mut self, question: Question, any_move: Square) -> Planned<Step> {
        let likely = self.proof.contents().facts.likely(question.position());
        let likely = likely.filter(|fact| fact.confidence >= LIKELY);
        let likely = likely.and_then(|fact| fact.bounds.reach(question.at_least()));
        let is_yes = likely.map_or_else(|| self.guess(question), Ok)?;
        if likely.is_none() {
            self.write_answer(question, is_yes, any_move, PLANNED)?;
        }
        let forecast = self.scout.forecast(question);
        let odds = if is_yes { forecast.odds() } else { forecast.odds().recip() };
        let is_likely = likely.is_some() || odds >= SAFE_ODDS;
        let leaf = Leaf { nodes: forecast.knowing(is_yes).nodes(), is_likely };
        Ok(Step { is_yes, ground: Ground::Leaf(leaf) })
    }

    /// Plans one move after another, until one seems to reach the margin. The move of an earlier round
    /// comes first, since work has gone into it.
    fn expand(&mut self, question: Question) -> Planned<Step> {
        let mut replies: Vec<_> = question.replies().collect();
        let in_order = match self.earlier_plan(question) {
            Some((true, best)) => {
                replies.sort_by_key(|&(played, _)| played != best.into());
                1
            }
            Some((false, _)) => replies.len(),
            None => 0,
        };
        let (mut is_yes, mut best, mut unproven) = (false, Move::Pass, Vec::new());
        for index in 0..replies.len() {
            if index == in_order && replies.len() - index > 1 {
                self.scout.sort(question, &mut replies[index..])?;
            }
            let (played, reply) = replies[index];
            let answer = self.step(reply)?;
            (is_yes, best) = (!answer.is_yes, played);
            if is_yes {
                unproven.clear();
            }
            unproven.extend((answer.ground != Ground::Proven).then_some(reply));
            if is_yes {
                break;
            }
        }
        let (confidence, ground) = match unproven.is_empty() {
            true => (CERTAIN, Ground::Proven),
            false => (PLANNED, Ground::Replies(unproven)),
        };
        best.square()
            .map_or(Ok(()), |best| self.write_answer(question, is_yes, best, confidence))?;
        Ok(Step { is_yes, ground })
    }

    fn proven(&self, question: Question) -> Option<bool> {
        self.proof.bounds(question.position()).reach(question.at_least())
    }

    /// The answer and the move of an earlier round.
    fn earlier_plan(&self, question: Question) -> Option<(bool, Square)> {
        let fact = self.proof.contents().facts.planned(question.position())?;
        Some((fact.bounds.reach(question.at_least())?, fact.best))
    }

    fn guess(&mut self, question: Question) -> Planned<bool> {
        let planned = || self.earlier_plan(question).map(|(is_yes, _)| is_yes);
        self.proven(question).or_else(planned).map_or_else(|| self.scout.guess(question), Ok)
    }

    fn size(&mut self, question: Question) -> f32 {
        let empties = question.position().empty_squares().len();
        nodes_in_a_solve(self.scout.forecast(question).nodes(), empties)
    }

    fn is_small(&mut self, question: Question) -> bool {
        question.position().empty_squares().len() <= MIN_EMPTIES_TO_NOTE
            || self.size(question) <= self.nodes_per_job
    }

    fn write_answer(
        &self,
        question: Question,
        is_yes: bool,
        best: Square,
        confidence: u32,
    ) -> Planned<()> {
        let bounds = question.answered(is_yes).bounds();
        self.write(question.position(), Fact { bounds, best, confidence })
    }

    fn write(&self, position: Position, fact: Fact) -> Planned<()> {
        self.proof.contents().add(Record::Fact(Source::Plan, position, fact))?;
        Ok(())
    }
}

/// How many of the `rising` questions get a yes, by asking outwards from a guess at that `count`.
fn count_reached(
    rising: &[Question],
    mut count: usize,
    mut is_yes: impl FnMut(Question) -> Planned<bool>,
) -> Planned<usize> {
    while count < rising.len() && is_yes(rising[count])? {
        count += 1;
    }
    while count > 0 && !is_yes(rising[count - 1])? {
        count -= 1;
    }
    Ok(count)
}
