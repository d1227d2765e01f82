//! The proof that looks cheapest, and the jobs that it lacks.

use std::collections::{HashMap, HashSet};

use crate::proof::Question;

#[derive(Debug, Default)]
pub(super) struct Plan {
    /// The questions whose answers settle the score.
    pub(super) roots: Vec<Question>,
    /// Under the [canonical](Question::canonical) form of their questions.
    pub(super) steps: HashMap<Question, Step>,
}

/// The answer that is expected to a question, and what it rests on.
#[derive(Debug, Clone)]
pub(super) struct Step {
    pub(super) is_yes: bool,
    pub(super) ground: Ground,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Ground {
    Proven,
    Leaf(Leaf),
    /// The opposite answers to these: the question after one good move, or those after all moves.
    /// Proven ones are left out.
    Replies(Vec<Question>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Leaf {
    /// What its proof is expected to take.
    pub(super) nodes: f32,
    /// Whether its answer is better than a guess.
    pub(super) is_likely: bool,
}

impl Plan {
    /// Largest first, so that a round does not end with one core at work.
    pub(super) fn jobs(&self) -> Vec<Question> {
        let mut leaves = self.leaves();
        leaves.sort_by(|(_, one), (_, other)| other.nodes.total_cmp(&one.nodes));
        let guesses = leaves.iter().filter(|(_, leaf)| !leaf.is_likely);
        let guesses: Vec<_> = guesses.map(|(question, _)| question.likely()).collect();
        if guesses.is_empty() { leaves.iter().map(|&(job, _)| job).collect() } else { guesses }
    }

    fn leaves(&self) -> Vec<(Question, Leaf)> {
        let (mut open, mut seen, mut leaves) = (self.roots.clone(), HashSet::new(), Vec::new());
        while let Some(question) = open.pop() {
            match &self.steps[&question.canonical()].ground {
                _ if !seen.insert(question.canonical()) => {}
                Ground::Proven => {}
                Ground::Leaf(leaf) => leaves.push((question, *leaf)),
                Ground::Replies(replies) => open.extend(replies),
            }
        }
        leaves
    }
}
