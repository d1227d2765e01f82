//! The rules of Reversi (Othello).
//!
//! A [`Position`] is a small `Copy` value that knows its legal moves, and a [`Game`] adds the
//! history. Square a1 is top left, and Black moves first.
//!
//! ```
//! use reversi_core::{Color, Game};
//!
//! let mut game: Game = "f5d6".parse()?;
//! game.play("c3".parse()?)?;
//!
//! let position = game.position();
//! assert_eq!(position.turn(), Color::White);
//! assert_eq!(position.discs(Color::Black).len(), 5);
//! assert_eq!(game.to_string(), "f5d6c3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without the default feature `std` the crate is `no_std` (with `alloc`), and a [`Backend`] is
//! available only if its instructions were enabled at compile time.
//!
//! The feature `serde` serializes these types, in forms that every later release reads:
//!
//! | Type | In JSON |
//! |---|---|
//! | [`Color`], [`Square`], [`Move`], [`Position`] | its text: `"black"`, `"f5"`, `"pass"`, a board string |
//! | [`Bitboard`] | its bits in hexadecimal, `"8100000000000081"`; a `u64` in binary formats |
//! | [`Outcome`] | `{"black": 33, "white": 20}` |
//! | [`Game`] | `{"start": "<board string>", "moves": ["f5", "d6"]}`, passes included; what `reversi convert --to json` writes is read too |

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod backend;
mod bitboard;
mod color;
mod game;
#[doc(hidden)]
pub mod kernel;
mod moves;
mod notation;
mod outcome;
mod perft;
mod position;
#[cfg(feature = "serde")]
mod serialization;
mod square;
mod symmetry;
mod timeline;

#[doc(hidden)]
pub use backend::AnyKernel;
pub use backend::{Backend, ParseBackendError, UnavailableBackend};
pub use bitboard::{Bitboard, Squares};
pub use color::{Color, ParseColorError};
pub use game::Game;
pub use moves::{IllegalMove, LegalMoves, Move, ParseMoveError};
pub use notation::{Diagram, ParseGameError, ParsePositionError};
pub use outcome::{GameResult, Outcome};
pub use perft::{perft, perft_with};
pub use position::{InvalidPosition, Position};
pub use square::{ParseSquareError, Square};
pub use symmetry::Symmetry;
pub use timeline::Timeline;
