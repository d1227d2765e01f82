//! The game as controllers see it: some speak passes and some leave them out.

use reversi_core::{Color, Game, Move, Position};

use super::failure::Failure;

/// A game, divided into the steps that `undo` takes back.
#[derive(Debug, Default)]
pub(super) struct Board {
    game: Game,
    /// The length of the game before each step.
    steps: Vec<usize>,
    /// The passes spoken after the end of the game. Each is a step that changed nothing.
    closing_passes: u64,
}

impl Board {
    pub(super) fn new(start: Position) -> Self {
        Self { game: start.into(), ..Self::default() }
    }

    /// The board after the first `discs` discs of a game, each of which can be taken back.
    pub(super) fn replay(game: &Game, discs: usize) -> Result<Self, Failure> {
        let mut board = Self::new(game.start());
        let placements = game.history().filter(|&(_, played)| played != Move::Pass);
        for (before, played) in placements.clone().take(discs) {
            board.play(before.turn(), played)?;
        }
        if discs >= placements.count() && game.moves().last() == Some(&Move::Pass) {
            board.play(board.position().turn(), Move::Pass)?;
        }
        Ok(board)
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn position(&self) -> Position {
        self.game.position()
    }

    /// The game with `color` on turn, if need be after a pass that was left out. In a finished game
    /// the turn does not matter.
    pub(super) fn game_for(&self, color: Color) -> Result<Game, Failure> {
        let mut game = self.game.clone();
        if self.position().turn() != color && !self.is_over() {
            game.play(Move::Pass).map_err(|_| Failure::OutOfTurn(color.opponent()))?;
        }
        Ok(game)
    }

    /// Makes one step, or fails and changes nothing.
    pub(super) fn play(&mut self, color: Color, played: Move) -> Result<(), Failure> {
        if self.is_over() && played == Move::Pass {
            self.closing_passes += 1;
            return Ok(());
        }
        let mut game = self.game_for(color).map_err(|_| Failure::IllegalMove)?;
        game.play(played).map_err(|_| Failure::IllegalMove)?;
        self.steps.push(self.game.moves().len());
        self.game = game;
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Failure> {
        if self.closing_passes > 0 {
            self.closing_passes -= 1;
            return Ok(());
        }
        let length = self.steps.pop().ok_or(Failure::CannotUndo)?;
        while self.game.moves().len() > length {
            self.game.undo();
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }
}
