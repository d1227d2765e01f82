//! The value of one first move, by searches in narrow windows around a guess.

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::schedule::MIN_EMPTIES_FOR_ONE_PASS;
use super::{Root, RootMove};
use crate::engine::reach::{Confidence, Phase, Reach};
use crate::engine::search::Searched;
use crate::engine::search::principal::Line;
use crate::engine::tuning;
use crate::engine::value::{Value, Window};
use crate::goal::Goal;

/// A guess that no selective search has checked is usually within this of the margin.
const ERROR_OF_A_ROUGH_GUESS: Value = Value::discs(5);

impl<K: Kernel> Root<'_, '_, K> {
    /// The values worth telling apart.
    pub(super) fn window(&self, reach: Reach) -> Window {
        match self.request.goal {
            _ if reach.phase(self.node.board) == Phase::Midgame => Window::FULL,
            Goal::Margin => Window::FULL,
            Goal::Winner => Window { alpha: -Value::DISC, beta: Value::DISC },
            Goal::AtLeast(margin) => Window {
                alpha: (Value::discs(margin) - Value::MARGIN_STEP).max(-Value::INFINITE),
                beta: Value::discs(margin).min(Value::INFINITE),
            },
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
        let phase = reach.phase(node.board);
        let (guess, mut step) = match phase {
            Phase::Midgame => (guess, tuning::aspiration().max(Value::DISC / 5)),
            Phase::Ending => {
                let is_rough = node.board.empties() < MIN_EMPTIES_FOR_ONE_PASS as u32;
                (
                    (guess + Value::DISC).margin_at_most(),
                    if is_rough { ERROR_OF_A_ROUGH_GUESS } else { Value::DISC },
                )
            }
        };
        let mut window =
            Window { alpha: (guess - step).max(floor.next_down()), beta: guess + step };
        let mut line = Line::new();
        let mut failures = 0;
        let value = loop {
            window.alpha = window.alpha.clamp(limits.alpha, limits.beta.next_down());
            window.beta = window.beta.clamp(window.alpha.next_up(), limits.beta);
            if self.request.goal != Goal::Margin && phase == Phase::Ending {
                window = limits;
            }
            let value =
                -self.searcher.principal(&child, window.flipped(), reach.next(), &mut line)?;
            if window.holds(value) {
                break value;
            }
            if value <= limits.alpha || value >= limits.beta {
                line.clear();
                break value.clamp(limits.alpha, limits.beta);
            }
            failures += 1;
            if phase == Phase::Midgame || failures >= 3 {
                step = step * 2;
            }
            // A proven bound can be built on. A selective one may yet be contradicted.
            let proven = reach.confidence == Confidence::CERTAIN;
            if value >= window.beta {
                window = Window {
                    alpha: if proven { value.next_down() } else { window.alpha },
                    beta: value + step,
                };
            } else {
                window = Window {
                    alpha: value - step,
                    beta: if proven { value.next_up() } else { window.beta },
                };
            }
        };
        self.moves[index] = RootMove { value, reach, line, ..self.moves[index] };
        Ok(())
    }
}
