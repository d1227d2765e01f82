//! Whether a computer uses a book, and for how long.

use std::sync::Arc;
use std::time::Duration;

use reversi_core::{Game, Position};

use super::options::bad;
use super::{Computer, OptionError};
use crate::engine::planned_time;
use crate::variety::Variety;
use crate::{Book, BookMove, Level, Limits};

/// Each rung further down the ladder remembers so many plies fewer, since the book would play far
/// above its level.
const PLIES_PER_RUNG: u32 = 2;
/// With so few empty squares a search soon has the exact score, where a book has an estimate.
const MOST_EMPTIES_TO_SOLVE: u32 = 24;

/// Each position that the built-in book has ahead is worth about so long a search.
const TIME_PER_POSITION: Duration = Duration::from_millis(10);
/// So many are enough however long a move may take, which keeps the first moves quick and varied.
const ENOUGH_POSITIONS: u128 = 1000;

/// The opening book of `expert` and the ladder. A [`Book`] converts into one, shared or not.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub enum BookChoice {
    /// The [built-in](Book::built_in) book, except where it would stand in for the searches that were
    /// asked for: under a limit of depth or nodes, and after an opening that an arena has dealt.
    /// `expert` also leaves it where the time for the move buys more than the book knows.
    #[default]
    Auto,
    /// No book.
    Off,
    /// This book, always.
    Given(Arc<Book>),
}

impl BookChoice {
    /// Reads the value of `--book`: `on` for the built-in book, `off`, or else a file to [open](Book::open).
    ///
    /// # Errors
    /// If the file cannot be read as a book.
    pub fn open(text: &str) -> Result<Self, OptionError> {
        match text {
            "on" => Ok(Book::built_in().into()),
            "off" => Ok(Self::Off),
            path => Book::open(path)
                .map(Self::from)
                .map_err(|error| bad("book", format!("{path}: {error}"))),
        }
    }

    /// The book that is meant.
    pub fn book(&self) -> Option<Arc<Book>> {
        match self {
            Self::Auto => Some(Book::built_in()),
            Self::Off => None,
            Self::Given(book) => Some(Arc::clone(book)),
        }
    }
}

impl From<Book> for BookChoice {
    fn from(book: Book) -> Self {
        Self::Given(book.into())
    }
}

impl From<Arc<Book>> for BookChoice {
    fn from(book: Arc<Book>) -> Self {
        Self::Given(book)
    }
}

impl From<Option<Arc<Book>>> for BookChoice {
    fn from(book: Option<Arc<Book>>) -> Self {
        book.map_or(Self::Off, Self::Given)
    }
}

impl Computer {
    /// The book that goes with its options and these limits in this game, whatever its level.
    pub fn book(&self, limits: &Limits) -> Option<Arc<Book>> {
        let Limits { depth, nodes, .. } = self.limits(limits);
        match self.options.book {
            BookChoice::Auto if depth.is_some() || nodes.is_some() || self.notes.is_dealt => None,
            _ => self.options.book.book(),
        }
    }

    /// Uses this [book](super::ComputerBuilder::book()) from the next move on.
    pub fn set_book(&mut self, book: impl Into<BookChoice>) {
        self.options.book = book.into();
    }

    pub(super) fn book_move(&mut self, game: &Game, limits: &Limits) -> Option<BookMove> {
        let empties = game.position().empty_squares().len();
        let plies = 60_u32.saturating_sub(empties);
        let variety = match self.level() {
            _ if empties <= MOST_EMPTIES_TO_SOLVE => return None,
            Level::Expert => Variety::EXPERT,
            Level::Ladder(rung) if plies < PLIES_PER_RUNG * u32::from(rung.number()) => {
                Variety::of(rung)
            }
            _ => return None,
        };
        let book = self.book(limits)?;
        if self.sees_beyond(&book, game.position(), limits) {
            return None;
        }
        variety.book_move(&book, game, &mut self.chance)
    }

    /// Towards the ends of its lines, the built-in book rests on only a few short searches.
    fn sees_beyond(&self, book: &Book, position: Position, limits: &Limits) -> bool {
        let is_deeper = |time: Duration| {
            let positions = (time.as_nanos() / TIME_PER_POSITION.as_nanos()).min(ENOUGH_POSITIONS);
            !book.reaches(position, positions as usize)
        };
        matches!((self.level(), &self.options.book), (Level::Expert, BookChoice::Auto))
            && planned_time(limits, position.empty_squares().len()).is_some_and(is_deeper)
    }
}
