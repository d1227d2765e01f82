//! Reversi (Othello) players.

pub mod arena;
mod chance;
pub mod classic;
mod engine;
mod limits;
mod player;
mod report;
mod score;
mod stopwatch;

#[doc(hidden)]
pub use engine::network;
pub use engine::{Engine, EngineBuilder, EngineError};
pub use limits::{Clock, Limits, StopSignal};
pub use player::{Player, PlayerError};
pub use report::{Report, Variation};
pub use score::{Estimate, Score};
