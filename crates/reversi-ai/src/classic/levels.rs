//! The levels from `random` to `hard`, which need neither the engine nor its weights.

use reversi_core::{Move, Position};

use super::{AlphaBeta, DiscDifference, Greedy, Heuristic, Indifferent, Minimax, Ranked, Weights};
use crate::limits::tighter;
use crate::{Level, Limits};

const MINIMAX_DEPTH: u32 = 4;
const MEDIUM_DEPTH: u32 = 3;

impl Level {
    /// The moves that this level finds equally good, or `None` for a level that needs the engine.
    pub fn best_moves(self, position: Position, limits: &Limits) -> Option<Vec<Move>> {
        Some(match self {
            Self::Random => Ranked::new(Indifferent).best_moves(position),
            Self::Easy => Ranked::new(Greedy).best_moves(position),
            Self::Heuristic => Ranked::new(Heuristic).best_moves(position),
            Self::Minimax => {
                Minimax::new(DiscDifference, MINIMAX_DEPTH).best_moves(position, limits)
            }
            Self::Medium => weighted_best(position, MEDIUM_DEPTH, limits),
            Self::Hard => weighted_best(position, hard_depth(position), limits),
            Self::Ladder(_) | Self::Expert => return None,
        })
    }
}

/// A depth limit can make these levels shallower, but never deeper than their name promises.
fn weighted_best(position: Position, depth: u32, limits: &Limits) -> Vec<Move> {
    let limits = Limits { depth: tighter(limits.depth, Some(depth)), ..limits.clone() };
    AlphaBeta::new(Weights::new(), depth).best_moves(position, &limits)
}

/// Moves get fewer as the board fills, which pays for the extra plies.
fn hard_depth(position: Position) -> u32 {
    match position.empty_squares().len() {
        empties @ ..=12 => empties,
        13..=20 => 6,
        21..=32 => 5,
        _ => 4,
    }
}
