//! Growing a book, by Thomas Lincke's drop-out expansion: the next position is the one that good
//! players reach soonest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use reversi_core::{Bitboard, Position};

use super::{Book, BookMove, Entry, Exit, Key};
use crate::{Engine, Estimate, Limits, StopSignal, map_in_order};

impl Book {
    /// Up to `count` positions that the book most needs [searched](Self::add), for play from `start`.
    /// For each disc that a line gives away, it is followed `plies_per_disc` less far.
    ///
    /// ```
    /// use reversi_ai::{Book, Engine, StopSignal};
    /// use reversi_core::Position;
    ///
    /// let (mut book, mut engines) = (Book::new(), [Engine::new()]);
    /// while book.len() < 20 {
    ///     let next = book.frontier(Position::START, 4, 2.0);
    ///     book.add(&next, &mut engines, 6, &StopSignal::new());
    /// }
    /// ```
    pub fn frontier(&self, start: Position, count: usize, plies_per_disc: f64) -> Vec<Position> {
        let mut outside = Vec::new();
        // A position comes after all that lead to it, so its distance is final when it is taken.
        let place = |key: Key| (Reverse(key.0.empties()), key);
        let mut reached = BTreeMap::from_iter(Key::settled(start).map(|key| (place(key), 0.0)));
        while let Some(((_, key), distance)) = reached.pop_first() {
            let moves = self.moves(key.position());
            if !has_the_best(key, &moves) {
                outside.push((distance, key));
                continue;
            }
            for known in &moves {
                let distance =
                    distance + 1.0 + plies_per_disc * (moves[0].score - known.score).discs();
                if let Some(next) = key.position().play(known.played).ok().and_then(Key::settled) {
                    let least = reached.entry(place(next)).or_insert(f64::INFINITY);
                    *least = least.min(distance);
                }
            }
        }
        outside.sort_by(|one, other| one.0.total_cmp(&other.0));
        outside.into_iter().take(count).map(|(_, key)| key.position()).collect()
    }

    /// The positions that [`add`](Self::add) would search deeper at this `depth` than they have been,
    /// those that come late in the game first.
    pub fn shallower_than(&self, depth: u32) -> Vec<Position> {
        let shallow = self.entries.iter().filter(|it| it.depth < plies_searched(it.key, depth));
        let mut positions: Vec<_> = shallow.map(|entry| entry.key.position()).collect();
        positions.retain(|position| !position.must_pass());
        positions.sort_by_key(|position| position.empty_squares().len());
        positions
    }

    /// Adds positions, or searches them again: to `depth`, or to the end [if that is
    /// quicker](Limits::depth_or_solve). The `engines` work side by side. Each position that loses its
    /// best move out of the book gets the next best. If `signal` is raised meanwhile, nothing changes.
    pub fn add(
        &mut self,
        positions: &[Position],
        engines: &mut [Engine],
        depth: u32,
        signal: &StopSignal,
    ) {
        let given: BTreeSet<Key> = positions.iter().copied().filter_map(Key::settled).collect();
        let is_given = |next: Position| Key::settled(next).is_some_and(|key| given.contains(&key));
        let loses_exit = |entry: &&Entry| entry.after_exit().is_some_and(is_given);
        let changed = self.entries.iter().filter(loses_exit).map(|entry| entry.key);
        let changed = changed.filter(|key| !given.contains(key)).chain(given.iter().copied());
        let tasks = changed.map(|key| {
            let stays = |&square: &_| {
                key.after(square).is_some_and(|next| is_given(next) || self.score(next).is_some())
            };
            (key, key.position().legal_squares().into_iter().filter(stays).collect())
        });

        let limits = &Limits::new().depth_or_solve(depth).stop_on(signal);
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
        if map_in_order(tasks, workers.collect(), keep).is_err() {
            return;
        }
        let mut new = Vec::new();
        for (key, exit) in found {
            let entry = Entry::new(key, Estimate::default(), exit, plies_searched(key, depth));
            match self.place(key) {
                Some(place) => self.entries[place] = entry,
                None => new.push(entry),
            }
        }
        self.entries.extend(new);
        self.entries.sort_by_key(|entry| entry.key);
        self.back_up();
    }

    /// Gives each position the value of its best move, from the last positions to the first.
    fn back_up(&mut self) {
        let mut places: Vec<usize> = (0..self.len()).collect();
        places.sort_by_key(|&place| self.entries[place].key.0.empties());
        for place in places {
            let key = self.entries[place].key;
            let moves = self.moves(key.position());
            if has_the_best(key, &moves) {
                self.entries[place].value = moves[0].score.units() as i16;
            }
        }
    }
}

/// Whether the best move is sure to be among the known `moves`. It is not outside the book, nor where
/// another program has not searched the rest.
fn has_the_best(key: Key, moves: &[BookMove]) -> bool {
    let is_all = !moves.is_empty() && moves.len() == key.position().legal_moves().len();
    is_all || moves.iter().any(|known| known.leaves_book)
}

/// By a search that is asked for `depth`.
fn plies_searched(key: Key, depth: u32) -> u8 {
    Limits::new().depth_or_solve(depth).plies_from(key.position()) as u8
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
    let report = engine.search(position, &limits.clone().only_moves(!known));
    report.variations().iter().find_map(|variation| {
        let square = variation.first_move().square().filter(|&square| !known.contains(square))?;
        Some(Exit { square, value: Estimate::from_discs(variation.score().discs()) })
    })
}
