//! Varying the opening, among a book's moves or those of a search.
//!
//! A move is the likelier the less it costs, and the more good lines follow it. That gives the most
//! different games for the discs that are given away: choosing by cost alone wastes them on moves after
//! which play is forced.

use std::collections::HashMap;

use reversi_core::{Game, Position};

use crate::chance::Chance;
use crate::{Book, BookMove, Estimate, Report, Rung};

/// `expert` plays no move of the book that is more than this below the best: about the error of the
/// book's own values. Much less would leave it few openings against a player who never varies.
const EXPERTS_TOLERANCE: f64 = 2.5;
/// A position that is worth this much more than all its known moves has a better one.
const MOST_SHORTFALL: f64 = 0.5;
/// Level N of the ladder may give away N discs fewer than this.
const LADDERS_BUDGET: f64 = 13.0;
/// A larger budget is spent as freely as this one, since its discs count for so much less.
const CAUTIOUS_BUDGET: f64 = 3.0;

/// A book is varied in the first twelve plies: so many moves of each side,
const VARIED_BOOK_MOVES: u32 = 6;
/// which leave so many squares empty.
const EMPTIES_WHEN_VARIED: u32 = 60 - 2 * VARIED_BOOK_MOVES;
/// Until then, each disc that a line gives away makes it this many times less likely,
const ODDS_PER_DISC: f64 = 2.0;
/// or this many for `expert`, whose strength must not pay for its variety,
const EXPERTS_ODDS_PER_DISC: f64 = 4.0;
/// and afterwards this many.
const LATER_ODDS_PER_DISC: f64 = 1000.0;
/// Lines in which both sides together give away more hardly count, and are not followed.
const MOST_DISCS_IN_A_LINE: f64 = 4.0;

/// A seeded engine varies its moves while at least this many squares are empty.
const MIN_EMPTIES_TO_VARY_A_SEARCH: u32 = 53;
/// It chooses among so many moves.
const VARIED_SEARCH_MOVES: usize = 4;

/// The discs that a player gives for variety.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Variety {
    /// So many on any move.
    Tolerance(f64),
    /// So many on all its moves of a game together.
    Budget(f64),
}

impl Variety {
    pub(crate) const EXPERT: Self = Self::Tolerance(EXPERTS_TOLERANCE);
    pub(crate) const SEEDED_ENGINE: Self = Self::Tolerance(1.5);

    pub(crate) fn of(rung: Rung) -> Self {
        Self::Budget(LADDERS_BUDGET - f64::from(rung.number()))
    }

    fn discs(self) -> f64 {
        let (Self::Tolerance(discs) | Self::Budget(discs)) = self;
        discs
    }

    /// How many moves a search must score for [`searched_move`](Self::searched_move).
    pub(crate) fn moves_to_search(position: Position) -> usize {
        let is_early = position.empty_squares().len() >= MIN_EMPTIES_TO_VARY_A_SEARCH;
        if is_early { VARIED_SEARCH_MOVES } else { 1 }
    }

    /// The report of one of its moves, drawn by chance.
    pub(crate) fn searched_move(self, report: Report, chance: &mut Chance) -> Report {
        let weighed = report.variations.iter().filter_map(|variation| {
            let loss = report.score.discs() - variation.score.discs();
            (loss <= self.discs()).then(|| (variation.clone(), ODDS_PER_DISC.powf(-loss)))
        });
        match chance.pick_weighted(weighed.collect()) {
            Some(chosen) => Report { score: chosen.score, variations: vec![chosen], ..report },
            None => report,
        }
    }

    /// One of the book's moves, drawn by chance. `None` if it lacks the position, or knows that the
    /// position has a better move than any that it can name, as other programs' books may.
    pub(crate) fn book_move(
        self,
        book: &Book,
        game: &Game,
        chance: &mut Chance,
    ) -> Option<BookMove> {
        let position = game.position();
        let shortfall = book.score(position)? - book.moves(position).first()?.score();
        if shortfall.discs() > MOST_SHORTFALL {
            return None;
        }
        let (left, early_odds) = match self {
            Self::Tolerance(discs) => (discs, EXPERTS_ODDS_PER_DISC),
            Self::Budget(discs) => (left_of_budget(discs, book, game), ODDS_PER_DISC),
        };
        let odds = if is_varied(position) { early_odds } else { LATER_ODDS_PER_DISC };
        let daring = (self.discs() / CAUTIOUS_BUDGET).max(1.0);
        let per_move = Estimate::from_discs(self.discs());
        let mut lines = Lines { book, per_move, odds: early_odds, weights: HashMap::new() };
        let weigh = |(known, loss): (BookMove, Estimate)| {
            let rest = Estimate::from_discs((MOST_DISCS_IN_A_LINE - loss.discs()).max(0.0));
            let weight = lines.weight(position.play(known.played()).ok()?, rest);
            Some((known, weight * odds.powf(-loss.discs() / daring)))
        };
        let candidates = moves_within(book, position, Estimate::from_discs(left));
        chance.pick_weighted(candidates.filter_map(weigh).collect())
    }
}

/// For the side that is now to move. Reading it from the game keeps it right after an undo.
fn left_of_budget(budget: f64, book: &Book, game: &Game) -> f64 {
    let position = game.position();
    // Nothing tells what was given away before a set-up, so each move has only its share.
    if game.start() != Position::START {
        return if is_varied(position) { budget / f64::from(VARIED_BOOK_MOVES) } else { 0.0 };
    }
    let own = game.history().filter(|(before, _)| before.turn() == position.turn());
    let losses = own.filter_map(|(before, played)| {
        let mut moves = moves_within(book, before, Estimate::from(i32::MAX));
        moves.find(|(known, _)| known.played() == played).map(|(_, loss)| loss.discs())
    });
    (budget - losses.sum::<f64>()).max(0.0)
}

fn is_varied(position: Position) -> bool {
    position.empty_squares().len() > EMPTIES_WHEN_VARIED
}

/// The moves that lose at most `most`, with their losses.
fn moves_within(
    book: &Book,
    position: Position,
    most: Estimate,
) -> impl Iterator<Item = (BookMove, Estimate)> + use<> {
    let moves = book.moves(position);
    let best = moves.first().map(|best| best.score()).unwrap_or_default();
    let losses = moves.into_iter().map(move |known| (known, best - known.score()));
    losses.take_while(move |&(_, loss)| loss <= most)
}

/// Counts the good lines of a book.
struct Lines<'a> {
    book: &'a Book,
    /// The most that any one move of a line may lose.
    per_move: Estimate,
    /// How many times less a line counts for each disc that it gives away.
    odds: f64,
    weights: HashMap<(Position, Estimate), f64>,
}

impl Lines<'_> {
    /// Of the lines from `position` that lose at most `most`: at least 1, for the best line.
    fn weight(&mut self, position: Position, most: Estimate) -> f64 {
        if !is_varied(position) {
            return 1.0;
        }
        let key = (position.canonical().0, most);
        if let Some(&weight) = self.weights.get(&key) {
            return weight;
        }
        let moves = moves_within(self.book, position, most.min(self.per_move));
        let weights = moves.filter_map(|(known, loss)| {
            let next = position.play(known.played()).ok()?;
            Some(self.weight(next, most - loss) * self.odds.powf(-loss.discs()))
        });
        let weight = weights.sum::<f64>().max(1.0);
        self.weights.insert(key, weight);
        weight
    }
}
