//! How many nodes a solve has yet to take.

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::{Root, RootMove};
use crate::engine::effort::nodes_in_a_solve;
use crate::engine::endgame::Target;
use crate::engine::node::Node;
use crate::engine::search::Searched;
use crate::engine::value::Value;
use crate::proof::Bounds;

/// A smaller ending is solved before anyone wonders how long it will take.
const MIN_EMPTIES_TO_FORECAST: u32 = 24;

impl<K: Kernel> Root<'_, '_, K> {
    /// Reports a pass to the end of the game, even if time runs out in the forecast.
    pub(super) fn report_with_forecast(&mut self) -> Searched<()> {
        let is_large = self.node.board.empties() >= MIN_EMPTIES_TO_FORECAST;
        let is_wanted = is_large && !self.place.solved && self.wanted == 1;
        let nodes_left = is_wanted.then(|| self.forecast_proof()).transpose();
        self.report(*nodes_left.as_ref().unwrap_or(&None));
        nodes_left.map(drop)
    }

    /// A proof has two halves: that no move is worth more than the best, and that the best is worth
    /// no less than it seems.
    fn forecast_proof(&mut self) -> Searched<u64> {
        let RootMove { candidate, value, .. } = self.moves[0];
        let margin = (value + Value::DISC).margin_at_most().in_steps_of(Value::DISC);
        let bounds = Bounds::from(self.request.goal.score(margin));
        let kernel = self.searcher.kernel;
        let node = &Node { legal: self.request.squares, ..self.node.clone() };
        let child = enter!(kernel, node.play(kernel, candidate));
        let mut nodes = 0.0;
        if let Some(more) = Target::above(Value::discs(bounds.upper())) {
            nodes += self.searcher.nodes_to_refute(node, more.for_opponent())?;
        }
        if let Some(less) = Target::above(Value::discs(bounds.lower()).next_down()) {
            nodes += self.searcher.nodes_to_refute(&child, less)?;
        }
        Ok(nodes_in_a_solve(nodes, node.board.empties()) as u64)
    }
}
