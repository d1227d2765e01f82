//! The two protocols that Reversi (Othello) engines speak: [GTP](gtp) and [NBoard](nboard). For
//! scripts there is also [Edax's console](edax).
//!
//! [`serve`] makes a [`Computer`](reversi_ai::Computer) an engine for any GUI:
//!
//! ```no_run
//! use reversi_ai::{Computer, Level};
//!
//! reversi_protocol::serve(Computer::new(Level::Expert), std::io::stdin(), std::io::stdout())?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A [`Server`] does the same for any [`Player`](reversi_ai::Player) of your own.
//!
//! A client turns an outside [`Program`] into a [`Player`](reversi_ai::Player):
//!
//! ```no_run
//! use reversi_ai::arena::Arena;
//! use reversi_ai::classic::{AlphaBeta, Weights};
//! use reversi_protocol::{Program, gtp};
//!
//! let rhino = gtp::Client::launch(Program::new("gtp-rhino").arguments(["-l", "3"]))?;
//! println!("{}", Arena::new().games(20).play(AlphaBeta::new(Weights::new(), 6), rhino));
//! # Ok::<(), reversi_protocol::ClientError>(())
//! ```

pub mod edax;
pub mod gtp;
mod inbox;
mod line;
pub mod nboard;
mod program;
mod seat;
mod server;
mod timing;
mod words;

pub use program::{ClientError, Program};
pub use server::{Server, serve};
