//! `Position`, and moves as Python gives them.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use reversi_core::{Bitboard, Color, Move};

use crate::game::game_of;
use crate::{arrays, picture, texts, value_error};

/// The discs on the board and the side to move. It cannot change.
///
/// It is made from a board string, a transcript, any other text of one game, or a Game.
#[pyclass(module = "reversi", frozen, eq, ord, hash)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Hash)]
pub(crate) struct Position(pub(crate) reversi_core::Position);

/// A square's name, `"pass"`, or an action from 0 to 64.
pub(crate) fn move_of(given: &Bound<'_, PyAny>) -> PyResult<Move> {
    if let Ok(text) = given.extract::<&str>() {
        return text.parse().map_err(|error| value_error(format!("{text:?}: {error}")));
    }
    let action: i64 = given.extract().map_err(|_| {
        PyTypeError::new_err("a move is a square such as 'f5', 'pass', or an action from 0 to 64")
    })?;
    arrays::move_of(action).map_err(value_error)
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (source = None))]
    fn new(source: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Ok(Self(source.map(game_of).transpose()?.unwrap_or_default().position()))
    }

    /// The position of one row of a batch: the mover's discs, then the opponent's.
    #[staticmethod]
    #[pyo3(signature = (board, turn = "black"))]
    fn from_board(board: [u64; 2], turn: &str) -> PyResult<Self> {
        let turn: Color = turn.parse().map_err(value_error)?;
        let [mover, opponent] = board.map(Bitboard::from_bits);
        let (black, white) =
            if turn == Color::Black { (mover, opponent) } else { (opponent, mover) };
        reversi_core::Position::new(black, white, turn).map(Self).map_err(value_error)
    }

    /// The mover's discs and the opponent's, with a1 as bit 0.
    #[getter]
    fn board(&self) -> (u64, u64) {
        arrays::board(self.0).into()
    }

    /// "black" or "white". A blocked side stays on turn until it has played "pass".
    #[getter]
    fn turn(&self) -> String {
        self.0.turn().to_string()
    }

    /// The numbers of black and of white discs.
    #[getter]
    fn discs(&self) -> (u32, u32) {
        Color::ALL.map(|color| self.0.discs(color).len()).into()
    }

    /// The squares; a lone "pass" when that is forced; none when the game is over.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        texts(self.0.legal_moves())
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// Once the game is over, the margin for the side to move, with empty squares to the winner.
    #[getter]
    fn margin(&self) -> Option<i32> {
        Some(self.0.outcome()?.margin(self.0.turn()))
    }

    /// "black" or "white", unless the game is drawn or not over.
    #[getter]
    fn winner(&self) -> Option<String> {
        Some(self.0.outcome()?.winner()?.to_string())
    }

    /// The position after a move. Raises ValueError if it is illegal.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.play(move_of(r#move)?).map(Self).map_err(value_error)
    }

    /// The image that all eight images of the position share.
    fn canonical(&self) -> Self {
        Self(self.0.canonical().0)
    }

    /// The board in lines of text.
    fn diagram(&self) -> String {
        self.0.diagram().to_string()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(self.0, None)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}
