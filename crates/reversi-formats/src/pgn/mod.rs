//! Othello PGN: `[Key "Value"]` tags, then numbered moves.

mod fen;
mod move_text;
mod read;
mod write;

pub(crate) use read::{open_tag, read};
pub(crate) use write::{can_write, write};
