//! Anything that chooses moves.

use std::error::Error;

use reversi_core::{Game, Move};

use crate::Limits;

/// Anything that chooses moves: a level, the engine, your own bot, or another program.
pub trait Player {
    /// A move for the side on turn in `game`: [`Move::Pass`] if that side is blocked.
    ///
    /// # Errors
    /// If the game is over, or the player cannot answer.
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError>;

    /// Called before each game, off the clock, to forget the last one or start a program.
    ///
    /// # Errors
    /// If the player cannot play.
    fn new_game(&mut self) -> Result<(), PlayerError> {
        Ok(())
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

            fn new_game(&mut self) -> Result<(), PlayerError> {
                (**self).new_game()
            }

            fn reseed(&mut self, seed: u64) {
                (**self).reseed(seed);
            }
        }
    };
}

forward_through!(Box<P>);
forward_through!(&mut P);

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
