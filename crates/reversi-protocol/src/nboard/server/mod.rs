//! Answering NBoard.

mod analysis;
mod command;
mod refusal;
mod replies;
mod reports;
mod session;
mod timed_game;

use std::io::{self, Read, Write};
use std::time::Duration;

use reversi_ai::Computer;

use crate::inbox::{self, Lines, Message};
use crate::line::RawLine;
use crate::seat::Seat;
use crate::words::first_word;
use command::{Change, Command};
use replies::Replies;
use session::Session;

/// How long searches may go on after `quit`: enough for a script's short ones to finish.
const GRACE_AFTER_QUIT: Duration = Duration::from_secs(1);

/// Plays `computer` as an NBoard engine, until `quit` or until every command in `input` is answered.
///
/// The input is read ahead on another thread, which lives until its last read returns.
///
/// ```
/// # use reversi_ai::{Computer, Level};
/// let commands = "nboard 2\nmove F5\nset depth 2\nping 1\n";
/// let mut answers = Vec::new();
/// reversi_protocol::nboard::serve(Computer::new(Level::Easy), commands.as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"set myname Reversi\npong 1\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If reading or writing fails. A bad command is no error: its reason is sent as a `status` line.
pub fn serve(
    computer: Computer,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    serve_lines(computer.into(), inbox::lines(input), output)
}

pub(crate) fn serve_lines(seat: Seat, lines: impl Lines, output: impl Write) -> io::Result<()> {
    let mut session = Session::new(seat);
    let mut replies = Replies::new(output);
    let mut inbox = inbox::open(lines, interruption)?;
    while let Some(message) = session.ponder_during(|| inbox.next()) {
        let Message { line, stop } = message?;
        let outcome = match Command::parse(&line) {
            Ok(None) => Ok(()),
            Ok(Some(Command::Quit)) => break,
            Ok(Some(Command::Greeting)) => replies.send(session.greeting()).map(Ok)?,
            Ok(Some(Command::Reply(reply))) => replies.send(reply).map(Ok)?,
            Ok(Some(Command::Change(change))) => {
                if let Change::Game(record) = &change {
                    let mut doubts = record.doubts().iter();
                    doubts.try_for_each(|doubt| replies.send(format_args!("status {doubt}")))?;
                }
                session.apply(change)
            }
            Ok(Some(Command::Search(search))) => {
                replies.relay(&stop, |say| session.search(search, &stop, say))?
            }
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = outcome {
            replies.send(format!("status error: {refusal}").replace(char::is_control, " "))?;
        }
    }
    Ok(())
}

fn interruption(line: &RawLine) -> Option<Duration> {
    match first_word(&line.text()).0 {
        "ping" => Some(Duration::ZERO),
        "quit" => Some(GRACE_AFTER_QUIT),
        _ => None,
    }
}
