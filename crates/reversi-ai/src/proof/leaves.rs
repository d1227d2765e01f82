//! Reducing what a proof says of a position to claims about smaller ones, by the rules alone.

use std::collections::HashSet;

use reversi_core::Position;

use super::fact::Facts;
use super::{Bounds, Claim, Contradiction, Proof, Question};

impl Proof {
    /// Claims about smaller positions that imply the [bounds](Self::bounds) of `position`, and the scores
    /// of the moves that its solves reported, for another solver to check. That they do is verified
    /// here, move by move and without any search.
    ///
    /// # Errors
    /// If the proof contradicts itself.
    pub fn leaves(&self, position: Position) -> Result<Vec<Claim>, Contradiction> {
        let bounds = self.bounds(position);
        let contents = self.contents();
        let mut walk = Walk { facts: &contents.facts, seen: HashSet::new(), leaves: Vec::new() };
        walk.justify_both(position, bounds)?;
        for scored in contents.scored_moves(position) {
            let Ok(next) = position.play(scored.first_move()) else { continue };
            walk.justify_both(next, -Bounds::from(scored.score))?;
        }
        Ok(walk.leaves)
    }
}

struct Walk<'a> {
    facts: &'a Facts,
    seen: HashSet<Claim>,
    leaves: Vec<Claim>,
}

impl Walk<'_> {
    fn justify_both(&mut self, position: Position, bounds: Bounds) -> Result<(), Contradiction> {
        self.justify(Question::new(position, bounds.lower()).answered(true))?;
        self.justify(Question::new(position, bounds.upper() + 1).answered(false))
    }

    /// Adds leaves until they imply `claim`. Facts only show the way: none is taken on trust.
    fn justify(&mut self, claim: Claim) -> Result<(), Contradiction> {
        let (question, position) = (claim.question(), claim.question().position());
        let is_first = self.seen.insert(question.canonical().answered(claim.is_yes()));
        if !is_first || claim.bounds() == Bounds::ANY {
            return Ok(());
        }
        let fact = self.facts.deduce(position)?;
        let known = fact.map_or_else(|| self.facts.stated(position), |fact| fact.bounds);
        if known.and(claim.bounds()).is_none() {
            return Err(Contradiction { position, bounds: [known, claim.bounds()] });
        }

        let mut replies: Vec<_> = question.replies().collect();
        let goes_deeper = match fact {
            // A pass is forced, and a finished game has just been counted.
            None => true,
            // One good move shows that the margin is reached,
            Some(fact) if claim.is_yes() => {
                replies.retain(|&(played, _)| played == fact.best.into());
                known.reach(question.at_least()).is_some()
            }
            // and only all of them that it is not.
            Some(_) => replies.iter().any(|&(_, reply)| self.is_known(reply)),
        };
        if !goes_deeper {
            self.leaves.push(claim);
            return Ok(());
        }
        replies.into_iter().try_for_each(|(_, reply)| self.justify(reply.answered(!claim.is_yes())))
    }

    fn is_known(&self, question: Question) -> bool {
        self.facts.stated(question.position()).reach(question.at_least()).is_some()
    }
}
