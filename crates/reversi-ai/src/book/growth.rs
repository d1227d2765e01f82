//! Growing a book, by Thomas Lincke's drop-out expansion: the next position is the one that good
//! players reach soonest. Shared with the `reversi` program, and outside the compatibility promise.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use reversi_core::{Bitboard, Position};

use super::{Book, Entry, Exit, Key};
use crate::{Engine, Estimate, Limits, StopSignal, map_in_order};

impl Book {
    /// Up to `count` positions just outside the book that it most needs, for play from `start`. For
    /// each disc that a line gives away, it is followed `plies_per_disc` less far.
    #[doc(hidden)]
    pub fn frontier(&self, start: Position, count: usize, plies_per_disc: f64) -> Vec<Position> {
        let mut outside = Vec::new();
        // A position comes after all that lead to it, so its distance is final when it is taken.
        let place = |key: Key| (Reverse(key.0.empties()), key);
        let mut reached = BTreeMap::from_iter(Key::settled(start).map(|key| (place(key), 0.0)));
        while let Some(((_, key), distance)) = reached.pop_first() {
            let Some(entry) = self.entries.get(&key) else {
                outside.push((distance, key));
                continue;
            };
            for known in self.moves(key.position()) {
                let distance =
                    distance + 1.0 + plies_per_disc * (entry.value - known.score).discs();
                if let Some(next) = key.position().play(known.played).ok().and_then(Key::settled) {
                    let least = reached.entry(place(next)).or_insert(f64::INFINITY);
                    *least = least.min(distance);
                }
            }
        }
        outside.sort_by(|one, other| one.0.total_cmp(&other.0));
        outside.into_iter().take(count).map(|(_, key)| key.position()).collect()
    }

    /// Adds positions, with searches to `depth` that the `engines` do side by side. Each position that
    /// loses its exit gets the next best. If `signal` is raised meanwhile, nothing changes.
    #[doc(hidden)]
    pub fn add(
        &mut self,
        positions: &[Position],
        engines: &mut [Engine],
        depth: u32,
        signal: &StopSignal,
    ) {
        let keys = positions.iter().filter_map(|&position| Key::settled(position));
        let new: BTreeSet<Key> = keys.filter(|key| !self.entries.contains_key(key)).collect();
        let is_new = |next: Position| Key::settled(next).is_some_and(|key| new.contains(&key));
        let loses_exit = |&(key, entry): &(&Key, &Entry)| {
            entry.exit.and_then(|exit| key.after(exit.square)).is_some_and(is_new)
        };
        let changed = self.entries.iter().filter(loses_exit).map(|(key, _)| key).chain(&new);
        let tasks = changed.map(|&key| {
            let stays = |&square: &_| {
                key.after(square).is_some_and(|next| is_new(next) || self.score(next).is_some())
            };
            (key, key.position().legal_squares().into_iter().filter(stays).collect())
        });

        let limits = &Limits::new().depth(depth).stop_on(signal);
        let workers = engines.iter_mut().map(|engine| {
            move |(key, known): (Key, Bitboard)| {
                (key, search_exit(engine, key.position(), known, limits))
            }
        });
        let mut found = Vec::new();
        let keep = |searched| {
            found.push(searched);
            if signal.is_stopped() { Err(()) } else { Ok(()) }
        };
        if map_in_order(tasks, workers.collect(), keep).is_ok() {
            let entry = |exit| Entry { value: Estimate::default(), exit, depth: depth as u8 };
            self.entries.extend(found.into_iter().map(|(key, exit)| (key, entry(exit))));
            self.back_up();
        }
    }

    /// Gives each position the value of its best move, from the last positions to the first.
    fn back_up(&mut self) {
        let mut keys: Vec<Key> = self.entries.keys().copied().collect();
        keys.sort_by_key(|key| key.0.empties());
        for key in keys {
            let best = self.moves(key.position()).first().map(|best| best.score);
            self.entries.entry(key).and_modify(|entry| entry.value = best.unwrap_or(entry.value));
        }
    }
}

/// The best move that is not among the `known` ones.
fn search_exit(
    engine: &mut Engine,
    position: Position,
    known: Bitboard,
    limits: &Limits,
) -> Option<Exit> {
    if known == position.legal_squares() {
        return None;
    }
    let is_solve = limits.depth >= Some(position.empty_squares().len());
    let limits = match is_solve {
        true => limits.clone().best_moves(known.len() as usize + 1),
        false => Limits { excluded: known, ..limits.clone() },
    };
    engine.search(position, &limits).variations().iter().find_map(|variation| {
        let square = variation.first_move().square().filter(|&square| !known.contains(square))?;
        Some(Exit { square, value: Estimate::from_discs(variation.score().discs()) })
    })
}
