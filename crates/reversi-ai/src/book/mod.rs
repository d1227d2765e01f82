//! An opening book.
//!
//! Each position holds its best move out of the book, with the score of a search. Its other known
//! moves are those that lead to positions of the book, and its value is the best of them all.

mod file;
mod foreign;
mod growth;
mod listing;

use std::collections::HashSet;
use std::fmt;
use std::sync::{Arc, LazyLock};

use reversi_core::kernel::Board;
use reversi_core::{Color, Move, Position, Square};

pub use file::{BookError, BookFormat};
pub use listing::{BookLine, BookPosition, BookSummary};

use crate::Estimate;

/// The scores of opening positions, under all symmetries and move orders.
///
/// ```
/// use reversi_ai::Book;
/// use reversi_core::Game;
///
/// let game: Game = "f5d6".parse()?;
/// for known in Book::built_in().moves(game.position()) {
///     println!("{} {}", known.played(), known.score());
/// }
/// # Ok::<(), reversi_core::ParseGameError>(())
/// ```
#[derive(Clone, Default, Eq)]
pub struct Book {
    /// In the order of their keys. Passes and ends follow from the rules, so the mover has a move on
    /// each board, unless another program's book stopped at a pass.
    entries: Vec<Entry>,
    format: BookFormat,
}

/// Books are equal if they hold the same, whatever they were read from.
impl PartialEq for Book {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

/// What the images of a position share, whichever colour is to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key(Board);

impl Key {
    fn of(position: Position) -> Self {
        Self(position.canonical().0.into())
    }

    /// The key of the next position with a choice to make, unless the game is over.
    fn settled(position: Position) -> Option<Self> {
        let position = position.play(Move::Pass).unwrap_or(position);
        (!position.legal_squares().is_empty()).then(|| Self::of(position))
    }

    fn position(self) -> Position {
        self.0.to_position(Color::Black)
    }

    fn after(self, square: Square) -> Option<Position> {
        self.position().play(square.into()).ok()
    }
}

/// There may be hundreds of millions, so the values are kept in the bare units of an [`Estimate`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Entry {
    key: Key,
    value: i16,
    exit_value: i16,
    /// `None` if every move stays in the book, or another program's book names no exit.
    exit: Option<Square>,
    /// Of the search for the exit.
    depth: u8,
}

const _: () = assert!(size_of::<Entry>() == 24);

impl Entry {
    fn new(key: Key, value: Estimate, exit: Option<Exit>, depth: u8) -> Self {
        let exit_value = exit.map_or(0, |exit| exit.value.units() as i16);
        let (value, exit) = (value.units() as i16, exit.map(|exit| exit.square));
        Self { key, value, exit_value, exit, depth }
    }

    fn value(self) -> Estimate {
        Estimate::from_units(self.value.into())
    }

    fn after_exit(self) -> Option<Position> {
        self.key.after(self.exit?)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Exit {
    /// On the key's board.
    square: Square,
    value: Estimate,
}

/// A move whose score a [`Book`] knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BookMove {
    played: Move,
    score: Estimate,
    depth: u32,
    leaves_book: bool,
}

impl BookMove {
    /// The move.
    pub fn played(self) -> Move {
        self.played
    }

    /// What the move is worth to the side that plays it.
    pub fn score(self) -> Estimate {
        self.score
    }

    /// The plies that the book searched from this position. A line that goes on in the book sees further.
    pub fn depth(self) -> u32 {
        self.depth
    }

    /// Whether the book ends after the move. It is then the best of all moves that leave the book.
    pub fn leaves_book(self) -> bool {
        self.leaves_book
    }
}

impl Book {
    /// A book without positions.
    pub fn new() -> Self {
        Self::default()
    }

    /// The book that is compiled in, which the engine grew by itself.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Book>> = LazyLock::new(|| {
            Arc::new(Book::from_bytes(include_bytes!("built-in.book")).expect("the file is a book"))
        });
        Arc::clone(&BUILT_IN)
    }

    /// The kind of file that it was read from.
    pub fn format(&self) -> BookFormat {
        self.format
    }

    /// The number of positions.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no position.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What a position is worth to the side to move, if it is in the book or the game is over.
    pub fn score(&self, position: Position) -> Option<Estimate> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.margin(position.turn()).into());
        }
        let after_pass = position.play(Move::Pass).ok().and_then(|passed| self.score(passed));
        after_pass.map(|score| -score).or_else(|| Some(self.entry(Key::of(position))?.value()))
    }

    /// The known moves of a position, best first. There are none if it is not in the book.
    pub fn moves(&self, position: Position) -> Vec<BookMove> {
        let settled = Key::settled(position).and_then(|key| self.entry(key));
        let Some(entry) = settled.or_else(|| self.entry(Key::of(position))) else {
            return Vec::new();
        };
        let exit = entry.after_exit().map(Key::of);
        let known = |(played, next): (Move, Position)| {
            let (score, leaves_book) = match self.score(next) {
                Some(score) => (-score, false),
                None if played == Move::Pass => (entry.value(), true),
                None if exit? == Key::of(next) => {
                    (Estimate::from_units(entry.exit_value.into()), true)
                }
                None => return None,
            };
            Some(BookMove { played, score, depth: entry.depth.into(), leaves_book })
        };
        let mut moves: Vec<_> = position.successors().filter_map(known).collect();
        moves.sort_by_key(|known| -known.score);
        moves
    }

    /// Whether the lines from `position` pass through so many positions of the book.
    pub(crate) fn reaches(&self, position: Position, count: usize) -> bool {
        let (mut seen, mut waiting) = (HashSet::new(), vec![position]);
        while seen.len() < count
            && let Some(position) = waiting.pop()
        {
            if let Some(key) = Key::settled(position)
                && self.place(key).is_some()
                && seen.insert(key)
            {
                waiting.extend(key.position().successors().map(|(_, next)| next));
            }
        }
        seen.len() >= count
    }

    fn place(&self, key: Key) -> Option<usize> {
        self.entries.binary_search_by_key(&key, |entry| entry.key).ok()
    }

    fn entry(&self, key: Key) -> Option<Entry> {
        self.place(key).map(|place| self.entries[place])
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Book").field("len", &self.len()).finish_non_exhaustive()
    }
}
