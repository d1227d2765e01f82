//! What a search is asked for, and how it reports on the way.

use reversi_core::kernel::Board;

use crate::Variation;
use crate::engine::endgame::Target;
use crate::engine::reach::{Confidence, Phase};
use crate::engine::value::Value;
use crate::goal::Goal;

/// After each iteration, receives the best moves, and the nodes that a solve is expected to take yet.
pub(in crate::engine) type Progress<'a> = Option<&'a mut dyn FnMut(Vec<Variation>, Option<u64>)>;

/// A search of a board on which the mover has a move.
#[derive(PartialEq)]
pub(in crate::engine) struct Request {
    pub(in crate::engine) board: Board,
    /// The legal squares to consider.
    pub(in crate::engine) squares: u64,
    pub(in crate::engine) max_depth: u32,
    pub(in crate::engine) best_moves: usize,
    pub(in crate::engine) goal: Goal,
    pub(in crate::engine) may_be_cut_short: bool,
    /// For the midgame, unless the search [can be bolder](Self::midgame_confidence).
    pub(in crate::engine) confidence: Confidence,
    /// Of the passes to the end of the game.
    pub(in crate::engine) last_pass: Confidence,
}

impl Request {
    /// That of its last iteration.
    pub(super) fn phase(&self) -> Phase {
        Phase::of(self.max_depth, self.board.empties())
    }

    /// What some move must beat, if that is all that is asked.
    pub(super) fn lone_target(&self) -> Option<Target> {
        let Goal::AtLeast(margin) = self.goal else { return None };
        Target::above(Value::discs(margin).next_down()).filter(|_| self.best_moves <= 1)
    }

    /// A search that only time or nodes will end is judged by its move, not by its depth.
    pub(super) fn midgame_confidence(&self) -> Confidence {
        let is_open_ended = self.may_be_cut_short && self.phase() == Phase::Ending;
        if is_open_ended && self.confidence == Confidence::USUAL {
            Confidence::BOLD
        } else {
            self.confidence
        }
    }
}
