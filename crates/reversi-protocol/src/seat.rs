//! Whoever plays for a server.

use std::{fmt, thread};

use reversi_ai::{Computer, Player, StopSignal};
use reversi_core::Game;

pub(crate) enum Seat {
    /// It also has options, analyses and ponders.
    Computer(Box<Computer>),
    Guest {
        name: String,
        player: Box<dyn Player + Send>,
    },
}

impl Seat {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Computer(_) => "Reversi",
            Self::Guest { name, .. } => name,
        }
    }

    pub(crate) fn player(&mut self) -> &mut dyn Player {
        match self {
            Self::Computer(computer) => computer,
            Self::Guest { player, .. } => player,
        }
    }

    pub(crate) fn computer(&mut self) -> Option<&mut Computer> {
        if let Self::Computer(computer) = self { Some(computer) } else { None }
    }

    /// Ponders, if that is wanted, until `wait` returns.
    pub(crate) fn ponder_during<T>(&mut self, game: &Game, wait: impl FnOnce() -> T) -> T {
        let Some(computer) = self.computer().filter(|computer| computer.is_ready_to_ponder())
        else {
            return wait();
        };
        let signal = StopSignal::new();
        thread::scope(|scope| {
            // Without a thread, the game goes on unpondered.
            let _ = thread::Builder::new().spawn_scoped(scope, || computer.ponder(game, &signal));
            let waited = wait();
            signal.stop();
            waited
        })
    }
}

impl From<Computer> for Seat {
    fn from(computer: Computer) -> Self {
        Self::Computer(Box::new(computer))
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Seat").field(&self.name()).finish()
    }
}
