//! A position with the moves that led to it.

use alloc::{string::String, vec::Vec};
use core::fmt::Write;

use crate::{IllegalMove, Move, Outcome, Position, Square};

/// A game in progress or finished: a start position and the legal moves played from it.
///
/// As text it is a transcript (`f5d6c3`), after the board string and a space if the game began from
/// a set-up position. A transcript leaves passes out; reading one puts them back before the next
/// move, so a side that is blocked at the end is left on turn.
///
/// ```
/// # use reversi_core::{Game, Position};
/// let mut game = Game::new();
/// game.play("f5".parse()?)?;
/// assert!(game.play("a1".parse()?).is_err());
/// assert_eq!(game.undo(), Some("f5".parse()?));
/// assert_eq!(game.position(), Position::START);
/// assert!(!game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Game {
    /// The position before each of `moves`.
    earlier: Vec<Position>,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// No game has more plies: a move and a pass for each square.
    pub const MOST_PLIES: u32 = 128;

    /// A game at the standard start. For a set-up position, use `Game::from(position)`.
    pub fn new() -> Self {
        Self::default()
    }

    /// The position in which the game began.
    pub fn start(&self) -> Position {
        self.earlier.first().copied().unwrap_or(self.position)
    }

    /// The current position.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    /// How the game ended, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move so far, after the position in which it was played.
    pub fn history(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Position, Move)> + ExactSizeIterator + Clone + '_ {
        self.earlier.iter().copied().zip(self.moves.iter().copied())
    }

    /// The position before each move, and then the current one.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + Clone + '_ {
        self.earlier.iter().copied().chain([self.position])
    }

    /// Plays a move for the side on turn.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        let next = self.position.play(played)?;
        self.earlier.push(self.position);
        self.moves.push(played);
        self.position = next;
        Ok(())
    }

    /// Places the next disc, as a transcript does: a side that must pass does so first.
    ///
    /// # Errors
    /// If the move is illegal. The game is then unchanged, and no pass is made.
    pub fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.play(square.into()).or_else(|refusal| {
            let after_pass = self.position.play(Move::Pass).map_err(|_| refusal)?;
            after_pass.play(square.into())?;
            self.play(Move::Pass)?;
            self.play(square.into())
        })
    }

    /// Makes room for so many more moves, which saves time when very many games are replayed.
    pub fn reserve(&mut self, plies: usize) {
        self.earlier.reserve(plies);
        self.moves.reserve(plies);
    }

    /// Takes back the last move, which may be a pass, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.position = self.earlier.pop()?;
        self.moves.pop()
    }

    /// The squares played, in lower case, without separators, passes or the start position.
    pub fn transcript(&self) -> String {
        let mut text = String::with_capacity(2 * self.moves.len());
        for square in self.moves.iter().filter_map(|played| played.square()) {
            // Writing to a string cannot fail.
            let _ = write!(text, "{square}");
        }
        text
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self { position: start, ..Self::default() }
    }
}
