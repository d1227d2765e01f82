//! The textbook players, short enough to learn from, and the two traits that extend them.
//!
//! | You write | It is played by | Ready-made |
//! |---|---|---|
//! | a [`MoveRanking`], which judges a move | [`Ranked`] | [`Indifferent`], [`Greedy`], [`Heuristic`] |
//! | an [`Evaluator`] or a [closure](from_fn), which judges a position | [`Minimax`] or [`AlphaBeta`] | [`DiscDifference`], [`Weights`], [`Learned`](crate::Learned) |
//!
//! Each player chooses uniformly among the moves that it finds equally good.
//!
//! ```
//! use reversi_ai::classic::{AlphaBeta, Weights};
//! use reversi_ai::{Limits, Player};
//! use reversi_core::Game;
//!
//! let mut player = AlphaBeta::new(Weights::new().corner(12.0), 5).seed(7);
//! let mut game = Game::new();
//! game.play(player.choose(&game, &Limits::new())?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod budget;
mod evaluator;
mod heuristic;
mod levels;
mod minimax;
mod ranking;
mod search;
mod weights;

pub use alpha_beta::AlphaBeta;
pub use evaluator::{DiscDifference, Evaluator, FromFn, from_fn};
pub use heuristic::Heuristic;
pub use minimax::Minimax;
pub use ranking::{Greedy, Indifferent, MoveRanking, Ranked};
pub use weights::Weights;

use reversi_core::Move;

/// The moves that share the highest value.
fn best_of<T: Ord>(valued: &[(Move, T)]) -> Vec<Move> {
    let highest = valued.iter().map(|(_, value)| value).max();
    valued.iter().filter(|(_, value)| Some(value) == highest).map(|&(best, _)| best).collect()
}
