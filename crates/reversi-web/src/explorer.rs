//! The book's scores, and what was played in the visitor's files.

use std::collections::BTreeSet;

use reversi_ai::{Book, ExploredMove, Explorer};
use reversi_core::{Position, Symmetry};
use serde::Serialize;
use tsify::Tsify;

use crate::texts;

/// What is known of a move. In a position that is its own mirror image, one stands for its equivalents.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KnownMove {
    square: String,
    /// The other squares that it stands for.
    mirrors: Vec<String>,
    /// The book's estimate, for the side that plays it.
    score: Option<f64>,
    /// The opening that it makes.
    opening: Option<String>,
    games: u64,
    black_wins: u64,
    draws: u64,
    white_wins: u64,
}

impl KnownMove {
    fn new(position: Position, row: ExploredMove) -> Self {
        let ExploredMove { played, results, score, opening, .. } = row;
        let own = Symmetry::ALL.into_iter().filter(|&by| position.transform(by) == position);
        let mirrors: BTreeSet<_> = own.map(|by| played.transform(by)).collect();
        Self {
            mirrors: texts(mirrors.into_iter().filter(|&mirror| mirror != played)),
            square: played.to_string(),
            score: score.map(|score| score.discs()),
            opening: opening.map(|opening| opening.name().to_owned()),
            games: results.games,
            black_wins: results.black_wins,
            draws: results.draws,
            white_wins: results.white_wins,
        }
    }
}

/// What is known of a position.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Exploration {
    /// The most played first, and then the best.
    moves: Vec<KnownMove>,
    /// The games that reached the position.
    games: u64,
    /// The games that were counted.
    all_games: usize,
}

impl Exploration {
    pub(crate) fn new(position: Position, explorer: &Explorer, all_games: usize) -> Self {
        let table = explorer.table(&Book::built_in());
        let moves = table.into_iter().map(|row| KnownMove::new(position, row));
        let known = moves.filter(|it| it.games > 0 || it.score.is_some() || it.opening.is_some());
        Self { moves: known.collect(), games: explorer.total().games, all_games }
    }
}
