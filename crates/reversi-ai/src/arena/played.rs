//! One finished game of a match.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use reversi_core::{Color, Game, IllegalMove};

use super::Side;
use crate::PlayerError;

/// What a player did to lose a game unfinished.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It gave no move, as when a program crashes, hangs or resigns.
    #[error(transparent)]
    Failed(#[from] PlayerError),
    /// Its move broke the rules.
    #[error("illegal move: {0}")]
    Illegal(IllegalMove),
    /// It overstepped its game clock.
    #[error("out of time")]
    OutOfTime,
}

/// A game lost by a fault.
#[derive(Debug)]
pub struct Forfeit {
    pub(super) side: Side,
    pub(super) fault: Fault,
}

impl Forfeit {
    /// The loser.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The reason.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// A game that was played out or forfeited.
#[derive(Debug)]
pub struct PlayedGame {
    pub(super) index: u64,
    pub(super) game: Game,
    pub(super) black: Side,
    pub(super) thinking_times: [Duration; 2],
    pub(super) forfeit: Option<Forfeit>,
}

impl PlayedGame {
    /// The game's place in the match, from 1. Games 1 and 2 share an opening, as do 3 and 4.
    pub fn number(&self) -> u64 {
        self.index + 1
    }

    /// The moves, the opening included.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The side that had this colour.
    pub fn side(&self, color: Color) -> Side {
        if color == Color::Black { self.black } else { self.black.opponent() }
    }

    /// The winner, on the board or by forfeit, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match &self.forfeit {
            Some(forfeit) => Some(forfeit.side.opponent()),
            None => self.game.position().outcome()?.winner().map(|color| self.side(color)),
        }
    }

    /// The tournament margin for the first side, unless the game was forfeited.
    pub fn margin(&self) -> Option<i32> {
        let color = if self.black == Side::First { Color::Black } else { Color::White };
        let outcome = self.game.position().outcome().filter(|_| self.forfeit.is_none())?;
        Some(outcome.margin(color))
    }

    /// Who forfeited the game and why, if anyone did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// The time that a side took over its moves. [Preparing](crate::Player::new_game) is free.
    pub fn thinking_time(&self, side: Side) -> Duration {
        self.thinking_times[side.index()]
    }

    /// All that a standing counts.
    #[doc(hidden)]
    pub fn result(&self) -> GameResult {
        GameResult {
            index: self.index,
            winner: self.winner(),
            margin: self.margin(),
            thinking_times: self.thinking_times,
            fingerprint: GameResult::fingerprint(&self.game.to_string()),
        }
    }
}

/// What the `reversi` program keeps of a game in order to resume its match. It is outside the
/// compatibility promise.
#[derive(Debug, Clone, Copy)]
pub struct GameResult {
    /// The game's place in the match, from 0.
    pub index: u64,
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// For the first side; `None` if the loser forfeited.
    pub margin: Option<i32>,
    /// In the order of [`Side::ALL`].
    pub thinking_times: [Duration; 2],
    /// The same for games with the same moves.
    pub fingerprint: u64,
}

impl GameResult {
    /// That of a game, given as text.
    pub fn fingerprint(game: &str) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(game)
    }
}
