//! Putting to the solver the questions that it meets in a large proof.
//!
//! A real proof tries only the moves that it already prefers, and its table makes a question's cost
//! depend on what came before. So a walk goes down one likely line of a proof, and some of the moves
//! along it, good or not, are each solved afresh.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use reversi_ai::Engine;
use reversi_ai::forecast::{Forecast, Forecaster, Inputs, MIN_EMPTIES_TO_EVALUATE, STAGES};
use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Bitboard, enter};

use super::proofs::Proof;
use crate::evaluation::Evaluation;

/// A walk starts with a bound within so many discs of the position's value.
const BOUND_SPREAD: f64 = 4.0;

/// The solver forecasts no smaller ending.
const FEWEST_EMPTIES: u32 = 8;

/// Up to this many empty squares, a move is solved at each step of the side that seems to win,
const MOST_EMPTIES_ALWAYS_SOLVED: u32 = 10;
/// and with each further square this share of that. It spends about the same time on each size.
const SHARE_PER_SQUARE: f64 = 0.47;
/// The other side's moves are seldom ordered, so only this share of that many is solved.
const LOSERS_SHARE: f64 = 0.25;

pub struct Walker<'a, K> {
    pub kernel: K,
    pub evaluation: &'a Evaluation,
    pub forecaster: &'a Forecaster,
    pub engine: &'a mut Engine,
    pub random: &'a mut ChaCha8Rng,
}

type Children = ArrayVec<(Board, Forecast), 64>;

impl<K: Kernel> Walker<'_, K> {
    /// Walks down from a `board` that is worth about so many `discs`, and adds to `proofs`.
    pub fn walk(&mut self, mut board: Board, discs: f64, proofs: &mut Vec<Proof>) {
        let bound = discs + self.random.random_range(-BOUND_SPREAD..BOUND_SPREAD);
        let mut alpha = ((bound / 2.0).floor() as i8 * 2).clamp(-64, 62);
        while board.empties() > FEWEST_EMPTIES {
            alpha = -alpha - 2;
            let children = self.children(board, alpha);
            if children.is_empty() {
                board = board.pass();
                if self.kernel.legal_squares(board) == 0 {
                    return;
                }
                continue;
            }
            let is_winning = children.iter().any(|(_, forecast)| forecast.odds() < 1.0);
            let empties = board.empties() - 1;
            let share =
                SHARE_PER_SQUARE.powi(empties.saturating_sub(MOST_EMPTIES_ALWAYS_SOLVED) as i32);
            let share = if is_winning { share } else { share * LOSERS_SHARE };
            // The winner tries cheap moves. All the loser's are tried, and the dear ones matter most.
            let pick = |random: &mut ChaCha8Rng, greed: i32| {
                let weight = |(_, forecast): &(Board, Forecast)| {
                    let price = f64::from(forecast.price()).clamp(1.0, 1e15);
                    if is_winning {
                        price.powi(-greed)
                    } else {
                        f64::from(forecast.nodes()).clamp(1.0, 1e15).sqrt()
                    }
                };
                children.choose_weighted(random, weight).unwrap_or(&children[0]).0
            };
            if (empties as usize) < STAGES && self.random.random_bool(share) {
                let board = pick(self.random, 1);
                let (is_above, nodes) = self.engine.prove(board, alpha.into());
                proofs.push(Proof {
                    board,
                    alpha,
                    is_above,
                    nodes: nodes.try_into().unwrap_or(u32::MAX),
                });
            }
            board = pick(self.random, 4);
        }
    }

    /// `alpha` is the bound for the side that moves next.
    fn children(&self, board: Board, alpha: i8) -> Children {
        let kernel = self.kernel;
        enter!(kernel, {
            let mut children = Children::new();
            for square in Bitboard::from_bits(kernel.legal_squares(board)) {
                let child = board.play(square, kernel.flips(board, square));
                let legal = [kernel.legal_squares(child), kernel.legal_squares(child.pass())];
                let evaluation = if child.empties() >= MIN_EMPTIES_TO_EVALUATE {
                    Some(self.evaluation.of_board(child))
                } else {
                    None
                };
                let inputs = Inputs::new(kernel, child, legal, alpha.into());
                let forecast = self.forecaster.forecast(kernel, &inputs, evaluation);
                children.push((child, forecast));
            }
            children
        })
    }
}
