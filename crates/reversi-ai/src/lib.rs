//! Reversi (Othello) players.

pub mod arena;
mod chance;
pub mod classic;
mod limits;
mod player;
mod report;
mod score;
mod stopwatch;

pub use limits::{Clock, Limits, StopSignal};
pub use player::{Player, PlayerError};
pub use report::{Report, Variation};
pub use score::{Estimate, Score};
