//! Reversi (Othello) players.

pub mod arena;
mod chance;
pub mod classic;
mod computer;
mod engine;
mod in_order;
mod level;
mod limits;
mod player;
mod report;
mod review;
mod score;
mod stopwatch;

pub use computer::{Computer, ComputerBuilder, OptionError};
#[doc(hidden)]
pub use engine::network;
pub use engine::{Batch, Engine, EngineBuilder, EngineError};
#[doc(hidden)]
pub use in_order::map_in_order;
pub use level::{Level, ParseLevelError, Rung};
pub use limits::{Clock, Limits, StopSignal};
pub use player::{Player, PlayerError};
pub use report::{Report, Variation};
pub use review::{Review, ReviewedMove};
pub use score::{Estimate, Score};
