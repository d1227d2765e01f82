//! Which game is played next.

use std::collections::HashSet;
use std::iter;
use std::sync::atomic::{AtomicU64, Ordering};

use reversi_core::Game;

use super::{Side, even_openings};
use crate::StopSignal;
use crate::chance::Chance;

/// Generating this many takes about a second. A longer match goes round again.
const MAX_GENERATED_OPENINGS: u64 = 5000;

/// A game that is yet to be played.
#[derive(Debug)]
pub(super) struct Fixture {
    pub(super) index: u64,
    pub(super) opening: Game,
    pub(super) black: Side,
    /// A seed for each side, if the match has one.
    pub(super) seeds: Option<[u64; 2]>,
}

/// Hands out the fixtures of a match, to any number of threads.
#[derive(Debug)]
pub(super) struct Schedule {
    games: u64,
    openings: Vec<Game>,
    seed: Option<u64>,
    already_played: HashSet<u64>,
    next_index: AtomicU64,
    closed: StopSignal,
}

impl Schedule {
    pub(super) fn new(
        games: u64,
        mut openings: Vec<Game>,
        seed: Option<u64>,
        already_played: HashSet<u64>,
    ) -> Self {
        let mut chance = Chance::new(seed);
        let players_seed = chance.seed();
        if openings.is_empty() {
            let count = games.div_ceil(2).min(MAX_GENERATED_OPENINGS);
            openings.extend(even_openings(chance.seed()).take(count as usize));
        } else if seed.is_some() {
            chance.shuffle(&mut openings);
        }
        Self {
            games,
            openings,
            seed: seed.and(Some(players_seed)),
            already_played,
            next_index: AtomicU64::new(0),
            closed: StopSignal::new(),
        }
    }

    pub(super) fn next(&self) -> Option<Fixture> {
        let mut indexes = iter::repeat_with(|| self.next_index.fetch_add(1, Ordering::Relaxed));
        let index = indexes.find(|index| !self.already_played.contains(index))?;
        if index >= self.games || self.closed.is_stopped() {
            return None;
        }
        let opening = self.openings[(index / 2 % self.openings.len() as u64) as usize].clone();
        let black = if index.is_multiple_of(2) { Side::First } else { Side::Second };
        let seeds = self.seed.map(|seed| {
            let mut chance = Chance::new(Some(seed.wrapping_add(index)));
            [chance.seed(), chance.seed()]
        });
        Some(Fixture { index, opening, black, seeds })
    }

    /// Hands out no more.
    pub(super) fn close(&self) {
        self.closed.stop();
    }
}
