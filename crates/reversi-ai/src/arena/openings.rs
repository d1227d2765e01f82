//! Varied starts that favour neither side much.

use std::collections::HashSet;
use std::iter;

use reversi_core::Game;

use crate::classic::{AlphaBeta, Indifferent, Ranked, Weights};
use crate::{Limits, Player};

const OPENING_PLIES: usize = 8;
const JUDGING_DEPTH: u32 = 4;
const MAX_ADVANTAGE_IN_DISCS: f64 = 2.0;
/// After this many rejections in a row, hardly an even opening is left.
const PATIENCE: usize = 1000;

/// Openings of eight random moves that a short search finds about even. No two reach the same
/// position, even turned or mirrored, so the sequence ends after some thousands.
///
/// ```
/// for opening in reversi_ai::arena::even_openings(1).take(3) {
///     assert_eq!(opening.moves().len(), 8);
/// }
/// ```
pub fn even_openings(seed: u64) -> impl Iterator<Item = Game> {
    let mut mover = Ranked::new(Indifferent).seed(seed);
    let judge = AlphaBeta::new(Weights::new(), JUDGING_DEPTH);
    let mut seen = HashSet::new();
    iter::from_fn(move || {
        (0..PATIENCE).filter_map(|_| play_opening(&mut mover)).find(|opening| {
            let position = opening.position();
            seen.insert(position.canonical().0)
                && judge.score(position).discs().abs() <= MAX_ADVANTAGE_IN_DISCS
        })
    })
}

fn play_opening(mover: &mut impl Player) -> Option<Game> {
    let mut game = Game::new();
    for _ in 0..OPENING_PLIES {
        game.play(mover.choose(&game, &Limits::new()).ok()?).ok()?;
    }
    Some(game)
}
