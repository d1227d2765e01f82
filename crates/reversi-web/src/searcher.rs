//! The engine, a [slice](crate::slice) at a time.

use std::time::Duration;

use reversi_ai::{Computer, ComputerBuilder, EngineBuilder, Limits, Player, Review, Variation};
use reversi_core::Game;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::rules::Color;
use crate::{read_game, slice, texts};

const TABLE_MEGABYTES: usize = 16;

const LONGEST_SEARCH: Duration = Duration::from_secs(24 * 60 * 60);

/// The caller ends such a search. Being bound by time, it keeps a good answer ready at all times.
fn open_ended() -> Limits {
    Limits::new().move_time(LONGEST_SEARCH)
}

/// A level's move so far.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decision {
    square: String,
    is_finished: bool,
}

/// A move with its score: the final margin in discs, for the side that plays it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScoredMove {
    square: String,
    score: f64,
    /// Whether the score is proven, and not an estimate.
    is_exact: bool,
    depth: u32,
    /// The move and the best play after it, with "pass" for a pass.
    line: Vec<String>,
}

impl From<&Variation> for ScoredMove {
    fn from(variation: &Variation) -> Self {
        Self {
            square: variation.first_move().to_string(),
            score: variation.score().discs(),
            is_exact: variation.score().is_exact(),
            depth: variation.depth(),
            line: texts(variation.line()),
        }
    }
}

/// What a search has found.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// Best first. There are none when the game is over.
    moves: Vec<ScoredMove>,
    nodes: f64,
    /// Whether the search has reached its depth or solved the position.
    is_finished: bool,
}

/// The verdict on one move. Its scores are for the side that played it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    color: Color,
    square: String,
    score: f64,
    best: String,
    best_score: f64,
    loss: f64,
    is_exact: bool,
    /// Whether it is so near the best move that a person could not tell them apart.
    is_about_best: bool,
    is_mistake: bool,
    is_blunder: bool,
    is_turning_point: bool,
    /// Whether it is worth a second look: a mistake or a turning point.
    is_notable: bool,
    /// "??" for a blunder, "?" for another mistake, and otherwise nothing.
    mark: String,
    /// What the game is worth to Black after the move.
    black_lead: f64,
    /// The discs that half a graph needs for it. That of a game is the largest of its moves'.
    graph_scale: f64,
    /// The library's own form of it, which `summarize` reads.
    stored: String,
}

impl Verdict {
    /// Of a review's first move.
    fn first_of(review: &Review) -> Option<Self> {
        let reviewed = review.moves().first()?;
        Some(Self {
            color: reviewed.color().into(),
            square: reviewed.square().to_string(),
            score: reviewed.score().discs(),
            best: reviewed.best().to_string(),
            best_score: reviewed.best_score().discs(),
            loss: reviewed.loss().discs(),
            is_exact: reviewed.is_exact(),
            is_about_best: reviewed.is_about_best(),
            is_mistake: reviewed.is_mistake(),
            is_blunder: reviewed.is_blunder(),
            is_turning_point: reviewed.is_turning_point(),
            is_notable: reviewed.is_notable(),
            mark: reviewed.mark().to_owned(),
            black_lead: reviewed.black_lead().discs(),
            graph_scale: review.graph_scale(),
            stored: serde_json::to_string(reviewed).ok()?,
        })
    }
}

/// Each search runs for at most `milliseconds`, and the same call again goes on with it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Searcher(Computer);

#[wasm_bindgen]
impl Searcher {
    /// Takes the two files of weights.
    #[wasm_bindgen(constructor)]
    pub fn new(evaluation: Vec<u8>, forecasts: Vec<u8>) -> Result<Self, JsError> {
        reversi_ai::set_clock(slice::now);
        let engine = EngineBuilder::with_weights(&evaluation, &forecasts)?;
        // WebAssembly never gives memory back, but the table fits in their place.
        drop((evaluation, forecasts));
        let mut computer =
            ComputerBuilder::from(engine).table_megabytes(TABLE_MEGABYTES).build()?;
        computer.engine()?;
        Ok(Self(computer))
    }

    /// The move of a level. The caller ends `expert`'s search after `seconds` in all, which also tell
    /// how far it follows the book.
    pub fn choose(
        &mut self,
        game: &str,
        level: &str,
        seed: u32,
        seconds: f64,
        milliseconds: f64,
    ) -> Result<Ts<Decision>, JsError> {
        self.0.set_level(level.parse()?);
        self.0.reseed(seed.into());
        let time = Duration::try_from_secs_f64(seconds).unwrap_or(LONGEST_SEARCH);
        let limits = slice::of(Limits::new().move_time(time.min(LONGEST_SEARCH)), milliseconds);
        let square = self.0.choose(&read_game(game)?, &limits)?.to_string();
        Ok(Decision { square, is_finished: !limits.is_stopped() }.into_ts()?)
    }

    /// Scores the best `count` moves, to a `depth` or else ever deeper.
    pub fn analyze(
        &mut self,
        game: &str,
        count: usize,
        depth: Option<u32>,
        milliseconds: f64,
    ) -> Result<Ts<Analysis>, JsError> {
        let limits = depth.map_or_else(open_ended, |depth| Limits::new().depth(depth));
        let limits = slice::of(limits.best_moves(count), milliseconds);
        let report = self.0.engine()?.search(read_game(game)?.position(), &limits);
        let moves = report.variations().iter().map(ScoredMove::from).collect();
        Ok(Analysis { moves, nodes: report.nodes() as f64, is_finished: !limits.is_stopped() }
            .into_ts()?)
    }

    /// The verdict on the last move of a game, once it is ready.
    pub fn judge(&mut self, game: &str, milliseconds: f64) -> Result<Option<Ts<Verdict>>, JsError> {
        let last = game.parse::<Game>()?.history().next_back();
        let (before, played) = last.ok_or_else(|| JsError::new("the game has no move to judge"))?;
        let mut alone = Game::from(before);
        alone.play(played)?;
        let review = Review::new(&alone, self.0.engine()?, &slice::of(Limits::new(), milliseconds));
        Ok(Verdict::first_of(&review).map(|verdict| verdict.into_ts()).transpose()?)
    }
}
