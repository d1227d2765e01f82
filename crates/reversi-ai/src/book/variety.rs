//! Choosing among a book's moves.
//!
//! A move is the likelier the less it costs, and the more good lines follow it. That gives the most
//! different games for the discs that are given away: choosing by cost alone wastes them on moves after
//! which play is forced.

use reversi_core::{Game, Position};

use super::{Book, BookMove};
use crate::chance::Chance;

/// Variety is sought in the first twelve plies, which leave so many squares empty.
const EMPTIES_WHEN_VARIED: u32 = 48;
/// Until then, each disc that a line gives away makes it this many times less likely,
const ODDS_PER_DISC: f64 = 2.0;
/// and afterwards this many.
const LATER_ODDS_PER_DISC: f64 = 1000.0;
/// Lines in which both sides together give away more hardly count, and are not followed.
const MOST_DISCS_IN_A_LINE: f64 = 4.0;

impl Book {
    /// A move by chance, such that all of the mover's book moves in `game` together give away at most
    /// `budget` discs. With more `daring` than 1, discs count for so much less.
    pub(crate) fn pick(
        &self,
        game: &Game,
        budget: f64,
        daring: f64,
        chance: &mut Chance,
    ) -> Option<BookMove> {
        let left = (budget - self.discs_given_away(game)).max(0.0);
        let weighed = self.weighed_moves(game.position(), left, MOST_DISCS_IN_A_LINE, daring);
        let mut rest = chance.fraction() * weighed.iter().map(|(_, weight)| weight).sum::<f64>();
        let drawn = weighed.iter().find(|(_, weight)| {
            rest -= weight;
            rest <= 0.0
        });
        drawn.or(weighed.first()).map(|&(known, _)| known)
    }

    /// The moves that lose at most `most`, each with the weight of its lines that lose at most `in_all`.
    fn weighed_moves(
        &self,
        position: Position,
        most: f64,
        in_all: f64,
        daring: f64,
    ) -> Vec<(BookMove, f64)> {
        let moves = self.moves(position);
        let is_early = position.empty_squares().len() > EMPTIES_WHEN_VARIED;
        let odds = if is_early { ODDS_PER_DISC } else { LATER_ODDS_PER_DISC };
        let weigh = |&known: &BookMove| {
            let loss = Some((moves[0].score - known.score).discs()).filter(|&loss| loss <= most)?;
            let lines =
                self.weight_of_lines(position.play(known.played).ok()?, (in_all - loss).max(0.0));
            Some((known, lines * odds.powf(-loss / daring)))
        };
        moves.iter().map_while(weigh).collect()
    }

    /// At least 1, for the best line.
    fn weight_of_lines(&self, position: Position, most: f64) -> f64 {
        if position.empty_squares().len() <= EMPTIES_WHEN_VARIED {
            return 1.0;
        }
        self.weighed_moves(position, most, most, 1.0)
            .iter()
            .map(|(_, weight)| weight)
            .sum::<f64>()
            .max(1.0)
    }

    /// By the side that is now to move. Reading it from the game keeps it right after an undo.
    fn discs_given_away(&self, game: &Game) -> f64 {
        let own = game.history().filter(|(before, _)| before.turn() == game.position().turn());
        let losses = own.filter_map(|(before, played)| {
            let moves = self.moves(before);
            let known = moves.iter().find(|known| known.played == played)?;
            Some((moves[0].score - known.score).discs())
        });
        losses.sum()
    }
}
