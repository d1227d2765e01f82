//! What the reviews of many games say together.

use reversi_ai::{GamePhase, Review, ReviewSummary};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::read_game;
use crate::rules::Color;

#[derive(Deserialize)]
struct Reviewed {
    game: String,
    color: Option<Color>,
    review: Review,
}

/// What some of the moves cost.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Losses {
    games: u64,
    mistakes: u64,
    /// The discs that a side lost in a game, on average.
    per_game: f64,
}

impl From<reversi_ai::Losses> for Losses {
    fn from(losses: reversi_ai::Losses) -> Self {
        Self { games: losses.games, mistakes: losses.mistakes, per_game: losses.per_game() }
    }
}

/// Where a player loses discs.
#[derive(Debug, Serialize, Tsify)]
pub struct Summary {
    total: Losses,
    opening: Losses,
    midgame: Losses,
    endgame: Losses,
    black: Losses,
    white: Losses,
    /// By the name of the opening, the most played first.
    openings: Vec<(String, Losses)>,
}

/// Sums up a JSON list of games, each with its review and the side that counts.
#[wasm_bindgen]
pub fn summarize(games: &str) -> Result<Ts<Summary>, JsError> {
    let mut summary = ReviewSummary::new();
    for Reviewed { game, color, review } in serde_json::from_str::<Vec<_>>(games)? {
        summary.add(&read_game(&game)?, &review, color.map(Into::into));
    }
    let [opening, midgame, endgame] = GamePhase::ALL.map(|phase| summary.in_phase(phase).into());
    let [black, white] = reversi_core::Color::ALL.map(|color| summary.as_color(color).into());
    let named = |(name, losses): (Option<&str>, reversi_ai::Losses)| {
        Some((name?.to_owned(), losses.into()))
    };
    let openings = summary.by_opening().into_iter().filter_map(named).collect();
    let total = summary.total().into();
    Ok(Summary { total, opening, midgame, endgame, black, white, openings }.into_ts()?)
}
