//! How each level uses the book.

use std::sync::Arc;

use reversi_core::Game;

use super::Computer;
use super::options::BookOption;
use crate::{Book, BookMove, Level, Limits};

/// The discs that `expert` may give away in a game, for the sake of variety.
const EXPERTS_BUDGET: f64 = 3.0;
/// Each rung further down the ladder may give away so many more,
const BUDGET_PER_RUNG: f64 = 1.0;
/// and remembers so many plies fewer, since the book would play far above its level.
const PLIES_PER_RUNG: u32 = 2;
/// With so few empty squares a search soon has the exact score, where a book has an estimate.
const MOST_EMPTIES_TO_SOLVE: u32 = 24;

impl Computer {
    /// The book that goes with its options and these limits, whatever its level.
    #[doc(hidden)]
    pub fn book(&self, limits: &Limits) -> Option<Arc<Book>> {
        let is_unsized =
            |depth: Option<u32>, nodes: Option<u64>| depth.is_none() && nodes.is_none();
        match &self.options.book {
            BookOption::Given(book) => Some(Arc::clone(book)),
            BookOption::Off => None,
            BookOption::Unset => {
                let is_allowed =
                    limits.allows_book.unwrap_or(is_unsized(limits.depth, limits.nodes));
                (is_allowed && is_unsized(self.options.depth, self.options.nodes))
                    .then(Book::built_in)
            }
        }
    }

    pub(super) fn book_move(&mut self, game: &Game, limits: &Limits) -> Option<BookMove> {
        let empties = game.position().empty_squares().len();
        let plies = 60_u32.saturating_sub(empties);
        let budget = match self.level() {
            _ if empties <= MOST_EMPTIES_TO_SOLVE => return None,
            Level::Expert => EXPERTS_BUDGET,
            Level::Ladder(rung) if plies < PLIES_PER_RUNG * u32::from(rung.number()) => {
                EXPERTS_BUDGET + BUDGET_PER_RUNG * f64::from(10 - rung.number())
            }
            _ => return None,
        };
        self.book(limits)?.pick(game, budget, budget / EXPERTS_BUDGET, &mut self.chance)
    }
}
