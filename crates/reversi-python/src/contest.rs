//! A match between a batched policy and a level, with all its games in step.

use numpy::prelude::*;
use pyo3::prelude::*;
use rand::Rng;
use reversi_ai::Limits;
use reversi_ai::arena::{GameResult, Side, Standing, even_openings};
use reversi_core::{Color, Game, Move};

use crate::arrays::{self, in_row, move_of};
use crate::batch_play::{Players, chance};
use crate::running::Watch;
use crate::{options, value_error};

/// There are only some thousands of even openings, and all games are held at once.
const MOST_GAMES: usize = 10_000;

/// Plays `policy` against a level, from even openings of eight moves, each with both colours.
///
/// `policy` gets a batch of boards, on each of which it has a move, and returns their actions. Forced
/// passes are made for it. The limits are the level's, for each move. A seed fixes the openings and
/// the level's random choices. `progress` is told of finished games.
#[pyfunction]
#[pyo3(signature = (
    policy, level, games = 100, *, seed = None, depth = None, nodes = None, seconds = None,
    threads = None, progress = None, stop = None
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords")]
pub(crate) fn play_match<'py>(
    policy: &Bound<'py, PyAny>,
    level: &Bound<'py, PyAny>,
    games: usize,
    seed: Option<u64>,
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: Option<f64>,
    threads: Option<usize>,
    progress: Option<&Bound<'py, PyAny>>,
    stop: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(value_error(format!("games must be from 1 to {MOST_GAMES}, not {games}")));
    }
    let (py, watch, mut chance) = (policy.py(), Watch::stopped_by(stop), chance(seed)?);
    let openings = even_openings(chance.next_u64()).take(games.div_ceil(2));
    let limits = options::limits(Limits::new(), depth, nodes, seconds)?;
    let mut players =
        Players::new(options::player(level, None)?.book(None), limits, threads, chance)?;
    let openings: Vec<Game> = py.detach(|| openings.collect());
    let twice = openings.iter().cycle().flat_map(|opening| [opening, opening]);
    let mut games: Vec<Game> = twice.take(games).cloned().collect();

    let mut unfinished: Vec<usize> = (0..games.len()).collect();
    while !unfinished.is_empty() {
        let is_policys = |&index: &usize| games[index].position().turn() == policys_color(index);
        let (own, levels): (Vec<_>, Vec<_>) = unfinished.iter().copied().partition(is_policys);
        let own_moves = ask(policy, own.iter().map(|&index| &games[index]))?;
        let replies = players.choose(py, levels.len(), |row| games[levels[row]].clone(), &watch)?;
        let moves = own.into_iter().zip(own_moves).chain(levels.into_iter().zip(replies));
        for (index, played) in moves {
            games[index].play(played).map_err(value_error)?;
            // This is refused unless it is forced.
            let _ = games[index].play(Move::Pass);
        }
        let before = unfinished.len();
        unfinished.retain(|&index| games[index].position().outcome().is_none());
        if let (Some(progress), ended @ 1..) = (progress, before - unfinished.len()) {
            progress.call1((ended,))?;
        }
    }
    let standing: Standing = games.iter().enumerate().filter_map(result).collect();
    crate::reports::match_result(py, &standing, &games)
}

fn policys_color(index: usize) -> Color {
    if index.is_multiple_of(2) { Color::Black } else { Color::White }
}

/// The policy's moves, which are checked. It is not asked about an empty batch.
fn ask<'a>(
    policy: &Bound<'_, PyAny>,
    games: impl Iterator<Item = &'a Game>,
) -> PyResult<Vec<Move>> {
    let positions: Vec<_> = games.map(Game::position).collect();
    if positions.is_empty() {
        return Ok(Vec::new());
    }
    let masks = positions.iter().copied().flat_map(arrays::board);
    let boards = Vec::from_iter(masks).into_pyarray(policy.py()).reshape([positions.len(), 2])?;
    let actions = arrays::actions(&policy.call1((boards,))?, positions.len())?;
    let check = |(row, action)| {
        let played = move_of(action).map_err(|cause| in_row(row, cause))?;
        let refusal = |cause| in_row(row, format_args!("action {action} is illegal: {cause}"));
        positions[row].play(played).map(|_| played).map_err(refusal)
    };
    actions.into_iter().enumerate().map(check).collect()
}

fn result((index, game): (usize, &Game)) -> Option<GameResult> {
    let margin = game.position().outcome()?.margin(policys_color(index));
    Some(GameResult {
        index: index as u64,
        winner: (margin != 0).then_some(if margin > 0 { Side::First } else { Side::Second }),
        margin: Some(margin),
        thinking_times: Default::default(),
        game: game.to_string(),
    })
}
