//! Reading game files.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::PyType;
use reversi_core::Color;
use reversi_formats::{Format, ReadError, Reader};

use crate::game::Game;
use crate::value_error;

/// A game, with what its file says about it. It is made from the text of one game, in any format.
#[pyclass(module = "reversi", frozen)]
pub(crate) struct Record(pub(crate) reversi_formats::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(value_error)
    }

    /// A copy of the game.
    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    #[getter]
    fn black(&self) -> Option<&str> {
        self.0.player(Color::Black)
    }

    #[getter]
    fn white(&self) -> Option<&str> {
        self.0.player(Color::White)
    }

    #[getter]
    fn event(&self) -> Option<&str> {
        self.0.event()
    }

    /// "2020-01-02", "2020-01" or "2020".
    #[getter]
    fn date(&self) -> Option<String> {
        self.0.date().map(|date| date.to_string())
    }

    /// The stated result, or else that of a finished game: "47-17", "B+12", "W+Resign" or "Draw".
    #[getter]
    fn result(&self) -> Option<String> {
        self.0.result().map(|result| result.to_string())
    }

    /// The record as "transcript", "board", "ggf", "sgf", "pgn" or "json".
    pub(crate) fn to_text(&self, format: &str) -> PyResult<String> {
        Ok(self.0.to_text(format.parse().map_err(value_error)?))
    }

    fn __repr__(&self) -> String {
        let [black, white] = [self.black(), self.white()].map(|name| name.unwrap_or("?"));
        format!("<Record {black} - {white}: {} moves>", self.0.game().transcript().len() / 2)
    }

    /// JSON holds all that Python can see of a record.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_text(Format::Json),))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.to_text(Format::Json) == other.0.to_text(Format::Json)
    }
}

/// The records of a file. A bad game raises ValueError, and the iteration can go on after it.
#[pyclass(module = "reversi")]
pub(crate) struct Records(Reader<File>);

#[pymethods]
impl Records {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        py.check_signals()?;
        let earlier = self.0.guessed_encoding();
        let found = self.0.next().transpose().map_err(exception)?;
        if let (None, Some(guess)) = (earlier, self.0.guessed_encoding()) {
            let message =
                format!("the file is taken to be in {guess}; if names look wrong, give encoding=");
            py.import("warnings")?
                .call_method1("warn", (message, py.get_type::<PyUserWarning>()))?;
        }
        Ok(found.map(Record))
    }
}

/// The games of a file in any known format: transcripts, OBF, GGF, SGF, PGN, WTHOR and more.
#[pyfunction]
#[pyo3(signature = (path, *, encoding = None))]
pub(crate) fn read(path: PathBuf, encoding: Option<&str>) -> PyResult<Records> {
    let encoding = encoding.map(str::parse).transpose().map_err(value_error)?;
    Ok(Records(
        encoding.into_iter().fold(Reader::open(path).map_err(exception)?, Reader::with_encoding),
    ))
}

fn exception(error: ReadError) -> PyErr {
    match error.source().and_then(|source| source.downcast_ref::<io::Error>()) {
        Some(cause) => io::Error::new(cause.kind(), error.to_string()).into(),
        None => value_error(error),
    }
}
