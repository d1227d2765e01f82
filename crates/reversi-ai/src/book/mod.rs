//! An opening book.
//!
//! Each position holds its best move out of the book, with the score of a search. Its other known
//! moves are those that lead to positions of the book, and its value is the best of them all.

mod file;
mod growth;
mod variety;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use reversi_core::kernel::Board;
use reversi_core::{Color, Move, Position, Square};

pub use file::BookError;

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
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Book {
    /// Only boards on which the mover has a move. Passes and ends follow from the rules.
    entries: BTreeMap<Key, Entry>,
}

/// What the images of a position share, whichever colour is to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Entry {
    value: Estimate,
    /// `None` if every move stays in the book.
    exit: Option<Exit>,
    /// Of the search for the exit.
    depth: u8,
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
    #[doc(hidden)]
    pub fn depth(self) -> u32 {
        self.depth
    }

    /// Whether the book ends after the move. It is then the best of all moves that leave the book.
    #[doc(hidden)]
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
        if let Ok(passed) = position.play(Move::Pass) {
            self.score(passed).map(|score| -score)
        } else if let Some(outcome) = position.outcome() {
            Some(outcome.margin(position.turn()).into())
        } else {
            self.entries.get(&Key::of(position)).map(|entry| entry.value)
        }
    }

    /// The known moves of a position, best first. There are none if it is not in the book.
    pub fn moves(&self, position: Position) -> Vec<BookMove> {
        let found = Key::settled(position).and_then(|key| self.entries.get_key_value(&key));
        let Some((key, entry)) = found else { return Vec::new() };
        let exit = entry.exit.and_then(|exit| Some((Key::of(key.after(exit.square)?), exit.value)));
        let known = |(played, next): (Move, Position)| {
            let (score, leaves_book) = match self.score(next) {
                Some(score) => (-score, false),
                None => (exit.filter(|&(key, _)| key == Key::of(next))?.1, true),
            };
            Some(BookMove { played, score, depth: entry.depth.into(), leaves_book })
        };
        let mut moves: Vec<_> = position.successors().filter_map(known).collect();
        moves.sort_by_key(|known| -known.score);
        moves
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Book").field("len", &self.len()).finish_non_exhaustive()
    }
}
