//! The plainest search: every move, to a fixed depth.

use reversi_core::{Game, Move, Position};

use super::Evaluator;
use super::budget::{Budget, Exhausted};
use super::search::{MoveValues, deepen, depth_after, leaf_value, lowest};
use crate::chance::Chance;
use crate::{Estimate, Limits, Player, PlayerError};

/// Looks at every line to a fixed depth, and expects each side to choose what is best for itself.
///
/// A forced pass uses up no depth, and a finished game counts by its margin.
#[derive(Debug, Clone)]
pub struct Minimax<E> {
    evaluator: E,
    depth: u32,
    chance: Chance,
}

impl<E: Evaluator> Minimax<E> {
    /// A player that looks `plies` ahead (at least one), unless its [`Limits`] give another depth.
    pub fn new(evaluator: E, plies: u32) -> Self {
        Self { evaluator, depth: plies.max(1), chance: Chance::new(None) }
    }

    /// Makes the choices among equal moves repeatable.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.reseed(seed);
        self
    }

    /// The moves of highest value: a lone pass if that is forced, and none once the game is over.
    pub fn best_moves(&self, position: Position, limits: &Limits) -> Vec<Move> {
        deepen(position, self.depth, limits, |depth, budget| self.root(position, depth, budget))
    }

    fn root(
        &self,
        position: Position,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<MoveValues, Exhausted> {
        let mut values = Vec::new();
        for (played, next) in position.successors() {
            values.push((played, -self.value(next, depth_after(played, depth), budget)?));
        }
        Ok(values)
    }

    /// One side's gain is the other's loss, so a move is worth minus the position that it leaves.
    fn value(
        &self,
        position: Position,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Estimate, Exhausted> {
        budget.visit()?;
        if let Some(value) = leaf_value(&self.evaluator, position, depth) {
            return Ok(value);
        }
        let mut best = lowest();
        for (played, next) in position.successors() {
            best = best.max(-self.value(next, depth_after(played, depth), budget)?);
        }
        Ok(best)
    }
}

impl<E: Evaluator> Player for Minimax<E> {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        self.chance.pick(&self.best_moves(game.position(), limits)).ok_or(PlayerError::GameOver)
    }

    fn reseed(&mut self, seed: u64) {
        self.chance = Chance::new(Some(seed));
    }
}
