//! A level's moves, for a batch of boards at once.

use numpy::PyArray1;
use numpy::prelude::*;
use pyo3::prelude::*;
use rand::rngs::SysRng;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_ai::{Computer, ComputerBuilder, Limits, Player, map_in_order};
use reversi_core::{Game, Move};

use crate::arrays::{self, in_row, position};
use crate::running::{self, Watch};
use crate::{options, value_error};

/// There is an engine for each core, and its searches are short.
const TABLE_MEGABYTES: usize = 4;
/// Handing each row to a thread would cost more than the simple levels take to move.
const MOST_ROWS_PER_TASK: usize = 64;

/// The action that a level plays on each board: int64 (N,). No game may be over.
///
/// A seed repeats the actions on any number of threads, and makes "expert" vary its first moves.
/// The limits are for each board; without any, "expert" takes a second.
#[pyfunction]
#[pyo3(signature = (
    boards, level, *, seed = None, depth = None, nodes = None, seconds = None, book = None,
    threads = None, progress = None, stop = None
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords")]
pub(crate) fn choose<'py>(
    boards: &Bound<'py, PyAny>,
    level: &Bound<'py, PyAny>,
    seed: Option<u64>,
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: Option<f64>,
    book: Option<&Bound<'py, PyAny>>,
    threads: Option<usize>,
    progress: Option<Py<PyAny>>,
    stop: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let (py, boards) = (boards.py(), arrays::boards(boards)?);
    let mut options = options::player(level, book)?;
    options.seed = seed;
    let limits = options::limits(Limits::new(), depth, nodes, seconds)?;
    let mut players = Players::new(options, limits, threads, chance(seed)?)?;
    let game = |row: usize| position(boards[row]).into();
    let moves = players.choose(py, boards.len(), game, &Watch { stop, progress })?;
    Ok(Vec::from_iter(moves.iter().map(|chosen| chosen.index() as i64)).into_pyarray(py))
}

/// Random choices from the seed, or else from the system.
pub(crate) fn chance(seed: Option<u64>) -> PyResult<ChaCha8Rng> {
    let unseeded = || ChaCha8Rng::try_from_rng(&mut SysRng).map_err(value_error);
    seed.map(ChaCha8Rng::seed_from_u64).map_or_else(unseeded, Ok)
}

/// The same computer on each thread.
pub(crate) struct Players {
    computers: Vec<Computer>,
    limits: Limits,
    /// Gives each row its seed, so that its move does not depend on the thread that gets it.
    chance: ChaCha8Rng,
}

impl Players {
    pub(crate) fn new(
        mut options: ComputerBuilder,
        limits: Limits,
        threads: Option<usize>,
        chance: ChaCha8Rng,
    ) -> PyResult<Self> {
        let threads = running::threads(threads);
        options.clone().threads(threads).check().map_err(value_error)?;
        options.engine.default_table_megabytes = TABLE_MEGABYTES;
        let computers = (0..threads).map(|_| options.clone().build().map_err(value_error));
        Ok(Self { computers: computers.collect::<PyResult<_>>()?, limits, chance })
    }

    /// A move in the `game` of each of the `rows`.
    pub(crate) fn choose(
        &mut self,
        py: Python<'_>,
        rows: usize,
        game: impl Fn(usize) -> Game + Sync,
        watch: &Watch,
    ) -> PyResult<Vec<Move>> {
        let Self { computers, limits, chance } = self;
        let seeds = Vec::from_iter((0..rows).map(|row| (row, chance.next_u64())));
        let size = (rows / (8 * computers.len())).clamp(1, MOST_ROWS_PER_TASK);
        watch.batch(py, |signal, count| {
            let (limits, game) = (&limits.clone().stop_on(signal), &game);
            let workers = computers.iter_mut().take(rows).map(|computer| {
                let mut choose = move |&(row, seed): &(usize, u64)| {
                    computer.reseed(seed);
                    computer.choose(&game(row), limits).map_err(|cause| in_row(row, cause))
                };
                move |task: &[(usize, u64)]| task.iter().map(&mut choose).collect()
            });
            let mut moves = Vec::new();
            let tasks = seeds.chunks(size).take_while(|_| !signal.is_stopped());
            map_in_order(tasks, workers.collect(), |chosen: PyResult<Vec<Move>>| {
                chosen.inspect(|chosen| count(chosen.len())).map(|chosen| moves.extend(chosen))
            })?;
            Ok(moves)
        })
    }
}
