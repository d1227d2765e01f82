//! Filling the data classes of `reversi._results`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use reversi_ai::arena::Standing;
use reversi_ai::{
    GamePhase, Losses, Mistake, Report, ReviewSummary, ReviewedMove, Score, Variation,
};
use reversi_core::{Color, Game, Move};

use crate::position::Position;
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

fn losses(py: Python<'_>, it: Losses) -> Object<'_> {
    class(py, "Losses")?.call1((it.games, it.moves, it.mistakes, it.discs, it.per_game()))
}

fn losses_by<'py>(
    py: Python<'py>,
    rows: impl IntoIterator<Item = (impl IntoPyObject<'py>, Losses)>,
) -> PyResult<Bound<'py, PyDict>> {
    let table = PyDict::new(py);
    rows.into_iter().try_for_each(|(key, it)| table.set_item(key, losses(py, it)?))?;
    Ok(table)
}

/// `indices` are what the caller knows the summary's games by.
pub(crate) fn review_summary<'py>(
    py: Python<'py>,
    it: &ReviewSummary,
    indices: &[u64],
) -> Object<'py> {
    let mistake = |Mistake { game, reviewed, .. }: &Mistake| {
        let (number, position) = (reviewed.number(), Position(reviewed.position()));
        class(py, "Mistake")?.call1((
            indices[*game],
            number,
            position,
            reviewed_move(py, reviewed)?,
        ))
    };
    let mistakes = |list: Vec<&Mistake>| {
        PyTuple::new(py, list.into_iter().map(mistake).collect::<PyResult<Vec<_>>>()?)
    };
    class(py, "ReviewSummary")?.call1((
        losses(py, it.total())?,
        losses_by(py, GamePhase::ALL.map(|phase| (phase.name(), it.in_phase(phase))))?,
        losses_by(py, Color::ALL.map(|color| (color.to_string(), it.as_color(color))))?,
        losses_by(py, it.by_opening())?,
        losses_by(py, indices.iter().copied().zip(it.by_game().iter().copied()))?,
        mistakes(it.worst())?,
        PyTuple::new(py, it.repeated().into_iter().map(mistakes).collect::<PyResult<Vec<_>>>()?)?,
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
