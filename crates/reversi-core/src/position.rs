//! The discs on the board and the side to move.

use crate::kernel::{BASELINE, Board, Kernel};
use crate::{Bitboard, Color, IllegalMove, LegalMoves, Move, Outcome, Square, Symmetry};

/// The discs on the board and the side to move. It need not be reachable from the start.
///
/// As text it is a board string: 64 of `X` (Black), `O` (White) and `-`, from a1, b1 to h8, then a
/// space and `X` or `O` to move.
///
/// ```
/// # use reversi_core::Position;
/// let text = "---------------------------OX------XO--------------------------- X";
/// assert_eq!(text.parse(), Ok(Position::START));
/// ```
///
/// Positions are ordered, for sorted maps, by the mover's discs, then the opponent's, then the turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    board: Board,
    turn: Color,
}

/// Why discs do not make a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// Both sides claim the square.
    #[error("{0} holds both a black and a white disc")]
    Overlap(Square),
}

impl Position {
    /// White on d4 and e5, Black on d5 and e4, Black to move.
    pub const START: Self = Self::from_board(
        Board { mover: 0x0000_0008_1000_0000, opponent: 0x0000_0010_0800_0000 },
        Color::Black,
    );

    /// A set-up position.
    ///
    /// # Errors
    /// If a square is in both sets.
    pub fn new(black: Bitboard, white: Bitboard, turn: Color) -> Result<Self, InvalidPosition> {
        match (black & white).into_iter().next() {
            Some(square) => Err(InvalidPosition::Overlap(square)),
            None => Ok(Self::from_disjoint(black, white, turn)),
        }
    }

    pub(crate) fn from_disjoint(black: Bitboard, white: Bitboard, turn: Color) -> Self {
        let for_black = Board { mover: black.bits(), opponent: white.bits() };
        Self::from_board(if turn == Color::Black { for_black } else { for_black.pass() }, turn)
    }

    #[inline]
    pub(crate) const fn from_board(board: Board, turn: Color) -> Self {
        Self { board, turn }
    }

    /// The side to move, which may have to pass.
    #[inline]
    pub const fn turn(self) -> Color {
        self.turn
    }

    /// The squares that `color` holds.
    #[inline]
    pub fn discs(self, color: Color) -> Bitboard {
        Bitboard::from_bits(if color == self.turn { self.board.mover } else { self.board.opponent })
    }

    /// The squares without a disc.
    #[inline]
    pub fn empty_squares(self) -> Bitboard {
        Bitboard::from_bits(self.board.empty())
    }

    /// The colour of the disc on `square`, if it has one.
    pub fn disc_at(self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// Where the side to move can place a disc.
    #[inline]
    pub fn legal_squares(self) -> Bitboard {
        Bitboard::from_bits(BASELINE.legal_squares(self.board))
    }

    /// Where `color` could place a disc if it were to move.
    #[inline]
    pub fn legal_squares_for(self, color: Color) -> Bitboard {
        if color == self.turn { self } else { self.after_pass() }.legal_squares()
    }

    /// Every legal move: a lone [`Move::Pass`] when that is forced, and none once the game is over.
    #[inline]
    pub fn legal_moves(self) -> LegalMoves {
        let squares = self.legal_squares();
        LegalMoves::new(squares, squares.is_empty() && self.opponent_can_move())
    }

    /// Whether the side to move is blocked while the other side is not.
    #[inline]
    pub fn must_pass(self) -> bool {
        self.legal_squares().is_empty() && self.opponent_can_move()
    }

    /// The discs that a move on `square` would flip: none if the move is illegal.
    #[inline]
    pub fn flips(self, square: Square) -> Bitboard {
        if self.empty_squares().contains(square) {
            Bitboard::from_bits(BASELINE.flips(self.board, square))
        } else {
            Bitboard::EMPTY
        }
    }

    /// The position after a move, with the other side to move.
    ///
    /// ```
    /// # use reversi_core::{Color, Position};
    /// let next = Position::START.play("f5".parse()?)?;
    /// assert_eq!(next.discs(Color::Black).len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not among the [legal moves](Self::legal_moves).
    #[inline]
    pub fn play(self, played: Move) -> Result<Self, IllegalMove> {
        match played {
            Move::Place(square) => match self.flips(square).bits() {
                0 => Err(self.refusal(played)),
                flips => Ok(Self::from_board(self.board.play(square, flips), self.turn.opponent())),
            },
            Move::Pass if self.must_pass() => Ok(self.after_pass()),
            Move::Pass => Err(self.refusal(played)),
        }
    }

    /// Each legal move with the position that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        self.legal_moves().filter_map(move |legal| Some((legal, self.play(legal).ok()?)))
    }

    /// The result, if neither side can move.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        (self.legal_squares().is_empty() && !self.opponent_can_move())
            .then(|| Outcome::new(self.discs(Color::Black).len(), self.discs(Color::White).len()))
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.outcome().is_some()
    }

    /// The position turned or mirrored, with the same side to move.
    #[must_use]
    pub fn transform(self, by: Symmetry) -> Self {
        Self::from_board(self.board.transform(by), self.turn)
    }

    /// The least of the position's eight images, which they all share, and the first symmetry that
    /// [gives](Self::transform) it.
    ///
    /// ```
    /// # use reversi_core::{Position, Square};
    /// let (f5, d3) = (Position::START.play(Square::F5.into())?, Position::START.play(Square::D3.into())?);
    /// let (key, by) = f5.canonical();
    /// assert_eq!(key, d3.canonical().0);
    /// assert_eq!(key.transform(by.inverse()), f5);
    /// # Ok::<(), reversi_core::IllegalMove>(())
    /// ```
    pub fn canonical(self) -> (Self, Symmetry) {
        Symmetry::ALL
            .into_iter()
            .fold((self, Symmetry::Identity), |least, by| least.min((self.transform(by), by)))
    }

    #[inline]
    fn after_pass(self) -> Self {
        Self::from_board(self.board.pass(), self.turn.opponent())
    }

    fn opponent_can_move(self) -> bool {
        !self.after_pass().legal_squares().is_empty()
    }

    #[cold]
    fn refusal(self, refused: Move) -> IllegalMove {
        match refused {
            _ if self.outcome().is_some() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::PassNotAllowed,
            Move::Place(square) if self.disc_at(square).is_some() => IllegalMove::Occupied(square),
            Move::Place(square) => IllegalMove::NoFlips(square),
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

#[doc(hidden)]
impl From<Position> for Board {
    #[inline]
    fn from(position: Position) -> Self {
        position.board
    }
}
