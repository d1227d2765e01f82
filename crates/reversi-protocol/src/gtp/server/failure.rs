//! Why a command fails.

use reversi_ai::{EngineError, OptionError, PlayerError};
use reversi_core::Color;
use reversi_formats::ReadError;

use crate::line::BadLine;
use crate::words::quote;

/// The text of a success, or the reason for a failure.
pub(super) type Response = Result<String, Failure>;

/// Controllers compare the first five texts with the standard's, so nothing is added to them.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("unknown command")]
    UnknownCommand,
    #[error("unacceptable size")]
    UnacceptableSize,
    #[error("illegal move")]
    IllegalMove,
    #[error("cannot undo")]
    CannotUndo,
    #[error("cannot score")]
    CannotScore,

    #[error("syntax error: expected {expected}, found {found}")]
    Syntax { expected: &'static str, found: String },
    #[error("syntax error: wrong number of arguments: expected {expected}, found {found}")]
    ArgumentCount { expected: usize, found: usize },
    #[error("syntax error: {0}")]
    Line(#[from] BadLine),
    #[error("cannot load file: {0}")]
    CannotLoad(String),
    #[error("unsupported game: only Othello is played")]
    UnsupportedGame,
    #[error("it is {0}'s turn")]
    OutOfTurn(Color),
    #[error("bad position: {0}")]
    Position(#[from] ReadError),
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Player(#[from] PlayerError),
}

impl Failure {
    pub(super) fn syntax(expected: &'static str, found: &str) -> Self {
        Self::Syntax { expected, found: quote(found) }
    }
}
