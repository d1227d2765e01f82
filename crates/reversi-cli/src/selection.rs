//! `--game` and `--player`.

use anyhow::{bail, ensure};
use reversi_formats::ErrorKind;

use crate::input::Found;

/// Picks some of the games of the input, which may be several files.
#[derive(Debug, Clone, clap::Args)]
pub struct Selection {
    /// Only this game, counted from 1 through all the input, or through the games of --player
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,

    /// Only the games of a player whose name holds these words, in any case and order
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// The games so far that are the player's, or else all of them.
    #[arg(skip)]
    seen: u64,
}

impl Selection {
    /// Whether the next game of the input is wanted. A bad one may be anyone's.
    pub fn takes(&mut self, found: &Found) -> bool {
        match (&self.player, found) {
            // Such a failure is not one game's: it hides all that follow.
            (_, Err(error)) if error.kind() == ErrorKind::Io || error.game_number().is_none() => {
                return true;
            }
            (Some(_), Err(_)) => return self.game.is_none(),
            (Some(name), Ok(record)) if !record.has_player(name) => return false,
            _ => self.seen += 1,
        }
        self.game.is_none_or(|number| number == self.seen)
    }

    /// Fails if the whole input held nothing of what was asked for.
    pub fn check(&self) -> anyhow::Result<()> {
        let seen = self.seen;
        if let Some(name) = &self.player {
            ensure!(seen > 0, "--player: no player's name matches {name:?}");
        }
        match self.game {
            Some(number) if number > seen => {
                bail!("--game: there is no game {number}; the last is {seen}")
            }
            _ => Ok(()),
        }
    }
}
