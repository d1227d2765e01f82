//! Othello PGN: `[Key "Value"]` tags, then numbered moves.

mod fen;
mod layout;
mod move_text;
mod read;
mod write;

pub(crate) use read::{open_tag, read};
pub(crate) use write::{can_spell, can_write, write};
