//! `Engine` and `Computer`, and the functions that use one for a single call.

use std::process;
use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use reversi_ai::{ComputerBuilder, Limits, Player, Review};

use crate::game::game_of;
use crate::running::{self, Watch};
use crate::{options, reports, value_error};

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
        stop: Option<Py<PyAny>>,
        work: impl FnOnce(&mut reversi_ai::Computer, &Limits) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let mut computer = match self.idle.lock().ok().and_then(|mut idle| idle.take()) {
            Some((maker, computer)) if maker == process::id() => computer,
            _ => self.options.clone().build().map_err(value_error)?,
        };
        let watch = Watch::stopped_by(stop);
        let result = watch.search(py, |signal| work(&mut computer, &limits.stop_on(signal)));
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
}

impl Engine {
    fn run<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        limits: Limits,
        stop: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, position) = (position.py(), game_of(position)?.position());
        let report = self.lender.lend(py, limits, stop, |computer, limits| {
            Ok(computer.engine().map_err(value_error)?.search(position, limits))
        })?;
        reports::report(py, &report)
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (threads = None, table_megabytes = None))]
    fn new(threads: Option<usize>, table_megabytes: Option<usize>) -> PyResult<Self> {
        let mut options = reversi_ai::Computer::builder().threads(running::threads(threads));
        options.engine.table_megabytes = table_megabytes;
        Ok(Self { lender: Lender::new(options)?, threads })
    }

    /// Searches until the first limit is met, or for a second without any.
    #[pyo3(signature = (
        position, *, depth = None, nodes = None, seconds = None, all_moves = false, wld = false,
        stop = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn search<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        depth: Option<u32>,
        nodes: Option<u64>,
        seconds: Option<f64>,
        all_moves: bool,
        wld: bool,
        stop: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let limits = options::limits(Limits::new(), depth, nodes, seconds)?;
        self.run(position, options::asking(limits, all_moves, wld), stop)
    }

    /// Finds the exact score and a best line, however long that takes. With `wld` the score is only
    /// 1, 0 or -1, which is quicker.
    #[pyo3(signature = (position, *, all_moves = false, wld = false, stop = None))]
    fn solve<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        all_moves: bool,
        wld: bool,
        stop: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.run(position, options::asking(Limits::solve(), all_moves, wld), stop)
    }

    /// What each move of a game cost. By default it looks 10 plies ahead and solves the last 22 squares.
    #[pyo3(signature = (game, *, depth = None, nodes = None, seconds = None, stop = None))]
    fn review<'py>(
        &self,
        game: &Bound<'py, PyAny>,
        depth: Option<u32>,
        nodes: Option<u64>,
        seconds: Option<f64>,
        stop: Option<Py<PyAny>>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (py, game) = (game.py(), game_of(game)?);
        let limits = options::limits(Limits::new(), depth, nodes, seconds)?;
        let review = self.lender.lend(py, limits, stop, |computer, limits| {
            Ok(Review::new(&game, computer.engine().map_err(value_error)?, limits))
        })?;
        review.moves().iter().map(|reviewed| reports::reviewed_move(py, reviewed)).collect()
    }

    fn __repr__(&self) -> String {
        let engine = &self.lender.options.engine;
        let table = engine.table_megabytes.map(|size| format!(", table_megabytes={size}"));
        format!("Engine(threads={}{})", engine.threads, table.unwrap_or_default())
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (Option<usize>, Option<usize>)) {
        (py.get_type::<Self>(), (self.threads, self.lender.options.engine.table_megabytes))
    }
}

/// Finds the exact score and a best line of a Position, a Game or their text, by default on all cores.
#[pyfunction]
#[pyo3(signature = (position, *, all_moves = false, wld = false, threads = None, stop = None))]
pub(crate) fn solve<'py>(
    position: &Bound<'py, PyAny>,
    all_moves: bool,
    wld: bool,
    threads: Option<usize>,
    stop: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    Engine::new(threads, None)?.solve(position, all_moves, wld, stop)
}

/// What each move of a game cost. By default it looks 10 plies ahead and solves the last 22 squares.
#[pyfunction]
#[pyo3(signature = (game, *, depth = None, nodes = None, seconds = None, threads = None, stop = None))]
pub(crate) fn review<'py>(
    game: &Bound<'py, PyAny>,
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: Option<f64>,
    threads: Option<usize>,
    stop: Option<Py<PyAny>>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    Engine::new(threads, None)?.review(game, depth, nodes, seconds, stop)
}

/// An opponent at one of the LEVELS, by default on one thread. A copy by pickle starts its seed afresh.
#[pyclass(module = "reversi", frozen)]
pub(crate) struct Computer {
    lender: Lender,
    /// As it was given.
    book: Option<Py<PyAny>>,
}

#[pymethods]
impl Computer {
    #[new]
    #[pyo3(signature = (level, seed = None, book = None, threads = 1))]
    fn new(
        level: &Bound<'_, PyAny>,
        seed: Option<u64>,
        book: Option<Bound<'_, PyAny>>,
        threads: usize,
    ) -> PyResult<Self> {
        let mut options = options::player(level, book.as_ref())?.threads(threads);
        options.seed = seed;
        Ok(Self { lender: Lender::new(options)?, book: book.map(Bound::unbind) })
    }

    /// Its move in a Game, a Position or their text. Without a limit, "expert" takes a second.
    #[pyo3(signature = (game, *, depth = None, nodes = None, seconds = None, stop = None))]
    fn choose(
        &self,
        game: &Bound<'_, PyAny>,
        depth: Option<u32>,
        nodes: Option<u64>,
        seconds: Option<f64>,
        stop: Option<Py<PyAny>>,
    ) -> PyResult<String> {
        let (py, game) = (game.py(), game_of(game)?);
        let limits = options::limits(Limits::new(), depth, nodes, seconds)?;
        self.lender.lend(py, limits, stop, |computer, limits| {
            Ok(computer.choose(&game, limits).map_err(value_error)?.to_string())
        })
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let ComputerBuilder { level, seed, engine, .. } = &self.lender.options;
        let given = [
            seed.map(|seed| format!(", seed={seed}")),
            self.book.as_ref().map(|book| format!(", book={:?}", book.bind(py))),
            (engine.threads > 1).then(|| format!(", threads={}", engine.threads)),
        ];
        format!("Computer('{level}'{})", String::from_iter(given.into_iter().flatten()))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let ComputerBuilder { level, seed, engine, .. } = &self.lender.options;
        let arguments = (level.to_string(), seed, &self.book, engine.threads);
        Ok((py.get_type::<Self>(), arguments.into_pyobject(py)?))
    }
}
