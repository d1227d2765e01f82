//! Wipe-outs, and endings that come near one. There the evaluation is at the end of its range, and
//! cannot tell the many winning moves apart, though their proofs differ a hundredfold.

use reversi_core::enter;
use reversi_core::kernel::Kernel;

use super::{Root, RootMove};
use crate::engine::endgame::Target;
use crate::engine::reach::Reach;
use crate::engine::search::Searched;
use crate::engine::search::principal::Line;
use crate::engine::value::Value;

/// A best-first search gets so many nodes to find a wipe-out before the ending is solved,
const NODES_FOR_A_WIPE_OUT: u64 = 2_000_000;
/// and so many for any other question.
pub(super) const NODES_FOR_A_STEP: u64 = 200_000;

/// The first question asks this much less of the winner than it seems to have. Its proofs are cheap,
/// and each of the loser's is dear.
const MODESTY: Value = Value::discs(3);

impl<K: Kernel> Root<'_, '_, K> {
    /// Gives their exact value to the moves after which either side forces a wipe-out.
    pub(super) fn prove_wipe_outs(&mut self, plies: u32) -> Searched<()> {
        if plies <= self.place.plies_proven {
            return Ok(());
        }
        let mut proven = Vec::new();
        for (index, ranked) in self.moves.iter().enumerate().filter(|(_, ranked)| !ranked.exact) {
            let (searcher, child) = (&mut self.searcher, self.node.board_after(ranked.candidate));
            let mut line = Line::new();
            let found = &mut line;
            let value = enter!(searcher.kernel, {
                let wins = searcher.is_wiped_out(child, plies - 1, found)?;
                let loses = !wins && searcher.wipes_out(child, plies - 1, found)?;
                Ok((wins || loses).then_some(if wins { Value::WIPE_OUT } else { -Value::WIPE_OUT }))
            })?;
            if let Some(value) = value {
                proven.push((index, RootMove { value, line, exact: true, ..*ranked }));
            }
        }
        self.place.plies_proven = plies;
        for (index, ranked) in proven {
            self.moves[index] = ranked;
        }
        // The sort is stable, so the quickest win and the slowest loss come first.
        self.moves.sort_by_key(|ranked| if ranked.exact { -ranked.value } else { Value::ZERO });
        Ok(())
    }

    /// Gives the leading move its value if a wipe-out, of any length, is proven in so many `nodes`.
    pub(super) fn seek_wipe_out(&mut self, nodes: u64) -> Searched<()> {
        let value = Value::WIPE_OUT * self.moves[0].value.signum();
        let Some(target) = Target::above(value.short_of_a_wipe_out()) else { return Ok(()) };
        let wins = value > Value::ZERO;
        // The move that wins may be one that is not to be searched.
        if self.searcher.best_first(self.node.board, target, nodes)? == Some(wins)
            && self.ask_by_price(target)? == wins
        {
            self.lead_with(value);
        }
        Ok(())
    }

    /// Finds the margin by one question after another. That leaves every choice of move to its price,
    /// and the table with a line for the iteration to follow.
    pub(super) fn step_to_margin(&mut self) -> Searched<()> {
        if !self.moves[0].value.is_wipe_out() {
            self.seek_wipe_out(NODES_FOR_A_WIPE_OUT)?;
        }
        let guess = self.moves[0].value;
        if guess.is_wipe_out() {
            return Ok(());
        }
        let (mut lowest, mut highest) = (-Value::WIPE_OUT, Value::WIPE_OUT);
        let mut alpha = guess - MODESTY * guess.signum();
        while lowest < highest
            && let Some(target) = Target::above(alpha.clamp(lowest, highest.next_down()))
        {
            self.searcher.best_first(self.node.board, target, NODES_FOR_A_STEP)?;
            let beats = self.ask_by_price(target)?;
            alpha = target.bound(beats);
            if beats {
                lowest = alpha;
                self.lead_with(lowest);
            } else {
                highest = alpha;
            }
        }
        self.lead_with(lowest);
        Ok(())
    }

    fn ask_by_price(&mut self, target: Target) -> Searched<bool> {
        self.ask(target, Reach::proof(self.node.board.empties()))
    }

    fn lead_with(&mut self, value: Value) {
        let reach = Reach::proof(self.node.board.empties());
        self.moves[0] = RootMove::new(self.moves[0].candidate, value, reach);
    }
}
