//! Keeping the best first moves at the head of the list, within one iteration.

use reversi_core::kernel::Kernel;
use reversi_core::{Square, enter};

use super::{Root, RootMove};
use crate::engine::node::{Candidate, Candidates, REDUCTION};
use crate::engine::reach::{Confidence, Phase, Reach};
use crate::engine::search::Searched;
use crate::engine::search::question::{Best, Question};
use crate::engine::tuning;
use crate::engine::value::Value;

/// A shallower iteration takes so little time that all moves may have its full depth.
const MIN_DEPTH_TO_REDUCE: u32 = 6;

impl<K: Kernel> Root<'_, '_, K> {
    /// Values the moves that led last time.
    pub(super) fn revalue_leaders(&mut self, reach: Reach) -> Searched<()> {
        for index in self.place.leaders..self.wanted {
            let RootMove { value: guess, exact, .. } = self.moves[index];
            if !exact {
                self.revalue(index, guess, -Value::INFINITE, reach)?;
            }
            self.place.leaders += 1;
        }
        // From here on a leader may hold a mere bound, so a search that resumes must value them all.
        self.place.leaders = 0;
        self.moves[..self.wanted].sort_by_key(|ranked| -ranked.value);
        Ok(())
    }

    /// Values each other move that proves better than the last of the leaders.
    pub(super) fn challenge_leaders(&mut self, reach: Reach) -> Searched<()> {
        let rest = self.moves[self.wanted..].iter().filter(|ranked| !ranked.exact).zip(0..);
        let reduces = reach.confidence == Confidence::BOLD
            && reach.depth >= MIN_DEPTH_TO_REDUCE
            && reach.phase(self.node.board) == Phase::Midgame;
        let rival = |(ranked, rank): (&RootMove, i32)| {
            let reduction = REDUCTION * u8::from(reduces && rank >= tuning::early_rivals());
            Candidate { priority: -rank, reduction, ..ranked.candidate }
        };
        let mut rest: Candidates = rest.map(rival).collect();
        while !rest.is_empty() {
            let alpha = self.moves[self.wanted - 1].value;
            if alpha >= self.window(reach).beta.min(Value::WIPE_OUT) {
                break;
            }
            let rival = self.find_rival(&mut rest, Question { alpha, reach })?;
            if rival.value > alpha {
                self.promote(rival.square, rival.value, reach)?;
            }
        }
        Ok(())
    }

    fn find_rival(&mut self, rest: &mut Candidates, question: Question) -> Searched<Best> {
        let (searcher, node) = (&mut self.searcher, &self.node);
        enter!(searcher.kernel, searcher.first_to_beat(node, rest, question, Best::NONE))
    }

    /// Values a move that is worth at least `floor`, and ranks it among the best.
    fn promote(&mut self, square: Square, floor: Value, reach: Reach) -> Searched<()> {
        let found = self.moves.iter().position(|ranked| ranked.candidate.square == square);
        let Some(index) = found else { return Ok(()) };
        // Should time run out now, the bound is reason enough to prefer the move.
        let candidate = self.moves[index].candidate;
        self.moves[index] = RootMove::new(candidate, floor, reach);
        self.moves[self.wanted..=index].rotate_right(1);
        let result = self.revalue(self.wanted, floor, floor, reach);
        self.moves[..=self.wanted].sort_by_key(|ranked| -ranked.value);
        result
    }
}
