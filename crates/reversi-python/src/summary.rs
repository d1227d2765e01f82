//! `review_summary`: what the reviews of many games say together.

use pyo3::prelude::*;
use reversi_ai::{Engine, EngineError, Limits, Review, ReviewSummary, map_in_order};
use reversi_formats::{Pick, Selection};

use crate::records::{record_of, warn};
use crate::running::{self, Watch};
use crate::{options, reports, value_error};

/// There may be an engine for each core, and its searches are short.
const TABLE_MEGABYTES: usize = 16;

/// Reviews Records, Games or their texts, and sums up where discs were lost: by `player`, or else by
/// both sides. The limits are those of `review`.
#[pyfunction]
#[pyo3(signature = (
    games, *, player = None, depth = None, nodes = None, seconds = None, threads = None,
    progress = None, stop = None,
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords")]
pub(crate) fn review_summary<'py>(
    games: &Bound<'py, PyAny>,
    player: Option<&str>,
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: Option<f64>,
    threads: Option<usize>,
    progress: Option<Py<PyAny>>,
    stop: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, limits) = (games.py(), options::limits(Limits::new(), depth, nodes, seconds)?);
    let picks = &pick(games, player)?;
    let threads = running::threads(threads);
    let engines = threads.min(picks.len()).max(1);
    let options = Engine::builder().default_table_megabytes(TABLE_MEGABYTES);
    let summary = Watch { stop, progress }.batch(py, |signal, count| {
        let limits = &limits.stop_on(signal);
        let reviewer = |_| {
            let mut engine = options.clone().threads(threads / engines).build()?;
            Ok(move |at: usize| (at, Review::new(picks[at].record().game(), &mut engine, limits)))
        };
        let reviewers = (0..engines).map(reviewer).collect::<Result<_, EngineError>>();
        let mut summary = ReviewSummary::new();
        let places = (0..picks.len()).take_while(|_| !signal.is_stopped());
        map_in_order(places, reviewers.map_err(value_error)?, |(at, review)| {
            summary.add(picks[at].record().game(), &review, picks[at].color());
            count(1);
            PyResult::Ok(())
        })?;
        Ok(summary)
    })?;
    let indices: Vec<u64> = picks.iter().map(|pick| pick.number() - 1).collect();
    reports::review_summary(py, &summary, &indices)
}

fn pick(games: &Bound<'_, PyAny>, player: Option<&str>) -> PyResult<Vec<Pick>> {
    let records = games.try_iter()?.map(|game| record_of(&game?)).collect::<PyResult<Vec<_>>>()?;
    let selection = player.into_iter().fold(Selection::new(), Selection::player);
    let mut picks = selection.pick(records.into_iter().map(Ok));
    let picked = picks.by_ref().flatten().collect();
    picks.finish().map_err(value_error)?.notes().try_for_each(|note| warn(games.py(), note))?;
    Ok(picked)
}
