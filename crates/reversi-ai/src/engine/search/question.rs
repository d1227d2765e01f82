//! What a null-window search is asked, and the best answer among its moves.

use reversi_core::Square;

use crate::engine::endgame::Target;
use crate::engine::node::Node;
use crate::engine::reach::Reach;
use crate::engine::value::{Value, Window};

/// Whether a node is worth more than `alpha`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Question {
    pub(super) alpha: Value,
    pub(super) reach: Reach,
}

impl Question {
    /// What must be asked of the position after a move.
    #[inline(always)]
    pub(super) fn after_move(self) -> Self {
        Self { reach: self.reach.next(), ..self.after_pass() }
    }

    #[inline(always)]
    pub(super) fn after_pass(self) -> Self {
        Self { alpha: -self.alpha.next_up(), ..self }
    }

    #[inline(always)]
    pub(super) fn with_depth(self, depth: u32) -> Self {
        Self { reach: self.reach.with_depth(depth), ..self }
    }

    /// What the mover must beat, if the search is exact.
    #[inline(always)]
    pub(super) fn target_to_prove(self, node: &Node) -> Option<Target> {
        Target::above(self.alpha).filter(|_| self.reach.proves(node.board))
    }

    #[inline(always)]
    pub(super) fn window(self) -> Window {
        Window { alpha: self.alpha, beta: self.alpha.next_up() }
    }
}

/// The best of the moves tried so far.
#[derive(Debug, Clone, Copy)]
pub(super) struct Best {
    pub(super) value: Value,
    pub(super) square: Square,
}

impl Best {
    /// Worse than any move, so the square is never used.
    pub(super) const NONE: Self = Self { value: Window::FULL.alpha, square: Square::wrapping(0) };

    #[inline(always)]
    pub(super) fn or_better(self, other: Self) -> Self {
        if other.value > self.value { other } else { self }
    }
}
