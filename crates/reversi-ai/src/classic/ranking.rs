//! Playing by rank, without looking ahead.

use reversi_core::{Game, Move, Position, Square};

use super::best_of;
use crate::chance::Chance;
use crate::{Limits, Player, PlayerError};

/// Judges a move on sight. [`Ranked`] turns it into a player.
pub trait MoveRanking {
    /// How good the legal move on `square` is for the side to move. Higher is better.
    fn rank(&self, position: Position, square: Square) -> i32;
}

impl<R: MoveRanking + ?Sized> MoveRanking for &R {
    fn rank(&self, position: Position, square: Square) -> i32 {
        (**self).rank(position, square)
    }
}

impl<R: MoveRanking + ?Sized> MoveRanking for Box<R> {
    fn rank(&self, position: Position, square: Square) -> i32 {
        (**self).rank(position, square)
    }
}

/// Ranks all moves alike, so that any may be played.
#[derive(Debug, Clone, Copy, Default)]
pub struct Indifferent;

impl MoveRanking for Indifferent {
    fn rank(&self, _: Position, _: Square) -> i32 {
        0
    }
}

/// Ranks a move by the discs that it flips.
#[derive(Debug, Clone, Copy, Default)]
pub struct Greedy;

impl MoveRanking for Greedy {
    fn rank(&self, position: Position, square: Square) -> i32 {
        position.flips(square).len().cast_signed()
    }
}

/// Plays the move of highest rank.
#[derive(Debug, Clone)]
pub struct Ranked<R> {
    ranking: R,
    chance: Chance,
}

impl<R: MoveRanking> Ranked<R> {
    /// A player that follows `ranking`.
    pub fn new(ranking: R) -> Self {
        Self { ranking, chance: Chance::new(None) }
    }

    /// Makes the choices among equal moves repeatable.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.reseed(seed);
        self
    }

    /// The moves of highest rank: a lone pass if that is forced, and none once the game is over.
    pub fn best_moves(&self, position: Position) -> Vec<Move> {
        let rank = |legal: Move| legal.square().map(|square| self.ranking.rank(position, square));
        let ranked: Vec<_> = position.legal_moves().map(|legal| (legal, rank(legal))).collect();
        best_of(&ranked)
    }
}

impl<R: MoveRanking> Player for Ranked<R> {
    fn choose(&mut self, game: &Game, _: &Limits) -> Result<Move, PlayerError> {
        self.chance.pick(&self.best_moves(game.position())).ok_or(PlayerError::GameOver)
    }

    fn reseed(&mut self, seed: u64) {
        self.chance = Chance::new(Some(seed));
    }
}
