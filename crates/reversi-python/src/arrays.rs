//! Batches on their way in and out. What comes in is checked and copied, so that the GIL can go.

use std::fmt::Display;

use numpy::ndarray::{Array, Dimension, IntoDimension};
use numpy::prelude::*;
use numpy::{Element, PyArray, PyArray1, PyArray2, PyUntypedArray};
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use reversi_ai::map_in_order;
use reversi_core::{Bitboard, Color, InvalidPosition, Move, Position};

use crate::{running, value_error};

/// A row of a batch: the mover's discs, then the opponent's.
pub(crate) type Board = [u64; 2];

/// The squares and the pass.
pub(crate) const ACTIONS: usize = 65;

/// Fewer rows are not worth a thread.
const ROWS_PER_TASK: usize = 1 << 14;

pub(crate) fn in_row(row: usize, cause: impl Display) -> PyErr {
    value_error(format!("row {row}: {cause}"))
}

pub(crate) fn move_of(action: impl TryInto<usize> + Display + Copy) -> Result<Move, String> {
    let played = action.try_into().ok().and_then(Move::from_index);
    played.ok_or_else(|| format!("action {action} is not from 0 to 64"))
}

fn checked(board: Board) -> Result<Position, InvalidPosition> {
    let [mover, opponent] = board.map(Bitboard::from_bits);
    Position::new(mover, opponent, Color::Black)
}

/// That of one of the [`boards`], with Black as the mover.
pub(crate) fn position(board: Board) -> Position {
    checked(board).expect("the batch was checked")
}

pub(crate) fn board(position: Position) -> Board {
    [position.turn(), position.turn().opponent()].map(|color| position.discs(color).bits())
}

/// Any slice, view or list, as an array whose elements lie in order.
fn plain<'py>(
    given: &Bound<'py, PyAny>,
    dtype: Option<&str>,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    Ok(given.py().import("numpy")?.call_method1("require", (given, dtype, "CA"))?.cast_into()?)
}

fn wrong_shape(name: &str, expected: &str, array: &Bound<'_, PyUntypedArray>) -> PyErr {
    let shape = array.getattr("shape").map(|shape| shape.to_string()).unwrap_or_default();
    value_error(format!("{name} must have shape {expected}, not {shape}"))
}

pub(crate) fn boards(given: &Bound<'_, PyAny>) -> PyResult<Vec<Board>> {
    let array = plain(given, None)?;
    if !matches!(array.shape(), [_, 2]) {
        return Err(wrong_shape("boards", "(N, 2)", &array));
    }
    let Ok(array) = array.cast::<PyArray2<u64>>() else {
        return Err(PyTypeError::new_err(format!(
            "boards must have dtype uint64, not {}",
            array.dtype()
        )));
    };
    let array = array.try_readonly()?;
    let boards: Vec<Board> = array.as_slice()?.as_chunks().0.to_vec();
    for (row, &board) in boards.iter().enumerate() {
        if let Err(InvalidPosition::Overlap(square)) = checked(board) {
            return Err(in_row(row, format_args!("both sides have a disc on {square}")));
        }
    }
    Ok(boards)
}

pub(crate) fn actions(given: &Bound<'_, PyAny>, rows: usize) -> PyResult<Vec<i64>> {
    let array = plain(given, None)?;
    if array.shape() != [rows] {
        return Err(wrong_shape("actions", &format!("({rows},)"), &array));
    }
    if rows > 0 && !b"iu".contains(&array.dtype().kind()) {
        return Err(PyTypeError::new_err(format!(
            "actions must be integers, not {}",
            array.dtype()
        )));
    }
    Ok(plain(&array, Some("int64"))?.cast::<PyArray1<i64>>()?.to_vec()?)
}

/// An array of this `shape`, of which `fill` writes each row, given its number. It does so without the
/// GIL, and on all cores if there are many rows.
pub(crate) fn by_rows<'py, T: Element + Default + Copy + Send, D: Dimension>(
    py: Python<'py>,
    shape: impl IntoDimension<Dim = D>,
    fill: impl Fn(usize, &mut [T]) -> PyResult<()> + Sync,
) -> PyResult<Bound<'py, PyArray<T, D>>> {
    let shape = shape.into_dimension();
    let (rows, width) = (shape[0], shape.slice()[1..].iter().product::<usize>());
    let mut values = Vec::new();
    values
        .try_reserve_exact(rows.saturating_mul(width))
        .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    py.detach(|| {
        values.resize(rows * width, T::default());
        let work = |(task, part): (usize, &mut [T])| {
            let mut rows = (task * ROWS_PER_TASK..).zip(part.chunks_exact_mut(width));
            rows.try_for_each(|(number, row)| fill(number, row))
        };
        let tasks = rows.div_ceil(ROWS_PER_TASK);
        let threads = if tasks > 1 { tasks.min(running::threads(None)) } else { 1 };
        map_in_order(
            values.chunks_mut(ROWS_PER_TASK * width).enumerate(),
            vec![work; threads],
            |done| done,
        )
    })?;
    Ok(Array::from_shape_vec(shape, values).map_err(value_error)?.into_pyarray(py))
}
