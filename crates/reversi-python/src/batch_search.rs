//! Searches, for a batch of boards at once.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState};

use numpy::prelude::*;
use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;
use reversi_ai::{Batch, Computer, Engine, EngineError, Player, map_in_order};

use crate::arrays::{self, ACTIONS, in_row, position};
use crate::engine::{level_of, limits_of};
use crate::running::{self, interruptibly};
use crate::value_error;

/// There is an engine for each core, and its searches are short.
const TABLE_MEGABYTES: usize = 4;
/// Handing each row to a thread would cost more than the simple levels take to move.
const MOST_ROWS_PER_TASK: usize = 64;

type Labels<'py> = (Bound<'py, PyArray2<f32>>, Bound<'py, PyArray1<bool>>);

/// The score of every action, and whether all of a board's are exact: float32 (N, 65) and bool (N,).
///
/// An illegal action has NaN. Boards with at most `depth` empty squares are solved.
#[pyfunction]
#[pyo3(signature = (boards, depth = 6, threads = None))]
pub(crate) fn label<'py>(
    boards: &Bound<'py, PyAny>,
    depth: u32,
    threads: Option<usize>,
) -> PyResult<Labels<'py>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    let limits = limits_of(Some(depth), None, None)?.best_moves(usize::MAX);
    let (scores, exact) = interruptibly(py, |signal| {
        let (mut scores, mut exact) = (Vec::new(), Vec::new());
        let batch = Batch::new(
            Engine::builder().threads(running::threads(threads)),
            limits.stop_on(signal),
        );
        let searched = batch.search(boards.iter().copied().map(position), |_, report| {
            let mut row = [f32::NAN; ACTIONS];
            for variation in report.variations() {
                row[variation.first_move().index()] = variation.score().discs() as f32;
            }
            scores.extend(row);
            exact.push(report.variations().iter().all(|variation| variation.score().is_exact()));
            Ok::<(), EngineError>(())
        });
        searched.map(|()| (scores, exact)).map_err(value_error)
    })?;
    Ok((scores.into_pyarray(py).reshape([boards.len(), ACTIONS])?, exact.into_pyarray(py)))
}

/// The action that a level plays on each board: int64 (N,). No game may be over.
///
/// A seed repeats the actions on any number of threads. Without a depth, "expert" takes a second for each.
#[pyfunction]
#[pyo3(signature = (boards, level, *, seed = None, depth = None, threads = None))]
pub(crate) fn choose<'py>(
    boards: &Bound<'py, PyAny>,
    level: &Bound<'py, PyAny>,
    seed: Option<u64>,
    depth: Option<u32>,
    threads: Option<usize>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let (py, boards, level) = (boards.py(), arrays::boards(boards)?, level_of(level)?);
    let (limits, threads) = (limits_of(depth, None, None)?, running::threads(threads));
    let options = Computer::builder().level(level).table_megabytes(TABLE_MEGABYTES);
    options.clone().threads(threads).build().map_err(value_error)?;
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(std::process::id()));
    let actions = interruptibly(py, |signal| {
        let (limits, boards) = (&limits.stop_on(signal), &boards);
        let worker = |_| {
            let mut computer = options.clone().build().map_err(value_error)?;
            let mut choose = move |row: usize| {
                computer
                    .reseed(BuildHasherDefault::<DefaultHasher>::default().hash_one((seed, row)));
                let chosen = computer.choose(&position(boards[row]).into(), limits);
                Ok(chosen.map_err(|cause| in_row(row, cause))?.index() as i64)
            };
            Ok(move |rows: std::ops::Range<usize>| {
                rows.map(&mut choose).collect::<PyResult<Vec<_>>>()
            })
        };
        let size = (boards.len() / (8 * threads)).clamp(1, MOST_ROWS_PER_TASK);
        let tasks =
            (0..boards.len()).step_by(size).map(|first| first..boards.len().min(first + size));
        let workers = (0..threads.min(boards.len())).map(worker).collect::<PyResult<_>>()?;
        let mut actions = Vec::new();
        let tasks = tasks.take_while(|_| !signal.is_stopped());
        map_in_order(tasks, workers, |chosen| chosen.map(|chosen| actions.extend(chosen)))?;
        Ok(actions)
    })?;
    Ok(actions.into_pyarray(py))
}
