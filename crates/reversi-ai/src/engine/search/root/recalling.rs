//! Taking up a solve whose selective passes another search has made.

use reversi_core::kernel::Kernel;

use super::schedule::iterations;
use super::{Root, RootMove};
use crate::Variation;
use crate::engine::notebook::confidence_of;
use crate::engine::reach::{Confidence, Reach};
use crate::engine::value::Value;

impl<K: Kernel> Root<'_, '_, K> {
    /// Puts the `leaders` first, and skips the iterations that found them.
    pub(super) fn recall(&mut self, leaders: &[Variation]) {
        let Some(percent) = leaders.iter().map(Variation::confidence).min() else { return };
        let confidence = confidence_of(percent).min(Confidence::CAUTIOUS);
        let reach = Reach { depth: self.node.board.empties(), confidence };
        for Variation { line, score, .. } in leaders.iter().rev() {
            let is_it = |ranked: &RootMove| line[0] == ranked.candidate.square.into();
            let Some(index) = self.moves.iter().position(is_it) else { continue };
            let value = Value::discs(score.discs().round() as i32).short_of_a_wipe_out();
            self.moves[..=index].rotate_right(1);
            self.moves[0] = RootMove::new(self.moves[0].candidate, value, reach);
            self.moves[0].line.extend(line[1..].iter().rev().copied());
        }
        self.place.iterations = iterations(self.request).partition_point(|&done| done <= reach);
        // Whatever ends the forecast ends the search as well.
        let _ = self.report_with_forecast();
    }
}
