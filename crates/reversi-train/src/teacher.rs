//! The search that plays and labels training games: alpha-beta that leaves out moves far below the
//! best. A game is some fifty searches of a few dozen nodes, for which the engine's table and
//! iterations would cost more than they save.

use arrayvec::ArrayVec;
use reversi_ai::network::{Features, Value};
use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Bitboard, Square, enter};

use crate::evaluation::Evaluation;

/// A move is left out if its evaluation is below the best so far by this,
const MARGIN: Value = Value::hundredths(300);
/// and this for each disc on the board,
const MARGIN_PER_DISC: Value = Value::hundredths(9);
/// and this for each ply that it would be searched.
const MARGIN_PER_PLY: Value = Value::hundredths(50);

const RECENT: usize = 128;

#[derive(Clone)]
struct Node {
    features: Features,
    board: Board,
}

/// A move, and what it is worth to the side that plays it.
#[derive(Debug, Clone, Copy)]
pub struct Scored {
    pub square: Square,
    pub value: Value,
}

pub type Moves = ArrayVec<Scored, 64>;

pub struct Teacher<'a, K> {
    kernel: K,
    evaluation: &'a Evaluation,
    /// For each number of empty squares, the last move that was best just before the horizon.
    killers: [u64; 65],
    /// The latest evaluations. Each search begins with positions that the last one ended on.
    recent: [(Board, Value); RECENT],
}

impl<'a, K: Kernel> Teacher<'a, K> {
    pub fn new(kernel: K, evaluation: &'a Evaluation) -> Self {
        Self {
            kernel,
            evaluation,
            killers: [0; 65],
            recent: [(Board::default(), Value::ZERO); RECENT],
        }
    }

    /// The best move of a mover who has one, and all moves by their evaluation, best first.
    pub fn search(&mut self, board: Board, depth: u32) -> (Scored, Moves) {
        enter!(self.kernel, {
            let node = Node { features: Features::of(self.kernel, board), board };
            let moves = self.ranked(&node, self.kernel.legal_squares(board));
            (self.best_of(&node, &moves, depth, -Value::INFINITE, Value::INFINITE), moves)
        })
    }

    #[inline(always)]
    fn play(&self, node: &Node, square: Square) -> Node {
        let flips = self.kernel.flips(node.board, square);
        Node {
            features: node.features.play(self.kernel, square, flips),
            board: node.board.play(square, flips),
        }
    }

    #[inline(always)]
    fn pass(&self, node: &Node) -> Node {
        Node { features: node.features.pass(self.kernel), board: node.board.pass() }
    }

    /// What a move is worth by the evaluation alone.
    #[inline(always)]
    fn glance(&mut self, node: &Node, square: Square) -> Value {
        let board = node.board.play(square, self.kernel.flips(node.board, square));
        let place = (board.opponent.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 57) as usize % RECENT;
        if self.recent[place].0 != board {
            let features = self.play(node, square).features;
            self.recent[place] = (board, self.evaluation.value(self.kernel, board, &features));
        }
        -self.recent[place].1
    }

    #[inline(always)]
    fn ranked(&mut self, node: &Node, legal: u64) -> Moves {
        let mut moves = Moves::new();
        for square in Bitboard::from_bits(legal) {
            moves.push(Scored { square, value: self.glance(node, square) });
        }
        moves.sort_by_key(|scored| -scored.value);
        moves
    }

    #[inline(always)]
    fn best_of(
        &mut self,
        node: &Node,
        moves: &Moves,
        depth: u32,
        alpha: Value,
        beta: Value,
    ) -> Scored {
        if depth <= 1 {
            return moves[0];
        }
        let discs = 64 - node.board.empties() as i32;
        let margin = MARGIN + MARGIN_PER_DISC * discs + MARGIN_PER_PLY * (depth - 1) as i32;
        let mut best = Scored { value: -Value::INFINITE, ..moves[0] };
        for &Scored { square, value } in moves {
            let alpha = alpha.max(best.value);
            if alpha >= beta || value + margin <= alpha {
                break;
            }
            let value = -self.value(&self.play(node, square), depth - 1, -beta, -alpha);
            if value > best.value {
                best = Scored { square, value };
            }
        }
        best
    }

    /// The value if it lies between `alpha` and `beta`, or else some value beyond the same bound.
    fn value(&mut self, node: &Node, depth: u32, alpha: Value, beta: Value) -> Value {
        let (kernel, board) = (self.kernel, node.board);
        enter!(
            kernel,
            match kernel.legal_squares(board) {
                0 if kernel.legal_squares(board.pass()) == 0 => Value::of_finished(board),
                0 => -self.value(&self.pass(node), depth, -beta, -alpha),
                legal if depth == 1 => self.last_ply(node, legal, beta),
                legal => {
                    let moves = self.ranked(node, legal);
                    self.best_of(node, &moves, depth, alpha, beta).value
                }
            }
        )
    }

    #[inline(always)]
    fn last_ply(&mut self, node: &Node, legal: u64, beta: Value) -> Value {
        const BESIDE_CORNERS: u64 = Bitboard::CORNERS.neighbors().bits();
        let stage = node.board.empties() as usize;
        let (mut best, mut left) = (-Value::INFINITE, legal);
        for group in [self.killers[stage], Bitboard::CORNERS.bits(), !BESIDE_CORNERS, u64::MAX] {
            for square in Bitboard::from_bits(left & group) {
                let value = self.glance(node, square);
                if value > best {
                    (best, self.killers[stage]) = (value, square.bit());
                    if best >= beta {
                        return best;
                    }
                }
            }
            left &= !group;
        }
        best
    }
}
