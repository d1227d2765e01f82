//! Thinking on the opponent's time.
//!
//! The computer searches the position that it expects, as it would for its move. If that position
//! comes, the search is resumed, and its time counts towards the move's share of the clock.

use std::time::Duration;

use reversi_core::{Color, Game, Position};

use super::Computer;
use crate::{Limits, Report, StopSignal};

/// A game that was left open should not keep a core busy for ever.
const LONGEST: Duration = Duration::from_secs(600);

/// What the computer expects of its next move.
#[derive(Debug)]
pub(super) struct Expectation {
    color: Color,
    limits: Limits,
    /// The position after its last move, and the one after the likeliest reply.
    guess: Option<[Position; 2]>,
}

impl Computer {
    /// Whether [`ponder`](Self::ponder) has anything to do: the [option](super::ComputerBuilder::ponder)
    /// is on, and `expert` has chosen a move in this game.
    #[doc(hidden)]
    pub fn is_ready_to_ponder(&self) -> bool {
        self.expectation.is_some()
    }

    /// Thinks about its next move in `game` until `signal` is raised, or there is no more to find.
    pub fn ponder(&mut self, game: &Game, signal: &StopSignal) {
        let Some(Expectation { color, limits, guess }) = &self.expectation else { return };
        let position = match (game.position(), *guess) {
            (position, _) if position.turn() == *color => position,
            (position, Some([before, after])) if position == before => after,
            // Without a guess, searching the opponent's move at least fills the table.
            (position, _) => position,
        };
        let limits = limits.clone().stop_on(signal);
        if let Ok(engine) = self.engine() {
            engine.search_to_play(position, &limits, None);
        }
    }

    /// Notes the move that it has just chosen in `position`, by a search or without one.
    pub(super) fn expect(&mut self, position: Position, report: Option<&Report>, limits: &Limits) {
        let Limits { depth, solve_from, move_time, nodes, clock, .. } = *limits;
        // Only a search of the same kind can be resumed.
        let runs_to_its_depth = depth.is_some() && (move_time, nodes, clock) == (None, None, None);
        let move_time = (!runs_to_its_depth).then_some(LONGEST);
        let guess = || {
            let &[own, reply, ..] = report?.line() else { return None };
            let before = position.play(own).ok()?;
            Some([before, before.play(reply).ok()?])
        };
        self.expectation = self.options.ponders.then(|| Expectation {
            color: position.turn(),
            limits: Limits { depth, solve_from, move_time, ..Limits::new().resume() },
            guess: guess(),
        });
    }
}
