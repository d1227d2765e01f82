//! The rules, the names of openings, and the levels that need no weights.

use reversi_ai::{Level, Limits, Opening};
use reversi_core::{Move, Position};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{read_game, texts};

/// A side.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    Black,
    White,
}

impl From<reversi_core::Color> for Color {
    fn from(color: reversi_core::Color) -> Self {
        match color {
            reversi_core::Color::Black => Self::Black,
            reversi_core::Color::White => Self::White,
        }
    }
}

impl From<Color> for reversi_core::Color {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

/// A disc that was played.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Placement {
    square: String,
    color: Color,
    /// Whether the other side then had to pass.
    forces_pass: bool,
}

/// A game as it stands.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// The game's text, as it is always written.
    game: String,
    /// The board string of a set-up start, or else nothing.
    set_up: String,
    moves: Vec<Placement>,
    /// The board string.
    position: String,
    turn: Color,
    legal: Vec<String>,
    /// The discs that the last move flipped.
    flipped: Vec<String>,
    /// The side that has just had to pass.
    passed: Option<Color>,
    black: u32,
    white: u32,
    is_over: bool,
    /// Only when the game is over, and not drawn.
    winner: Option<Color>,
    /// The last named opening that the game reached.
    opening: Option<String>,
}

/// Replays a game, or throws an error that names the faulty move.
#[wasm_bindgen]
pub fn replay(game: &str) -> Result<Ts<Snapshot>, JsError> {
    let game = read_game(game)?;
    let position = game.position();
    let placed = game.history().filter_map(|(before, played)| Some((before, played.square()?)));
    let moves = placed.clone().map(|(before, square)| Placement {
        square: square.to_string(),
        color: before.turn().into(),
        forces_pass: before.play(square.into()).is_ok_and(Position::must_pass),
    });
    let [black, white] = reversi_core::Color::ALL.map(|color| position.discs(color).len());
    let set_up = Some(game.start()).filter(|&start| start != Position::START);
    let snapshot = Snapshot {
        game: game.to_string(),
        set_up: set_up.map(|start| start.to_string()).unwrap_or_default(),
        moves: moves.collect(),
        position: position.to_string(),
        turn: position.turn().into(),
        legal: texts(position.legal_squares()),
        flipped: texts(placed.rev().take(1).flat_map(|(before, square)| before.flips(square))),
        passed: (game.moves().last() == Some(&Move::Pass))
            .then(|| position.turn().opponent().into()),
        black,
        white,
        is_over: position.outcome().is_some(),
        winner: position.outcome().and_then(|outcome| outcome.winner()).map(Color::from),
        opening: Opening::of(&game).map(|opening| opening.name().to_owned()),
    };
    Ok(snapshot.into_ts()?)
}

/// An opening that players have a name for.
#[derive(Debug, Serialize, Tsify)]
pub struct NamedOpening {
    name: String,
    game: String,
}

/// Every named opening.
#[wasm_bindgen]
pub fn openings() -> Result<Vec<Ts<NamedOpening>>, JsError> {
    let named =
        |it: &Opening| NamedOpening { name: it.name().to_owned(), game: it.game().to_string() };
    Opening::all().iter().map(|opening| Ok(named(opening).into_ts()?)).collect()
}

/// Eight random moves that favour neither side much.
#[wasm_bindgen(js_name = evenOpening)]
pub fn even_opening(seed: u32) -> String {
    reversi_ai::arena::even_openings(seed.into()).next().unwrap_or_default().to_string()
}

/// The names of the levels, from the weakest to the strongest.
#[wasm_bindgen]
pub fn levels() -> Vec<String> {
    texts(Level::ALL)
}

/// The moves that a level finds equally good, or nothing if the level needs the engine.
#[wasm_bindgen(js_name = simpleMoves)]
pub fn simple_moves(game: &str, level: &str) -> Result<Option<Vec<String>>, JsError> {
    Ok(level.parse::<Level>()?.best_moves(read_game(game)?.position(), &Limits::new()).map(texts))
}
