//! Writes records in a chosen format.

use std::fmt::Write as _;
use std::io::{self, Write};

use reversi_core::{Game, Position};

use crate::{Format, LeftOut, Record, ggf, json, limits, obf, pgn, sgf};

/// Writes records one after another, so that a [`Reader`](crate::Reader) finds the same games.
///
/// Each record goes to the output whole, in one `write_all`. For many records, give it a
/// [`BufWriter`](io::BufWriter).
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    format: Format,
    has_begun: bool,
    /// The previous record, if it was a board without moves, to which the next line might be joined.
    lone_board: Option<Position>,
    left_out: LeftOut,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(output: W, format: Format) -> Self {
        Self { output, format, has_begun: false, lone_board: None, left_out: LeftOut::default() }
    }

    /// Writes one record, ending with a line break.
    ///
    /// # Errors
    /// If the output fails, or the text passes the limit of 1 MiB for a game and so could not be read back.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let mut text = record.to_text(self.format);
        if text.len() > limits::GAME_BYTES {
            let cause = format!("as {}, {}", self.format, crate::error::Fault::LongGame);
            return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        }
        match (self.format, self.lone_board) {
            (Format::Pgn, _) if self.has_begun => text.insert(0, '\n'),
            (Format::Transcript, Some(board)) if could_continue(board, record.game()) => {
                text = format!("{} {text}", Position::START);
            }
            _ => {}
        }
        text.push('\n');
        self.has_begun = true;
        self.lone_board = (!record.main_line.places_a_disc()).then(|| record.game().start());
        self.left_out.add(record, self.format);
        self.output.write_all(text.as_bytes())
    }

    /// What the format could not hold of the records so far.
    pub fn left_out(&self) -> &LeftOut {
        &self.left_out
    }

    /// Flushes the output.
    ///
    /// # Errors
    /// If the output fails.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// Gives back the output, without flushing it.
    pub fn into_inner(self) -> W {
        self.output
    }
}

/// Whether the bare transcript of `game` would be read as moves from the board before it.
fn could_continue(previous: Position, game: &Game) -> bool {
    let mut sequel = Game::from(previous);
    let mut squares = game.moves().iter().filter_map(|played| played.square());
    is_bare(game) && squares.all(|square| sequel.place(square).is_ok())
}

/// Whether the transcript stands without a board string.
fn is_bare(game: &Game) -> bool {
    game.start() == Position::START && !game.moves().is_empty()
}

impl Record {
    /// The record in `format`, without a final line break.
    ///
    /// JSON holds all of it. [`left_out`](Self::left_out) tells what another format does not.
    pub fn to_text(&self, format: Format) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = match format {
            // An empty line would not be found again.
            Format::Transcript if self.game().moves().is_empty() => {
                write!(text, "{}", self.position())
            }
            Format::Transcript => write!(text, "{}", self.game()),
            Format::Board => write!(text, "{}", self.position()),
            Format::Ggf => ggf::write(&mut text, self),
            Format::Sgf => sgf::write(&mut text, self),
            Format::Pgn => pgn::write(&mut text, self),
            Format::Json => json::write(&mut text, self),
            Format::Obf => obf::write(&mut text, self),
        };
        text
    }
}
