//! How an outside program can fail.

use std::io;
use std::time::Duration;

/// Why an outside program gave no move.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// It could not be started.
    #[error("cannot start {program}: {cause}")]
    #[non_exhaustive]
    Launch {
        /// The program, and its working directory if it has one.
        program: String,
        /// What the system said.
        cause: io::Error,
    },
    /// It exited or crashed.
    #[error("the engine ended: {account}")]
    #[non_exhaustive]
    Ended {
        /// For people: its exit status and its last line on stderr.
        account: String,
    },
    /// It gave no answer in time.
    #[error("no answer to {command:?} within {patience:.1?}")]
    #[non_exhaustive]
    Hung {
        /// The last line sent to it.
        command: String,
        /// How long it was given.
        patience: Duration,
    },
    /// It refused a command, or its answer made no sense.
    #[error("{command:?} was answered with {answer:?}")]
    #[non_exhaustive]
    Answer {
        /// The last line sent to it.
        command: String,
        /// The start of what it said.
        answer: String,
    },
    /// It gave up the game.
    #[error("resigned")]
    Resigned,
    /// It has no command for a game that begins from a set-up position.
    #[error("the engine cannot start from a set-up position")]
    NoSetUp,
    /// A stop signal was raised during the wait.
    #[error("stopped")]
    Stopped,
}
