//! Making a player an engine, in the protocol that is asked for.

use std::io::{self, Read, Write};

use reversi_ai::{Computer, Player};

use crate::line::RawLine;
use crate::seat::Seat;
use crate::words::first_word;
use crate::{gtp, inbox, nboard};

/// Plays `computer` as an engine: as [`nboard::serve`] if the first line that is not blank begins
/// with the word `nboard`, and otherwise as [`gtp::serve`].
///
/// # Errors
/// If reading or writing fails.
pub fn serve(
    computer: Computer,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    Server(computer.into()).serve(input, output)
}

/// Any [`Player`] as an engine.
///
/// The server keeps the game and the clocks, and makes forced passes. The player's
/// [`Limits`](reversi_ai::Limits) hold its clock, any depth that was asked for, and a signal to stop. With
/// NBoard's depth and no clock, they hold a move time of five seconds.
/// NBoard shows the score and the [progress](Player::choose_with_progress), if the player gives any.
///
/// ```
/// use reversi_ai::classic::{Greedy, Ranked};
/// use reversi_protocol::Server;
///
/// let mut answers = Vec::new();
/// Server::new("Glutton", Ranked::new(Greedy)).serve("name\n".as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"= Glutton\n\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Server(Seat);

impl Server {
    /// A server that answers to `name`. NBoard keeps only one word, so it gets underscores for spaces.
    pub fn new(name: &str, player: impl Player + Send + 'static) -> Self {
        Self(Seat::Guest { name: name.replace(char::is_control, " "), player: Box::new(player) })
    }

    /// Speaks NBoard's protocol if the first line that is not blank begins with the word `nboard`, and
    /// otherwise GTP, until `quit` or until every command in `input` is answered.
    ///
    /// # Errors
    /// If reading or writing fails.
    pub fn serve(self, input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
        let is_blank = |line: &RawLine| !line.is_cut && line.text().trim().is_empty();
        let is_greeting = |line: &RawLine| first_word(&line.text()).0 == "nboard";
        let mut lines = inbox::lines(input)
            .skip_while(move |line| line.as_ref().is_ok_and(is_blank))
            .peekable();
        match lines.peek() {
            Some(Ok(first)) if is_greeting(first) => nboard::serve_lines(self.0, lines, output),
            _ => gtp::serve_lines(self.0, lines, output),
        }
    }
}
