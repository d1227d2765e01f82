//! The value of one first move, by searches in narrow windows around a guess.

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::{Root, RootMove};
use crate::engine::search::Searched;
use crate::engine::search::principal::Line;
use crate::engine::value::{Confidence, DISC, Reach, Value, Window, margin_at_most};

/// The half-width of the first window around the expected value of a midgame move.
const ASPIRATION: i32 = 200;

impl<K: Kernel> Root<'_, '_, K> {
    /// The values worth telling apart.
    pub(super) fn window(&self, reach: Reach) -> Window {
        let to_the_end = reach.depth == self.node.board.empties();
        if to_the_end && self.request.winner_only {
            Window { alpha: -DISC, beta: DISC }
        } else {
            Window::FULL
        }
    }

    /// Finds the value and line of one move, in windows that move out from `guess`.
    pub(super) fn revalue(
        &mut self,
        index: usize,
        guess: Value,
        floor: Value,
        reach: Reach,
    ) -> Searched<()> {
        let (kernel, node) = (self.searcher.kernel, &self.node);
        let candidate = self.moves[index].candidate;
        let child = enter!(kernel, node.play(kernel, candidate));
        let limits = self.window(reach);
        let to_the_end = reach.depth == self.node.board.empties();
        let (guess, mut step) =
            if to_the_end { (margin_at_most(guess + DISC), DISC) } else { (guess, ASPIRATION) };
        let mut window = Window { alpha: (guess - step).max(floor - 1), beta: guess + step };
        let mut line = Line::new();
        let mut failures = 0;
        let value = loop {
            window.alpha = window.alpha.clamp(limits.alpha, limits.beta - 1);
            window.beta = window.beta.clamp(window.alpha + 1, limits.beta);
            if self.request.winner_only && to_the_end {
                window = limits;
            }
            let value =
                -self.searcher.principal(&child, window.flipped(), reach.next(), &mut line)?;
            if window.alpha < value && value < window.beta {
                break value;
            }
            if value <= limits.alpha || value >= limits.beta {
                line.clear();
                break value.clamp(limits.alpha, limits.beta);
            }
            failures += 1;
            step += if to_the_end && failures < 3 { 0 } else { step };
            // A proven bound can be built on. A selective one may yet be contradicted.
            let proven = reach.confidence == Confidence::CERTAIN;
            if value >= window.beta {
                window = Window {
                    alpha: if proven { value - 1 } else { window.alpha },
                    beta: value + step,
                };
            } else {
                window = Window {
                    alpha: value - step,
                    beta: if proven { value + 1 } else { window.beta },
                };
            }
        };
        self.moves[index] = RootMove { value, reach, line, ..self.moves[index] };
        Ok(())
    }
}
