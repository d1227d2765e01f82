//! Minimax without the lines that cannot matter.

use reversi_core::{Game, Move, Position};

use super::Evaluator;
use super::budget::{Budget, Exhausted};
use super::search::{MoveValues, deepen, depth_after, leaf_value, lowest};
use crate::chance::Chance;
use crate::{Estimate, Limits, Player, PlayerError};

/// Finds the same moves as [`Minimax`](super::Minimax), sooner: once one reply refutes a move, it
/// looks at no other.
#[derive(Debug, Clone)]
pub struct AlphaBeta<E> {
    evaluator: E,
    depth: u32,
    chance: Chance,
}

impl<E: Evaluator> AlphaBeta<E> {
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

    /// What the position is worth to the side to move, at the player's own depth.
    pub fn score(&self, position: Position) -> Estimate {
        let unlimited = Limits::new();
        self.value(
            position,
            self.depth,
            lowest(),
            -lowest(),
            &mut Budget::new(&unlimited, position),
        )
        .expect("no limit was set")
    }

    fn root(
        &self,
        position: Position,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<MoveValues, Exhausted> {
        let mut values = Vec::new();
        let mut alpha = lowest();
        for (played, next) in position.successors() {
            let value = -self.value(next, depth_after(played, depth), lowest(), -alpha, budget)?;
            // Alpha stays just below the best value, or a worse move could not be told from a tie.
            alpha = alpha.max(value - Estimate::from_units(1));
            values.push((played, value));
        }
        Ok(values)
    }

    /// The mover is already sure of `alpha` elsewhere, and the opponent can avoid `beta` or more.
    /// So the result is the true value only between the two, and otherwise a bound on it.
    fn value(
        &self,
        position: Position,
        depth: u32,
        mut alpha: Estimate,
        beta: Estimate,
        budget: &mut Budget,
    ) -> Result<Estimate, Exhausted> {
        budget.visit()?;
        if let Some(value) = leaf_value(&self.evaluator, position, depth) {
            return Ok(value);
        }
        for (played, next) in position.successors() {
            alpha =
                alpha.max(-self.value(next, depth_after(played, depth), -beta, -alpha, budget)?);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
    }
}

impl<E: Evaluator> Player for AlphaBeta<E> {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        self.chance.pick(&self.best_moves(game.position(), limits)).ok_or(PlayerError::GameOver)
    }

    fn reseed(&mut self, seed: u64) {
        self.chance = Chance::new(Some(seed));
    }
}
