//! What can go wrong with a proof.

use std::io;

use reversi_core::Position;

use super::Bounds;

/// Why a [`Proof`](super::Proof) cannot be read, saved or worked on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The file cannot be opened, read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other kind of file.
    #[error("this is not a saved solve")]
    Foreign,
    /// It has a later format.
    #[error("this solve was saved in a later version than this release reads")]
    LaterVersion,
    /// The line with this number, from 1, has been changed.
    #[error("line {0} is damaged")]
    Damaged(u64),
    /// It was begun for this position, and never for the one that is asked for.
    #[error("this solve belongs to another position: {0}")]
    OtherPosition(Position),
    /// Another process has the file open.
    #[error("another solve is using this file")]
    InUse,
    /// It holds something false.
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    /// The position is too large for jobs of the chosen size.
    #[error("that would take many millions of jobs; make them larger")]
    TooManyJobs,
    /// A limit ended the planning of jobs.
    #[error("the planning of jobs was stopped")]
    Stopped,
}

/// Two findings that cannot both be true. A machine, a program or a person has erred.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a contradiction: {position} is said to be worth {}, but also {}", bounds[0], bounds[1])]
#[non_exhaustive]
pub struct Contradiction {
    /// The position on which they differ.
    pub position: Position,
    /// What each says of it.
    pub bounds: [Bounds; 2],
}
