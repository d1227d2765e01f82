//! A board as the search carries it, and its moves.

use arrayvec::ArrayVec;
use reversi_core::kernel::{Board, Kernel, Lanes};
use reversi_core::{Bitboard, Square, enter};

use super::forecast::Outlook;
use super::network::{Features, Network};
use super::value::Value;

/// A board with what the search always needs to know of it.
#[derive(Debug, Clone)]
pub(super) struct Node {
    pub(super) features: Features,
    pub(super) board: Board,
    pub(super) legal: u64,
    /// Known if the move that led here was ordered by it.
    pub(super) evaluation: Option<Value>,
    /// Known in an exact search, beneath its first forecast.
    pub(super) outlook: Outlook,
}

/// A legal move, with what it leads to.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub(super) flips: u64,
    pub(super) replies: u64,
    /// The highest is tried first.
    pub(super) priority: i32,
    pub(super) square: Square,
    /// See [`evaluation`](Self::evaluation). In 16 bits, it keeps a candidate within 32 bytes.
    pub(super) hundredths: Option<i16>,
    /// The move gets its full depth only if it beats alpha in a search so many plies shallower.
    pub(super) reduction: u8,
    /// Of the position after the move.
    pub(super) outlook: Outlook,
}

impl Candidate {
    /// Of the position after the move, once it is known.
    #[inline(always)]
    pub(super) fn evaluation(self) -> Option<Value> {
        Some(Value::hundredths(self.hundredths?.into()))
    }

    #[inline(always)]
    pub(super) fn set_evaluation(&mut self, value: Value) {
        self.hundredths = Some(value.in_hundredths() as i16);
    }
}

/// The plies of one step of a reduction, so that the search still ends on the same side's move.
pub(super) const REDUCTION: u8 = 2;

/// There is room for a move on every square.
pub(super) type Candidates = ArrayVec<Candidate, 64>;

impl Node {
    #[inline(always)]
    pub(super) fn new(kernel: impl Kernel, board: Board) -> Self {
        Self {
            features: Features::of(kernel, board),
            board,
            legal: kernel.legal_squares(board),
            evaluation: None,
            outlook: Outlook::UNKNOWN,
        }
    }

    #[inline(always)]
    pub(super) fn play(&self, kernel: impl Kernel, candidate: Candidate) -> Self {
        Self {
            features: self.features.play(kernel, candidate.square, candidate.flips),
            board: self.board_after(candidate),
            legal: candidate.replies,
            evaluation: candidate.evaluation(),
            outlook: candidate.outlook,
        }
    }

    /// Whether its board is one, and has the legal squares that were carried down to it.
    #[inline(always)]
    pub(super) fn is_whole(&self, kernel: impl Kernel) -> bool {
        self.board.mover & self.board.opponent == 0
            && self.legal == kernel.legal_squares(self.board)
    }

    #[inline(always)]
    pub(super) fn board_after(&self, candidate: Candidate) -> Board {
        self.board.play(candidate.square, candidate.flips)
    }

    /// The node after a blocked mover passes, or `None` if the game is over.
    #[inline(always)]
    pub(super) fn pass(&self, kernel: impl Kernel) -> Option<Self> {
        let board = self.board.pass();
        let legal = kernel.legal_squares(board);
        if legal == 0 {
            None
        } else {
            Some(Self {
                features: self.features.pass(kernel),
                board,
                legal,
                evaluation: None,
                outlook: self.outlook.after_one_of(1),
            })
        }
    }

    /// The value without looking ahead, except through a forced pass.
    #[inline(always)]
    pub(super) fn evaluate(&self, kernel: impl Kernel, network: &Network) -> Value {
        if self.legal != 0 {
            return self.evaluate_with_moves(kernel, network);
        }
        enter!(
            kernel,
            match self.pass(kernel) {
                Some(passed) => -passed.evaluate_with_moves(kernel, network),
                None => Value::of_finished(self.board),
            }
        )
    }

    #[inline(always)]
    fn evaluate_with_moves(&self, kernel: impl Kernel, network: &Network) -> Value {
        enter!(kernel, {
            let legal = [self.legal, kernel.legal_squares(self.board.pass())];
            network.evaluate(kernel, self.board, &self.features, legal)
        })
    }

    /// The move on one legal square.
    #[inline(always)]
    pub(super) fn candidate(&self, kernel: impl Kernel, square: Square) -> Candidate {
        let flips = kernel.flips(self.board, square);
        let replies = kernel.legal_squares(self.board.play(square, flips));
        Candidate {
            flips,
            replies,
            priority: 0,
            square,
            hundredths: None,
            reduction: 0,
            outlook: Outlook::UNKNOWN,
        }
    }

    /// Adds the moves on these legal squares to `list`, lowest square first.
    #[inline(always)]
    pub(super) fn list_moves<K: Kernel>(&self, kernel: K, mut squares: u64, list: &mut Candidates) {
        while squares != 0 {
            let before = squares;
            let children = kernel.children(self.board, &mut squares);
            let (mut flips, mut replies) = ([0; 8], [0; 8]);
            children.flips.store(&mut flips);
            kernel.legal_in_lanes(children.boards).store(&mut replies);
            let played = Bitboard::from_bits(before ^ squares);
            for (lane, square) in (0..K::Lanes::WIDTH).zip(played) {
                list.push(Candidate {
                    flips: flips[lane],
                    replies: replies[lane],
                    priority: 0,
                    square,
                    hundredths: None,
                    reduction: 0,
                    outlook: Outlook::UNKNOWN,
                });
            }
        }
    }
}

/// Removes and returns the candidate of highest priority. Most nodes need only their first move, so
/// this beats sorting.
#[inline(always)]
pub(super) fn take_best(list: &mut Candidates) -> Option<Candidate> {
    let mut best = i64::MIN;
    for (index, candidate) in list.iter().enumerate() {
        best = best.max(i64::from(candidate.priority) << 8 | index as i64);
    }
    list.swap_pop((best & 0xff) as usize)
}
