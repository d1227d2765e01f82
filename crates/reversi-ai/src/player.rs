//! Anything that chooses moves.

use std::error::Error;

use reversi_core::{Game, Move};

use crate::{Limits, Score};

/// Anything that chooses moves: a level, the engine, your own bot, or another program.
pub trait Player {
    /// A move for the side on turn in `game`: [`Move::Pass`] if that side is blocked.
    ///
    /// # Errors
    /// If the game is over, or the player cannot answer.
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError>;

    /// Like [`choose`](Self::choose), for a player that can say what it thinks: a server asks this way.
    /// It may call `progress` with its choice so far.
    ///
    /// # Errors
    /// If the game is over, or the player cannot answer.
    fn choose_with_progress(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: &mut dyn FnMut(Choice),
    ) -> Result<Choice, PlayerError> {
        let _ = progress;
        self.choose(game, limits).map(Choice::new)
    }

    /// Called before each game, off the clock, to forget the last one or start a program.
    ///
    /// # Errors
    /// If the player cannot play.
    fn new_game(&mut self) -> Result<(), PlayerError> {
        Ok(())
    }

    /// What an [arena](crate::arena) calls in place of [`new_game`](Self::new_game), with the opening
    /// that it has dealt.
    ///
    /// # Errors
    /// If the player cannot play.
    fn new_game_from(&mut self, opening: &Game) -> Result<(), PlayerError> {
        let _ = opening;
        self.new_game()
    }

    /// Restarts the player's random choices, if it makes any. A seeded arena calls it before each
    /// game, so that a game does not depend on which others the player has had.
    fn reseed(&mut self, seed: u64) {
        let _ = seed;
    }
}

macro_rules! forward_through {
    ($pointer:ty) => {
        impl<P: Player + ?Sized> Player for $pointer {
            fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
                (**self).choose(game, limits)
            }

            fn choose_with_progress(
                &mut self,
                game: &Game,
                limits: &Limits,
                progress: &mut dyn FnMut(Choice),
            ) -> Result<Choice, PlayerError> {
                (**self).choose_with_progress(game, limits, progress)
            }

            fn new_game(&mut self) -> Result<(), PlayerError> {
                (**self).new_game()
            }

            fn new_game_from(&mut self, opening: &Game) -> Result<(), PlayerError> {
                (**self).new_game_from(opening)
            }

            fn reseed(&mut self, seed: u64) {
                (**self).reseed(seed);
            }
        }
    };
}

forward_through!(Box<P>);
forward_through!(&mut P);

/// A [`Player`]'s move, with as much as it tells of its reasons.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub chosen: Move,
    /// What the move is worth to its player.
    pub score: Option<Score>,
    /// The plies that the player looked ahead.
    pub depth: Option<u32>,
    /// The positions that it visited.
    pub nodes: Option<u64>,
}

impl Choice {
    /// The move alone.
    pub fn new(chosen: Move) -> Self {
        Self { chosen, score: None, depth: None, nodes: None }
    }

    /// Adds the score.
    #[must_use]
    pub fn with_score(self, score: Score) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Adds the depth.
    #[must_use]
    pub fn with_depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Adds the nodes.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }
}

/// Why a [`Player`] gave no move.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// There is no move to choose.
    #[error("the game is over")]
    GameOver,
    /// The player itself failed, as when an outside program crashes.
    #[error(transparent)]
    Failed(Box<dyn Error + Send + Sync>),
}

impl PlayerError {
    /// A failure with any error or message as its cause.
    pub fn failed(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::Failed(cause.into())
    }
}
