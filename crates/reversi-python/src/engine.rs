//! `Engine` and `Computer`, and the functions that use one for a single call.

use std::process;
use std::sync::Mutex;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyType;
use reversi_ai::{ComputerBuilder, Level, Limits, Player, Review};

use crate::game::game_of;
use crate::running::{self, interruptibly};
use crate::{reports, value_error};

/// A level's name, or its number on the ladder.
pub(crate) fn level_of(given: &Bound<'_, PyAny>) -> PyResult<Level> {
    let text = given.str()?;
    text.to_str()?.parse().map_err(|error| value_error(format!("bad level {text}: {error}")))
}

/// The library checks the ranges.
pub(crate) fn limits_of(
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: Option<f64>,
) -> PyResult<Limits> {
    let time = seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default());
    let options = depth.into_iter().fold(reversi_ai::Computer::builder(), ComputerBuilder::depth);
    let options = nodes.into_iter().fold(options, ComputerBuilder::nodes);
    let options = time.into_iter().fold(options, ComputerBuilder::move_time);
    Ok(options.build().map_err(value_error)?.limits(&Limits::new()))
}

/// Keeps a computer between calls, and lends it to one call at a time.
struct Lender {
    options: ComputerBuilder,
    /// With the process that made it. Only a holder of the GIL locks it, so a fork finds it unlocked.
    idle: Mutex<Option<(u32, reversi_ai::Computer)>>,
}

impl Lender {
    fn new(options: ComputerBuilder) -> PyResult<Self> {
        let computer = options.clone().build().map_err(value_error)?;
        Ok(Self { options, idle: Mutex::new(Some((process::id(), computer))) })
    }

    /// A call gets a new computer if another has this one, or if a fork has left its threads behind.
    fn lend<T: Send>(
        &self,
        py: Python<'_>,
        limits: Limits,
        work: impl FnOnce(&mut reversi_ai::Computer, &Limits) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let mut computer = match self.idle.lock().ok().and_then(|mut idle| idle.take()) {
            Some((maker, computer)) if maker == process::id() => computer,
            _ => self.options.clone().build().map_err(value_error)?,
        };
        let result = interruptibly(py, |signal| work(&mut computer, &limits.stop_on(signal)));
        if let Ok(mut idle) = self.idle.lock() {
            *idle = Some((process::id(), computer));
        }
        result
    }
}

/// The full engine and the exact solver. By default it uses all cores.
#[pyclass(module = "reversi", frozen)]
pub(crate) struct Engine {
    lender: Lender,
    threads: Option<usize>,
    table_megabytes: usize,
}

impl Engine {
    fn run<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        limits: Limits,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, position) = (position.py(), game_of(position)?.position());
        let report = self.lender.lend(py, limits, |computer, limits| {
            Ok(computer.engine().map_err(value_error)?.search(position, limits))
        })?;
        reports::report(py, &report)
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (threads = None, table_megabytes = 128))]
    fn new(threads: Option<usize>, table_megabytes: usize) -> PyResult<Self> {
        let options = reversi_ai::Computer::builder().threads(running::threads(threads));
        Ok(Self {
            lender: Lender::new(options.table_megabytes(table_megabytes))?,
            threads,
            table_megabytes,
        })
    }

    /// Searches until the first limit is met, or for a second without any.
    #[pyo3(signature = (position, *, depth = None, nodes = None, seconds = None, all_moves = false))]
    fn search<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        depth: Option<u32>,
        nodes: Option<u64>,
        seconds: Option<f64>,
        all_moves: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.run(
            position,
            limits_of(depth, nodes, seconds)?.best_moves(if all_moves { usize::MAX } else { 1 }),
        )
    }

    /// Finds the exact score and a best line, however long that takes.
    #[pyo3(signature = (position, *, all_moves = false))]
    fn solve<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        all_moves: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.search(position, Limits::solve().max_depth(), None, None, all_moves)
    }

    /// What each move of a game cost. By default it looks 10 plies ahead and solves the last 22 squares.
    #[pyo3(signature = (game, *, depth = None))]
    fn review<'py>(
        &self,
        game: &Bound<'py, PyAny>,
        depth: Option<u32>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (py, game) = (game.py(), game_of(game)?);
        let review = self.lender.lend(py, limits_of(depth, None, None)?, |computer, limits| {
            Ok(Review::new(&game, computer.engine().map_err(value_error)?, limits))
        })?;
        review.moves().iter().map(|reviewed| reports::reviewed_move(py, reviewed)).collect()
    }

    fn __repr__(&self) -> String {
        format!(
            "Engine(threads={}, table_megabytes={})",
            running::threads(self.threads),
            self.table_megabytes
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Option<usize>, usize)) {
        (py.get_type::<Self>(), (self.threads, self.table_megabytes))
    }
}

/// Finds the exact score and a best line of a Position, a Game or their text, on all cores.
#[pyfunction]
#[pyo3(signature = (position, *, all_moves = false))]
pub(crate) fn solve<'py>(
    position: &Bound<'py, PyAny>,
    all_moves: bool,
) -> PyResult<Bound<'py, PyAny>> {
    Engine::new(None, 128)?.solve(position, all_moves)
}

/// What each move of a game cost. By default it looks 10 plies ahead and solves the last 22 squares.
#[pyfunction]
#[pyo3(signature = (game, *, depth = None))]
pub(crate) fn review<'py>(
    game: &Bound<'py, PyAny>,
    depth: Option<u32>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    Engine::new(None, 128)?.review(game, depth)
}

/// An opponent at one of the LEVELS, on one thread. A copy by pickle starts its seed afresh.
#[pyclass(module = "reversi", frozen)]
pub(crate) struct Computer {
    lender: Lender,
    level: Level,
    seed: Option<u64>,
}

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(signature = (level, seed = None))]
    fn new(level: &Bound<'_, PyAny>, seed: Option<u64>) -> PyResult<Self> {
        let level = level_of(level)?;
        let options = seed
            .into_iter()
            .fold(reversi_ai::Computer::builder().level(level), ComputerBuilder::seed);
        Ok(Self { lender: Lender::new(options)?, level, seed })
    }

    /// Its move in a Game, a Position or their text. Without a limit, "expert" takes a second.
    #[pyo3(signature = (game, *, depth = None, nodes = None, seconds = None))]
    fn choose(
        &self,
        game: &Bound<'_, PyAny>,
        depth: Option<u32>,
        nodes: Option<u64>,
        seconds: Option<f64>,
    ) -> PyResult<String> {
        let (py, game) = (game.py(), game_of(game)?);
        self.lender.lend(py, limits_of(depth, nodes, seconds)?, |computer, limits| {
            Ok(computer.choose(&game, limits).map_err(value_error)?.to_string())
        })
    }

    fn __repr__(&self) -> String {
        let seed = self.seed.map(|seed| format!(", seed={seed}"));
        format!("Computer('{}'{})", self.level, seed.unwrap_or_default())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, Option<u64>)) {
        (py.get_type::<Self>(), (self.level.to_string(), self.seed))
    }
}
