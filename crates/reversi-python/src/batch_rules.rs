//! The rules, for a batch of boards at once.

use numpy::{PyArray1, PyArray2, PyArray3, PyArray4};
use pyo3::prelude::*;
use reversi_core::{Move, Position, Symmetry};

use crate::arrays::{self, ACTIONS, by_rows, in_row, position};
use crate::game::game_of;

type Made<'py, T> = PyResult<Bound<'py, T>>;

fn store(position: Position, row: &mut [u64]) {
    row.copy_from_slice(&arrays::board(position));
}

/// Marks the `squares` in a row that is blank so far.
fn mark<T: Copy>(squares: u64, value: T, row: &mut [T]) {
    reversi_core::Bitboard::from_bits(squares)
        .into_iter()
        .for_each(|square| row[square.index()] = value);
}

/// So many boards at the standard start: uint64 (N, 2).
#[pyfunction]
pub(crate) fn start(py: Python<'_>, count: usize) -> Made<'_, PyArray2<u64>> {
    by_rows(py, [count, 2], |_, row| {
        store(Position::START, row);
        Ok(())
    })
}

/// The batch of any Positions, Games or their texts: uint64 (N, 2).
#[pyfunction]
pub(crate) fn to_boards<'py>(positions: &Bound<'py, PyAny>) -> Made<'py, PyArray2<u64>> {
    let read = |given: PyResult<Bound<'py, PyAny>>| Ok(game_of(&given?)?.position());
    let read = positions.try_iter()?.map(read).collect::<PyResult<Vec<_>>>()?;
    by_rows(positions.py(), [read.len(), 2], |number, row| {
        store(read[number], row);
        Ok(())
    })
}

/// The legal actions: bool (N, 65). Action 64 is the pass. A finished game has none.
#[pyfunction]
pub(crate) fn legal_mask<'py>(boards: &Bound<'py, PyAny>) -> Made<'py, PyArray2<bool>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    by_rows(py, [boards.len(), ACTIONS], |number, row| {
        position(boards[number]).legal_moves().for_each(|legal| row[legal.index()] = true);
        Ok(())
    })
}

/// The boards after one action each, with the other side to move: uint64 (N, 2).
#[pyfunction]
pub(crate) fn step<'py>(
    boards: &Bound<'py, PyAny>,
    actions: &Bound<'py, PyAny>,
) -> Made<'py, PyArray2<u64>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    let actions = arrays::actions(actions, boards.len())?;
    by_rows(py, [boards.len(), 2], |number, row| {
        let action = actions[number];
        let played = arrays::move_of(action).map_err(|cause| in_row(number, cause))?;
        let next = position(boards[number]).play(played);
        store(
            next.map_err(|cause| {
                in_row(number, format_args!("action {action} is illegal: {cause}"))
            })?,
            row,
        );
        Ok(())
    })
}

/// Whether each game is over: bool (N,).
#[pyfunction]
pub(crate) fn finished<'py>(boards: &Bound<'py, PyAny>) -> Made<'py, PyArray1<bool>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    by_rows(py, [boards.len()], |number, row| {
        row[0] = position(boards[number]).outcome().is_some();
        Ok(())
    })
}

/// The mover's margin if each game ended here, with empty squares to the winner: int32 (N,).
#[pyfunction]
pub(crate) fn margins<'py>(boards: &Bound<'py, PyAny>) -> Made<'py, PyArray1<i32>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    by_rows(py, [boards.len()], |number, row| {
        let [mover, opponent] = boards[number].map(|discs| discs.count_ones() as i32);
        row[0] = mover - opponent + (mover - opponent).signum() * (64 - mover - opponent);
        Ok(())
    })
}

/// The mover's discs, the opponent's and the legal squares, by row and column: float32 (N, 3, 8, 8).
#[pyfunction]
pub(crate) fn planes<'py>(boards: &Bound<'py, PyAny>) -> Made<'py, PyArray4<f32>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    by_rows(py, [boards.len(), 3, 8, 8], |number, row| {
        let board @ [mover, opponent] = boards[number];
        let sets = [mover, opponent, position(board).legal_squares().bits()];
        sets.into_iter()
            .zip(row.chunks_exact_mut(64))
            .for_each(|(set, plane)| mark(set, 1.0, plane));
        Ok(())
    })
}

/// Each board under the eight symmetries, itself first: uint64 (N, 8, 2).
#[pyfunction]
pub(crate) fn symmetries<'py>(boards: &Bound<'py, PyAny>) -> Made<'py, PyArray3<u64>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    by_rows(py, [boards.len(), Symmetry::ALL.len(), 2], |number, row| {
        for (by, image) in Symmetry::ALL.into_iter().zip(row.chunks_exact_mut(2)) {
            store(position(boards[number]).transform(by), image);
        }
        Ok(())
    })
}

/// For each symmetry and each action on the image, the same action on the original: int64 (8, 65).
///
/// So scores[:, symmetric_actions()] are the scores that go with symmetries(boards).
#[pyfunction]
pub(crate) fn symmetric_actions(py: Python<'_>) -> Made<'_, PyArray2<i64>> {
    by_rows(py, [Symmetry::ALL.len(), ACTIONS], |number, row| {
        for original in (0..).map_while(Move::from_index) {
            row[original.transform(Symmetry::ALL[number]).index()] = original.index() as i64;
        }
        Ok(())
    })
}
