//! The engine's evaluation, for searches other than its own.

use std::fmt;
use std::sync::Arc;

use reversi_core::{AnyKernel, Position, dispatch, enter};

use super::Engine;
use super::network::Network;
use super::node::Node;
use crate::Estimate;
use crate::classic::Evaluator;

/// The engine's learned evaluation: a score without a search; see [`Engine::evaluator`]. It
/// lacks the correction that the engine gives its own scores, so it understates leads by about a tenth.
///
/// ```
/// use reversi_ai::Engine;
/// use reversi_ai::classic::{AlphaBeta, Evaluator};
/// use reversi_core::Position;
///
/// let learned = Engine::builder().build()?.evaluator();
/// assert!(learned.evaluate(Position::START).discs().abs() < 5.0);
/// let player = AlphaBeta::new(learned, 4);
/// # Ok::<(), reversi_ai::EngineError>(())
/// ```
#[derive(Clone)]
pub struct Learned {
    kernel: AnyKernel,
    network: Arc<Network>,
}

impl Engine {
    /// Its evaluation, which shares its weights and may outlive it.
    pub fn evaluator(&self) -> Learned {
        Learned { kernel: self.tools.kernel, network: Arc::clone(&self.tools.network) }
    }
}

/// A blocked side is judged after its pass, and a finished game by its margin.
impl Evaluator for Learned {
    fn evaluate(&self, position: Position) -> Estimate {
        let network = &*self.network;
        Estimate::from(dispatch!(self.kernel, kernel => {
            enter!(kernel, Node::new(kernel, position.into()).evaluate(kernel, network))
        }))
    }
}

impl fmt::Debug for Learned {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Learned").field("kernel", &self.kernel).finish_non_exhaustive()
    }
}
