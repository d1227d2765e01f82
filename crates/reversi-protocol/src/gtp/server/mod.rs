//! Answering a GTP controller.

mod analysis;
mod board;
mod clock;
mod commands;
mod failure;
mod gogui;
mod request;
mod session;
mod time_control;

use std::io::{self, Read, Write};
use std::time::Duration;

use reversi_ai::Computer;

use crate::inbox::{self, Lines, Message};
use crate::line::RawLine;
use crate::seat::Seat;
use request::Request;
use session::Session;

/// Plays `computer` as a GTP engine, until `quit` or until every command in `input` is answered.
///
/// The controller can change the computer's options and, through `loadsgf`, read game files. The
/// input is read ahead on another thread, which lives until its last read returns. GTP is silent
/// during a search, so a controller that has gone is noticed only at the next response.
///
/// ```
/// # use reversi_ai::{Computer, Level};
/// let commands = "play black f5\n7 reversi-legal_moves\nplay white a1\n";
/// let mut answers = Vec::new();
/// reversi_protocol::gtp::serve(Computer::new(Level::Easy), commands.as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"= \n\n=7 f4 d6 f6\n\n? illegal move\n\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If reading or writing fails. A bad command is no error: it is answered with `?` and a reason.
pub fn serve(
    computer: Computer,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    serve_lines(computer.into(), inbox::lines(input), output)
}

pub(crate) fn serve_lines(seat: Seat, lines: impl Lines, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::new(seat);
    let mut inbox = inbox::open(lines, interruption)?;
    while let Some(message) = session.ponder_during(|| inbox.next()) {
        let Message { line, stop } = message?;
        let Some(request) = Request::parse(&line, stop) else { continue };
        let response = request.frame(commands::run(&mut session, &request));
        output.write_all(response.as_bytes())?;
        output.flush()?;
        if session.has_quit {
            break;
        }
    }
    Ok(())
}

/// GoGui interrupts with a comment, which needs no response.
fn interruption(line: &RawLine) -> Option<Duration> {
    (line.text().trim() == "# interrupt").then_some(Duration::ZERO)
}
