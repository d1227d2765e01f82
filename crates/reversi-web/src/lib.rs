//! The crates for JavaScript. `package/` wraps these functions, and documents them.
//!
//! A game crosses over as text: a transcript, after a board string if its start was set up. Forced
//! passes are always made, so the side to move has a move unless the game is over.

#[cfg(feature = "engine")]
mod collection;
#[cfg(feature = "engine")]
mod explorer;
#[cfg(feature = "engine")]
mod files;
#[cfg(feature = "engine")]
mod lines;
mod rules;
#[cfg(feature = "engine")]
mod searcher;
#[cfg(feature = "engine")]
mod slice;
#[cfg(feature = "engine")]
mod summary;
#[cfg(feature = "engine")]
mod trouble;

use reversi_core::{Game, Move};
use wasm_bindgen::JsError;

fn read_game(text: &str) -> Result<Game, JsError> {
    let mut game: Game = text.parse()?;
    if game.position().must_pass() {
        game.play(Move::Pass)?;
    }
    Ok(game)
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
