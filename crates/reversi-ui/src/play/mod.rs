//! Games between a person and the computer.

mod plain;
mod saving;
mod screen;
mod session;
mod thinking;

use std::io::{self, BufRead, Write};
use std::sync::{Arc, Mutex};

use rand::SeedableRng;
use reversi_ai::{Computer, StopSignal};
use reversi_core::{Color, Game};

use session::Session;
use thinking::SharedComputer;

/// The rules and the advice that matters: sections under headings, at most 76 characters wide.
const GUIDE: &str = include_str!("guide.txt");

/// A person's games against a [`Computer`], on the full screen or in plain lines.
///
/// ```
/// use reversi_ai::{Computer, Level};
/// use reversi_ui::Play;
///
/// let mut play = Play::new(Computer::new(Level::Medium));
/// play.in_plain_lines("f5\nquit\n".as_bytes(), std::io::stdout())?;
/// assert_eq!(play.games()[0].moves().len(), 2);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Play {
    session: Session,
    computer: SharedComputer,
}

impl Play {
    /// The person is Black at the standard start, and has the move in a game from a set-up position.
    pub fn new(computer: Computer) -> Self {
        Self { session: Session::new(computer.level()), computer: Arc::new(Mutex::new(computer)) }
    }

    /// The side that the person plays, from any position.
    #[must_use]
    pub fn color(mut self, color: Color) -> Self {
        self.session.person = color;
        self.session.has_chosen_color = true;
        self
    }

    /// Two people play both sides.
    #[must_use]
    pub fn two_people(mut self) -> Self {
        self.session.has_two_people = true;
        self
    }

    /// The random openings that follow are drawn from these, if there are any.
    #[must_use]
    pub fn openings(mut self, openings: impl IntoIterator<Item = Game>) -> Self {
        self.session.openings = openings.into_iter().collect();
        self
    }

    /// Goes on with this game.
    #[must_use]
    pub fn resume(mut self, game: Game) -> Self {
        self.session.start(game);
        self
    }

    /// Makes the random openings that follow repeatable.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.session.dealer = SeedableRng::seed_from_u64(seed);
        self
    }

    /// Begins after a random opening, whose moves are neither undone nor reviewed.
    #[must_use]
    pub fn random_opening(mut self) -> Self {
        self.session.start_from_opening();
        self
    }

    /// Takes over the terminal until the person quits or `quit` is raised, and restores it however
    /// it ends. There are no colours if `NO_COLOR` is set.
    ///
    /// # Errors
    /// If the terminal fails.
    pub fn on_full_screen(&mut self, quit: &StopSignal) -> io::Result<()> {
        screen::run(&mut self.session, &self.computer, quit)
    }

    /// Reads a move or a command from each line of `input`, until `quit` or the end.
    ///
    /// # Errors
    /// If the input or the output fails.
    pub fn in_plain_lines(&mut self, input: impl BufRead, output: impl Write) -> io::Result<()> {
        plain::run(&mut self.session, &self.computer, input, output)
    }

    /// The games so far, finished or not, oldest first.
    pub fn games(&self) -> Vec<Game> {
        self.session.games()
    }
}
