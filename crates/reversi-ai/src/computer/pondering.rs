//! Thinking on the opponent's time.
//!
//! The computer searches the position that it expects, as it would for its move. If that position
//! comes, the search is resumed, and its time counts towards the move's share of the clock.

use std::time::Duration;

use reversi_core::{Game, Move, Position};

use super::Computer;
use crate::{Level, Limits, StopSignal};

/// A game that was left open should not keep a core busy for ever.
const LONGEST: Duration = Duration::from_secs(600);

/// What the computer expects of its next move.
#[derive(Debug)]
pub(super) struct Expectation {
    /// The positions before and after the move that it chose last.
    around_own_move: [Position; 2],
    /// The one after the likeliest reply. Without a guess, searching the opponent's move at least
    /// fills the table.
    likeliest: Position,
    limits: Limits,
}

impl Expectation {
    pub(super) fn new(
        before: Position,
        chosen: Move,
        reply: Option<Move>,
        limits: &Limits,
    ) -> Option<Self> {
        let Limits { depth, solve_from, move_time, nodes, clock, .. } = *limits;
        // Only a search of the same kind can be resumed.
        let runs_to_its_depth = depth.is_some() && (move_time, nodes, clock) == (None, None, None);
        let move_time = (!runs_to_its_depth).then_some(LONGEST);
        let after = before.play(chosen).ok()?;
        Some(Self {
            around_own_move: [before, after],
            likeliest: reply.and_then(|reply| after.play(reply).ok()).unwrap_or(after),
            limits: Limits { depth, solve_from, move_time, ..Limits::new().resume() },
        })
    }
}

impl Computer {
    /// Whether [`ponder`](Self::ponder) has anything to do, and so is worth a thread: the
    /// [option](super::ComputerBuilder::ponder()) is on, and `expert` has chosen a move in this game.
    pub fn is_ready_to_ponder(&self) -> bool {
        self.notes.expectation.is_some() && self.level() == Level::Expert
    }

    /// Thinks about its next move in `game` until `signal` is raised, or there is no more to find. The
    /// move that it chose last counts as played, even if `game` does not hold it yet.
    pub fn ponder(&mut self, game: &Game, signal: &StopSignal) {
        let ready = self.notes.expectation.as_ref().filter(|_| self.is_ready_to_ponder());
        let Some(Expectation { around_own_move, likeliest, limits }) = ready else { return };
        let is_as_expected = around_own_move.contains(&game.position());
        let position = if is_as_expected { *likeliest } else { game.position() };
        let limits = limits.clone().stop_on(signal);
        if let Ok(engine) = self.engine() {
            engine.search_to_play(position, &limits, None);
        }
    }
}
