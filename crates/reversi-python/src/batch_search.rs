//! Searches, for a batch of boards at once.

use numpy::prelude::*;
use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;
use reversi_ai::{Batch, Engine, EngineError, Limits, Report};

use crate::arrays::{self, ACTIONS, Board, position};
use crate::running::{self, Watch};
use crate::{options, value_error};

/// That of `label`, unless it has any other limit.
const DEFAULT_DEPTH: u32 = 6;
/// In place of the action of a finished game.
const NO_ACTION: i64 = -1;

type Labels<'py> = (Bound<'py, PyArray2<f32>>, Bound<'py, PyArray1<bool>>);
type Solutions<'py> = (Bound<'py, PyArray1<i32>>, Bound<'py, PyArray1<i64>>);

/// The score of every action, and whether all of a board's are exact: float32 (N, 65) and bool (N,).
///
/// An illegal action has NaN. The limits are for each board; without any, the depth is 6, and with
/// `wld` each board is solved, for 1, 0 or -1. Boards with at most `depth` empty squares are solved.
#[pyfunction]
#[pyo3(signature = (
    boards, depth = None, threads = None, *, nodes = None, seconds = None, wld = false,
    progress = None, stop = None
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords")]
pub(crate) fn label<'py>(
    boards: &Bound<'py, PyAny>,
    depth: Option<u32>,
    threads: Option<usize>,
    nodes: Option<u64>,
    seconds: Option<f64>,
    wld: bool,
    progress: Option<Py<PyAny>>,
    stop: Option<Py<PyAny>>,
) -> PyResult<Labels<'py>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    let depth = depth.or((nodes.is_none() && seconds.is_none() && !wld).then_some(DEFAULT_DEPTH));
    let limits =
        options::limits(options::asking(Limits::solve(), true, wld), depth, nodes, seconds)?;
    let (mut scores, mut exact) = (Vec::new(), Vec::new());
    search(py, &boards, limits, threads, &Watch { stop, progress }, |report| {
        let mut row = [f32::NAN; ACTIONS];
        for variation in report.variations() {
            row[variation.first_move().index()] = variation.score().discs() as f32;
        }
        scores.extend(row);
        exact.push(report.variations().iter().all(|variation| variation.score().is_exact()));
    })?;
    Ok((scores.into_pyarray(py).reshape([boards.len(), ACTIONS])?, exact.into_pyarray(py)))
}

/// Each board's exact margin for the mover, and an action that gets it: int32 (N,) and int64 (N,).
///
/// With `wld` the margins are only 1, 0 or -1, which is quicker. A finished game has the action -1.
#[pyfunction]
#[pyo3(signature = (boards, wld = false, threads = None, *, progress = None, stop = None))]
pub(crate) fn solve_boards<'py>(
    boards: &Bound<'py, PyAny>,
    wld: bool,
    threads: Option<usize>,
    progress: Option<Py<PyAny>>,
    stop: Option<Py<PyAny>>,
) -> PyResult<Solutions<'py>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    let limits = options::asking(Limits::solve(), false, wld);
    let (mut margins, mut actions) = (Vec::new(), Vec::new());
    search(py, &boards, limits, threads, &Watch { stop, progress }, |report| {
        margins.push(report.score().discs() as i32);
        actions.push(report.best_move().map_or(NO_ACTION, |best| best.index() as i64));
    })?;
    Ok((margins.into_pyarray(py), actions.into_pyarray(py)))
}

/// Gives `keep` the report of each board, in order.
fn search(
    py: Python<'_>,
    boards: &[Board],
    limits: Limits,
    threads: Option<usize>,
    watch: &Watch,
    mut keep: impl FnMut(Report) + Send,
) -> PyResult<()> {
    let engine = Engine::builder().threads(running::threads(threads));
    watch.batch(py, |signal, count| {
        let deliver = |_, report| {
            keep(report);
            count(1);
            Ok::<(), EngineError>(())
        };
        let positions = boards.iter().copied().map(position);
        Batch::new(engine, limits.stop_on(signal)).search(positions, deliver).map_err(value_error)
    })
}
