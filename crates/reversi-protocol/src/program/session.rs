//! Keeping a program alive from game to game, whatever protocol it speaks.

use reversi_ai::{Limits, PlayerError};
use reversi_core::{Game, Move, Position};

use super::{ClientError, Process, Program};

/// The part of a client that depends on the protocol. A value holds what the program has been told.
pub(crate) trait Dialect: Sized {
    /// Opens the conversation.
    fn greet(process: &mut Process) -> Result<Self, ClientError>;

    /// Returns once the program is ready for a new game.
    fn new_game(&mut self, process: &mut Process) -> Result<(), ClientError>;

    /// Asks for a move, in a position where a disc can be placed.
    fn choose(
        &mut self,
        process: &mut Process,
        game: &Game,
        limits: &Limits,
    ) -> Result<Move, ClientError>;
}

/// A program that is killed after any failure, and started again when it is next needed.
#[derive(Debug)]
pub(crate) struct Session<D> {
    program: Program,
    process: Option<Process>,
    /// `None` until the process has been greeted.
    dialect: Option<D>,
}

impl<D: Dialect> Session<D> {
    pub(crate) fn launch(program: Program) -> Result<Self, ClientError> {
        Ok(Self { process: Some(Process::start(&program)?), program, dialect: None })
    }

    pub(crate) fn new_game(&mut self) -> Result<(), PlayerError> {
        self.attempt(&Limits::new(), D::new_game).map_err(PlayerError::failed)
    }

    /// A blocked side passes unasked, since engines disagree on how to speak of passes.
    pub(crate) fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        match game.position().legal_moves().next() {
            None => Err(PlayerError::GameOver),
            Some(Move::Pass) => Ok(Move::Pass),
            Some(Move::Place(_)) => self
                .attempt(limits, |dialect, process| dialect.choose(process, game, limits))
                .map_err(PlayerError::failed),
        }
    }

    fn attempt<T>(
        &mut self,
        limits: &Limits,
        task: impl FnOnce(&mut D, &mut Process) -> Result<T, ClientError>,
    ) -> Result<T, ClientError> {
        // Both are put back only on success; an early return drops the process, which kills it.
        let (process, dialect) = (self.process.take(), self.dialect.take());
        let mut process = process.map_or_else(|| Process::start(&self.program), Ok)?;
        process.begin(&Limits::new());
        let mut dialect = dialect.map_or_else(|| D::greet(&mut process), Ok)?;
        process.begin(limits);
        let result = task(&mut dialect, &mut process)?;
        (self.process, self.dialect) = (Some(process), Some(dialect));
        Ok(result)
    }
}

impl<D> Drop for Session<D> {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.quit();
        }
    }
}

/// The moves that a program has yet to hear of, each after its position, if `game` continues the
/// one that it `knows`.
pub(crate) fn unheard_moves(knows: &Game, game: &Game) -> Option<Vec<(Position, Move)>> {
    let continues = game.start() == knows.start() && game.moves().starts_with(knows.moves());
    continues.then(|| game.history().skip(knows.moves().len()).collect())
}
