//! Why a command is not carried out.

use reversi_ai::{EngineError, PlayerError};
use reversi_core::IllegalMove;
use reversi_formats::ReadError;

use crate::line::BadLine;

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error(transparent)]
    Line(#[from] BadLine),
    #[error("{command}: expected {expected}, found {found}")]
    Syntax { command: &'static str, expected: &'static str, found: String },
    #[error("set game: {0}")]
    Game(#[from] ReadError),
    #[error("move: {0}")]
    Move(#[from] IllegalMove),
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Player(#[from] PlayerError),
}
