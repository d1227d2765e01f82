//! One finished game of a match.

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
    pub fn result(&self) -> GameResult {
        GameResult {
            index: self.index,
            winner: self.winner(),
            margin: self.margin(),
            thinking_times: self.thinking_times,
            game: self.game.to_string(),
        }
    }
}

/// What counts of a game. Keep these to [resume](super::Arena::resume) a match, or collect them into
/// a [`Standing`](super::Standing) for games that you have refereed yourself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    /// The game's place in the match, from 0. Games 0 and 1 are a pair with one opening, as are 2 and 3.
    pub index: u64,
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// For the first side; `None` if the loser forfeited.
    pub margin: Option<i32>,
    /// In the order of [`Side::ALL`].
    pub thinking_times: [Duration; 2],
    /// The [`Game`] as text, by which repeats are told.
    pub game: String,
}
