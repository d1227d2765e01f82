//! `Game`, and the things that Python may give in its place.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use reversi_ai::Opening;

use crate::position::{Position, move_of};
use crate::records::{self, Record};
use crate::{picture, texts, value_error};

/// A start position and the moves played from it.
///
/// It is made from a transcript, a board string, any other text of one game, or a Position, and then
/// any further moves.
#[pyclass(module = "reversi", eq)]
#[derive(Clone, PartialEq)]
pub(crate) struct Game(pub(crate) reversi_core::Game);

/// A `Game`, a `Position`, a `Record`, or the text of one.
pub(crate) fn game_of(given: &Bound<'_, PyAny>) -> PyResult<reversi_core::Game> {
    if let Ok(game) = given.cast::<Game>() {
        Ok(game.try_borrow()?.0.clone())
    } else if let Ok(position) = given.cast::<Position>() {
        Ok(position.get().0.into())
    } else if let Ok(record) = given.cast::<Record>() {
        Ok(record.get().0.game().clone())
    } else if let Ok(text) = given.extract::<&str>() {
        Ok(records::parse(given.py(), text)?.into_game())
    } else {
        let found = given.get_type().name()?;
        Err(PyTypeError::new_err(format!("expected a Position, a Game or their text, not {found}")))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (source = None, moves = None))]
    fn new(
        source: Option<&Bound<'_, PyAny>>,
        moves: Option<Vec<Bound<'_, PyAny>>>,
    ) -> PyResult<Self> {
        let mut game = Self(source.map(game_of).transpose()?.unwrap_or_default());
        moves.iter().flatten().try_for_each(|played| game.play(played))?;
        Ok(game)
    }

    #[getter]
    fn start(&self) -> Position {
        Position(self.0.start())
    }

    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position())
    }

    /// The moves so far, passes included.
    #[getter]
    fn moves(&self) -> Vec<String> {
        texts(self.0.moves())
    }

    /// The position before each of the moves, and then the current one.
    #[getter]
    fn positions(&self) -> Vec<Position> {
        self.0
            .history()
            .map(|(before, _)| before)
            .chain([self.0.position()])
            .map(Position)
            .collect()
    }

    /// The squares played, without passes.
    #[getter]
    fn transcript(&self) -> String {
        self.0.transcript()
    }

    /// The name of the last named opening that the game reached.
    #[getter]
    fn opening(&self) -> Option<&'static str> {
        Opening::of(&self.0).map(Opening::name)
    }

    /// Plays a move for the side on turn. Raises ValueError if it is illegal.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.play(move_of(r#move)?).map_err(value_error)
    }

    /// Takes back the last move, if there is one, and returns it.
    fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|undone| undone.to_string())
    }

    /// The game as "transcript", "board", "ggf", "sgf", "pgn" or "json".
    fn to_text(&self, format: &str) -> PyResult<String> {
        Record(self.0.clone().into()).to_text(format)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let ends_with_pass = self.0.moves().last() == Some(&reversi_core::Move::Pass);
        format!("Game('{}'{})", self.0, if ends_with_pass { ", ['pass']" } else { "" })
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(
            self.0.position(),
            self.0.moves().iter().rev().find_map(|played| played.square()),
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Position, Vec<String>)) {
        (py.get_type::<Self>(), (self.start(), self.moves()))
    }
}
