//! Filling the data classes of `reversi._results`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use reversi_ai::arena::Standing;
use reversi_ai::{Report, ReviewedMove, Score, Variation};
use reversi_core::{Game, Move};

use crate::texts;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

fn class<'py>(py: Python<'py>, name: &str) -> Object<'py> {
    py.import("reversi._results")?.getattr(name)
}

fn score(py: Python<'_>, score: Score) -> Object<'_> {
    let discs = score.discs();
    if score.is_exact() {
        (discs as i32).into_bound_py_any(py)
    } else {
        discs.into_bound_py_any(py)
    }
}

fn line<'py>(py: Python<'py>, line: &[Move]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, texts(line))
}

fn variation<'py>(py: Python<'py>, it: &Variation) -> Object<'py> {
    let first = it.first_move().to_string();
    class(py, "Variation")?.call1((
        first,
        score(py, it.score())?,
        it.score().is_exact(),
        line(py, it.line())?,
    ))
}

pub(crate) fn report<'py>(py: Python<'py>, it: &Report) -> Object<'py> {
    let moves = it.variations().iter().map(|ranked| variation(py, ranked));
    class(py, "Report")?.call1((
        it.best_move().map(|best| best.to_string()),
        score(py, it.score())?,
        it.is_exact(),
        line(py, it.line())?,
        it.depth(),
        it.nodes(),
        it.elapsed().as_secs_f64(),
        PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)?,
    ))
}

pub(crate) fn reviewed_move<'py>(py: Python<'py>, it: &ReviewedMove) -> Object<'py> {
    class(py, "ReviewedMove")?.call1((
        it.color().to_string(),
        it.square().to_string(),
        score(py, it.score())?,
        it.best().to_string(),
        score(py, it.best_score())?,
        score(py, it.loss())?,
        it.is_exact(),
        it.is_turning_point(),
    ))
}

pub(crate) fn match_result<'py>(py: Python<'py>, it: &Standing, games: &[Game]) -> Object<'py> {
    class(py, "MatchResult")?.call1((
        it.wins(),
        it.draws(),
        it.losses(),
        it.score(),
        it.elo(),
        it.elo_error(),
        it.mean_margin(),
        PyTuple::new(py, texts(games))?,
    ))
}
