//! Reversi (Othello) players.

mod limits;
mod player;
mod report;
mod score;

pub use limits::{Clock, Limits, StopSignal};
pub use player::{Player, PlayerError};
pub use report::{Report, Variation};
pub use score::{Estimate, Score};
