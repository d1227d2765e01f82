//! The book's scores, and what was played in the visitor's files.

use reversi_ai::{Book, ExploredMove};
use reversi_core::{GameResult, Move, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::files::{Trouble, read_each};
use crate::read_game;

/// What is known of a move. In a position that is its own mirror image, one stands for its equivalents.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KnownMove {
    square: String,
    /// The book's estimate, for the side that plays it.
    score: Option<f64>,
    /// The opening that it makes.
    opening: Option<String>,
    games: u64,
    black_wins: u64,
    draws: u64,
    white_wins: u64,
}

impl From<ExploredMove> for KnownMove {
    fn from(ExploredMove { played, results, score, opening, .. }: ExploredMove) -> Self {
        Self {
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
    /// The games that were added.
    all_games: usize,
}

/// A whole record would take ten times the memory.
#[derive(Debug)]
struct Kept {
    start: Position,
    moves: Box<[Move]>,
    result: Option<GameResult>,
}

/// Holds the games of any number of files.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Explorer(Vec<Kept>);

#[wasm_bindgen]
impl Explorer {
    /// It has no games yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the games of a file.
    pub fn add(&mut self, bytes: &[u8]) -> Result<Ts<Trouble>, JsError> {
        let trouble = read_each(bytes, |record| {
            let game = record.game();
            self.0.push(Kept {
                start: game.start(),
                moves: game.moves().into(),
                result: record.result().map(GameResult::from),
            });
        });
        Ok(trouble.into_ts()?)
    }

    /// The moves that the book or any game knows at the end of `game`.
    pub fn explore(&self, game: &str) -> Result<Ts<Exploration>, JsError> {
        let mut explorer = reversi_ai::Explorer::new(read_game(game)?.position());
        self.0.iter().for_each(|kept| explorer.add(kept.start, &kept.moves, kept.result));
        let table = explorer.table(&Book::built_in()).into_iter().map(KnownMove::from);
        let moves = table.filter(|it| it.games > 0 || it.score.is_some() || it.opening.is_some());
        let (games, all_games) = (explorer.total().games, self.0.len());
        Ok(Exploration { moves: moves.collect(), games, all_games }.into_ts()?)
    }
}
