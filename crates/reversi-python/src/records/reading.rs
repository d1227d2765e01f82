//! Reading game files, and telling the user of the reader's choices.

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use reversi_ai::Opening;
use reversi_formats::{Note, Numbers, Picks, ReadError, Reader, Selection};

use super::Record;
use crate::game::game_of;
use crate::value_error;

/// The text of one game, or the name of an opening. Where it is ambiguous, Python gets a warning.
pub(crate) fn parse(py: Python<'_>, text: &str) -> PyResult<reversi_formats::Record> {
    let named = || Some(Opening::named(text)?.game().clone().into());
    let record = text.parse::<reversi_formats::Record>();
    let record = record.or_else(|error| named().ok_or(error)).map_err(value_error)?;
    record.doubts().iter().try_for_each(|doubt| warn(py, doubt))?;
    Ok(record)
}

/// The records of a file. A bad game raises ValueError, and the iteration can go on after it.
#[pyclass(module = "reversi")]
pub(crate) struct Records {
    picks: Picks<Reader<File>>,
    has_ended: bool,
}

#[pymethods]
impl Records {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        py.check_signals()?;
        let found = self.picks.next().transpose().map_err(exception)?;
        for note in self.picks.source().take_notes() {
            match note {
                Note::GuessedEncoding(_) => {
                    warn(
                        py,
                        format_args!("the file is {note}; if names look wrong, give encoding="),
                    )?;
                }
                _ => warn(py, note)?,
            }
        }
        if found.is_none() && !std::mem::replace(&mut self.has_ended, true) {
            // One of many files may well have none of a player's games, so that is no error.
            match self.picks.finish() {
                Ok(matches) => matches.notes().try_for_each(|note| warn(py, note))?,
                Err(nothing) => warn(py, nothing)?,
            }
        }
        Ok(found.map(|pick| Record(pick.into_record())))
    }
}

/// The games of a file in any known format: transcripts, OBF, GGF, SGF, PGN, WTHOR and more.
///
/// The further keywords pick games as the program's flags do. `year` and `game` are a number or a text such
/// as "1-3,7", and `position` gives the games that reach it.
#[pyfunction]
#[pyo3(signature = (
    path, *, encoding = None, player = None, color = None, event = None, year = None, game = None,
    position = None,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub(crate) fn read(
    path: PathBuf,
    encoding: Option<&str>,
    player: Option<&str>,
    color: Option<&str>,
    event: Option<&str>,
    year: Option<&Bound<'_, PyAny>>,
    game: Option<&Bound<'_, PyAny>>,
    position: Option<&Bound<'_, PyAny>>,
) -> PyResult<Records> {
    let mut selection = player.into_iter().fold(Selection::new(), Selection::player);
    selection = event.into_iter().fold(selection, Selection::event);
    selection = year.map(numbers).transpose()?.into_iter().fold(selection, Selection::years);
    selection = game.map(numbers).transpose()?.into_iter().fold(selection, Selection::games);
    if let Some(color) = color {
        player.ok_or_else(|| value_error("color= needs player="))?;
        selection = selection.color(color.parse().map_err(value_error)?);
    }
    if let Some(position) = position {
        selection = selection.reaching(game_of(position)?.position());
    }
    let encoding = encoding.map(str::parse).transpose().map_err(value_error)?;
    let reader = Reader::open(path).map_err(exception)?;
    let picks = selection.pick(encoding.into_iter().fold(reader, Reader::with_encoding));
    Ok(Records { picks, has_ended: false })
}

fn numbers(given: &Bound<'_, PyAny>) -> PyResult<Numbers> {
    given.str()?.to_cow()?.parse().map_err(value_error)
}

pub(crate) fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    let arguments = (message.to_string(), py.get_type::<PyUserWarning>());
    py.import("warnings")?.call_method1("warn", arguments).map(drop)
}

fn exception(error: ReadError) -> PyErr {
    match error.source().and_then(|source| source.downcast_ref::<io::Error>()) {
        Some(cause) => io::Error::new(cause.kind(), error.to_string()).into(),
        None => value_error(error),
    }
}
