//! Reversi (Othello) players: an exact solver, a strong engine, and simple opponents.
//!
//! | To | Use |
//! |---|---|
//! | solve or analyse a position | [`Engine`], with [`Limits`], for a [`Report`] |
//! | search many positions on all cores | [`Batch`] |
//! | stop a long solve and go on, or spread it over machines | [`proof`] |
//! | get a move at some [`Level`] | [`Computer`], which is a [`Player`] |
//! | see what each move of a game cost | [`Review`] |
//! | name an opening, or see its scores | [`Opening`] and [`Book`] |
//! | write a player of your own, and test it | [`classic`] and [`arena`] |
//!
//! ```
//! use reversi_ai::{Engine, Limits};
//! use reversi_core::Game;
//!
//! let game: Game = "f5d6c3".parse()?;
//! let report = Engine::new().search(game.position(), &Limits::new().depth(10));
//! if let Some(best) = report.best_move() {
//!     println!("{best} is worth {} discs", report.score());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The weights are built in, and the vector instructions are chosen at run time, so no file, feature
//! or compiler flag is needed. Unoptimised builds are many times slower; see `docs/library.md`.
//!
//! Without the default feature `engine`, the crate has only the levels from `random` to `hard`,
//! [`classic`], the [`arena`] and the names of openings.
//!
//! The feature `serde` serializes these types, in forms that every later release reads:
//!
//! | Type | In JSON |
//! |---|---|
//! | [`Level`] | its text: `"hard"`, `"3"` |
//! | [`Estimate`] | its discs: `3.75` |
//! | [`Score`] | `{"exact": 4}`, `{"estimate": 3.75}`, `"win"`, `"loss"`, `{"at_least": 4}` or `{"at_most": 2}` |
//! | [`Clock`], [`Report`], [`Variation`], [`Review`], [`ReviewedMove`] | an object, with keys named as the methods that read them |

// What the simple levels share with the engine, they use only in part.
#![cfg_attr(not(feature = "engine"), allow(dead_code))]

pub mod arena;
#[cfg(feature = "engine")]
mod book;
mod chance;
pub mod classic;
mod computer;
#[cfg(feature = "engine")]
mod engine;
mod goal;
mod in_order;
mod level;
mod limits;
#[cfg(feature = "engine")]
mod memory;
mod opening;
mod player;
#[cfg(feature = "engine")]
pub mod proof;
mod report;
mod resources;
#[cfg(feature = "engine")]
mod review;
mod score;
#[cfg(feature = "serde")]
mod serialization;
mod stopwatch;
mod timer;
#[cfg(feature = "engine")]
mod variety;

#[cfg(feature = "engine")]
pub use book::{Book, BookError, BookFormat, BookLine, BookMove, BookPosition, BookSummary};
#[cfg(feature = "engine")]
pub use computer::BookChoice;
pub use computer::{Computer, ComputerBuilder, OptionError};
#[cfg(feature = "engine")]
pub use engine::{Batch, Engine, EngineBuilder, EngineError, Learned};
#[cfg(feature = "engine")]
#[doc(hidden)]
pub use engine::{forecast, network};
pub use in_order::map_in_order;
pub use level::{Level, ParseLevelError, Rung};
pub use limits::{Clock, Limits, StopSignal};
pub use opening::Opening;
#[cfg(feature = "engine")]
pub use opening::{ExploredMove, Explorer, Results};
pub use player::{Choice, Player, PlayerError};
pub use report::{Report, Variation};
#[cfg(feature = "engine")]
pub use review::{GamePhase, Losses, Mistake, Review, ReviewSummary, ReviewedMove};
pub use score::{Estimate, Score};
pub use stopwatch::set_clock;
pub use timer::Timer;
