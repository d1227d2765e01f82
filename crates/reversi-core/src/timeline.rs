//! Stepping through a game without losing its moves.

use crate::{Game, IllegalMove, Move, Position};

/// A game with a place in it, for undo and redo, or for a viewer.
///
/// ```
/// # use reversi_core::{Game, Square, Timeline};
/// let mut timeline = Timeline::from("f5d6c3".parse::<Game>()?);
/// timeline.go_to(1);
/// assert_eq!(timeline.redo(), Some(Square::D6.into()));
/// assert_eq!(timeline.ahead(), [Square::C3.into()]);
///
/// timeline.play(Square::C5.into())?;
/// assert_eq!(timeline.whole_game().to_string(), "f5d6c5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Timeline {
    whole: Game,
    /// Always the start of `whole`.
    so_far: Game,
}

impl Timeline {
    /// The game up to the current place.
    pub fn game(&self) -> &Game {
        &self.so_far
    }

    /// The game with the moves [ahead](Self::ahead) too.
    pub fn whole_game(&self) -> &Game {
        &self.whole
    }

    /// The position at the current place.
    pub fn position(&self) -> Position {
        self.so_far.position()
    }

    /// The moves that [`redo`](Self::redo) will play, the next first.
    pub fn ahead(&self) -> &[Move] {
        &self.whole.moves()[self.so_far.moves().len()..]
    }

    /// Plays a move at the current place. It replaces the moves ahead, unless it is the next of them.
    ///
    /// # Errors
    /// If the move is illegal. Nothing changes then.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let departs = self.ahead().first() != Some(&played);
        self.so_far.play(played)?;
        if departs {
            self.whole.clone_from(&self.so_far);
        }
        Ok(())
    }

    /// Steps back over a move, which may be a pass, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.so_far.undo()
    }

    /// Steps forward over a move, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.ahead().first()?;
        self.so_far.play(next).ok().map(|()| next)
    }

    /// Goes to the place after so many moves, passes included, or else to the end.
    pub fn go_to(&mut self, plies: usize) {
        while self.so_far.moves().len() > plies {
            self.undo();
        }
        while self.so_far.moves().len() < plies && self.redo().is_some() {}
    }
}

/// The place is at the end of the game.
impl From<Game> for Timeline {
    fn from(game: Game) -> Self {
        Self { so_far: game.clone(), whole: game }
    }
}
