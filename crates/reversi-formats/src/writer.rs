//! Writes records in a chosen format.

use std::fmt::Write as _;
use std::io::{self, Write};

use reversi_core::{Game, Position};

use crate::{Format, Record, ggf, json, pgn, sgf};

/// Writes records one after another, so that a [`Reader`](crate::Reader) finds the same games.
///
/// Each record goes to the output whole, in one `write_all`. For many records, give it a
/// [`BufWriter`](io::BufWriter).
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    format: Format,
    /// Where the previous game ended.
    previous: Option<Position>,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(output: W, format: Format) -> Self {
        Self { output, format, previous: None }
    }

    /// Writes one record, ending with a line break.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let mut text = record.to_text(self.format);
        match (self.format, self.previous) {
            (Format::Pgn, Some(_)) => text.insert(0, '\n'),
            (Format::Transcript, Some(previous)) if could_continue(previous, record.game()) => {
                text = format!("{} {text}", Position::START);
            }
            _ => {}
        }
        text.push('\n');
        self.previous = Some(record.position());
        self.output.write_all(text.as_bytes())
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

/// Whether the bare transcript of `game` would be read as more moves of the game before it.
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
    /// GGF, SGF, PGN and JSON keep the players, event, date and result; only GGF keeps the times,
    /// with its clocks rounded up to whole seconds.
    pub fn to_text(&self, format: Format) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = match format {
            // An empty line would not be found again.
            Format::Transcript if self.game.moves().is_empty() => {
                write!(text, "{}", self.position())
            }
            Format::Transcript => write!(text, "{}", self.game),
            Format::Board => write!(text, "{}", self.position()),
            Format::Ggf => ggf::write(&mut text, self),
            Format::Sgf => sgf::write(&mut text, self),
            Format::Pgn => pgn::write(&mut text, self),
            Format::Json => json::write(&mut text, self),
        };
        text
    }
}
