//! Following the game, and searching it.

use std::time::{Duration, Instant};

use reversi_ai::{Choice, Level, Limits, StopSignal};
use reversi_core::Move;

use super::command::{Change, Search};
use super::refusal::Refusal;
use super::replies::Say;
use super::timed_game::TimedGame;
use super::{analysis, reports};
use crate::seat::Seat;
use crate::timing::usable;

/// NBoard's depths are meant for a strong engine, and might keep another player busy for years.
const GUESTS_TIME_WITHOUT_A_CLOCK: Duration = Duration::from_secs(5);

/// All that lasts from one command to the next. A refused command leaves it unchanged.
#[derive(Debug)]
pub(super) struct Session {
    seat: Seat,
    game: TimedGame,
    depth: Option<u32>,
    /// What `go` took in this position, in case the move comes back without its time.
    thinking_time: Option<Duration>,
}

impl Session {
    pub(super) fn new(mut seat: Seat) -> Self {
        // NBoard always sets a depth, so that is no request to do without the book.
        if let Some(computer) = seat.computer() {
            computer.set_book(computer.book(&Limits::new()));
        }
        Self { seat, game: TimedGame::default(), depth: None, thinking_time: None }
    }

    pub(super) fn greeting(&self) -> String {
        format!("set myname {}", self.seat.name().replace(char::is_whitespace, "_"))
    }

    pub(super) fn ponder_during<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.seat.ponder_during(self.game.game(), wait)
    }

    pub(super) fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Depth(depth) => self.depth = Some(depth),
            Change::Game(record) => {
                // A game under way may be sent again for each move, and the table is worth keeping.
                if record.game().moves().is_empty() {
                    self.seat.player().new_game()?;
                }
                self.game = TimedGame::new(&record);
                self.thinking_time = None;
            }
            Change::Move(played, time) => {
                self.game.play(played, time.or(self.thinking_time))?;
                self.thinking_time = None;
            }
        }
        Ok(())
    }

    pub(super) fn search(
        &mut self,
        search: Search,
        stop: &StopSignal,
        say: Say<'_>,
    ) -> Result<(), Refusal> {
        let mut limits = Limits::new().stop_on(stop);
        // A GUI's usual depths would keep plain minimax busy for years.
        let keeps_own_depth = matches!(search, Search::Go)
            && self.seat.computer().is_some_and(|it| it.level() == Level::Minimax);
        if let Some(depth) = self.depth.filter(|_| !keeps_own_depth) {
            limits = limits.depth_or_solve(depth);
            let is_timed = matches!(search, Search::Go) && self.game.clock().is_some();
            if self.seat.computer().is_none() && !is_timed {
                limits = limits.move_time(GUESTS_TIME_WITHOUT_A_CLOCK);
            }
        }
        say("status thinking".to_owned());
        match search {
            // Its answer clears the status bar.
            Search::Go => return self.go(limits, say),
            Search::Hint(count) => {
                analysis::hint(&mut self.seat, self.game.game(), count, &limits, say)?
            }
            Search::Analyze => analysis::analyze(&mut self.seat, self.game.game(), &limits, say)?,
        }
        say("status".to_owned());
        Ok(())
    }

    fn go(&mut self, limits: Limits, say: Say<'_>) -> Result<(), Refusal> {
        let started = Instant::now();
        let clock = self.game.clock().map(|clock| usable(clock, self.game.game().position()));
        let limits = clock.into_iter().fold(limits, Limits::clock);
        let game = self.game.game();
        let Choice { chosen, score, nodes, .. } = if game.position().legal_squares().is_empty() {
            Choice::new(Move::Pass)
        } else {
            let progress = &mut |so_far| say(reports::progress(so_far));
            self.seat.player().choose_with_progress(game, &limits, progress)?
        };
        let time = *self.thinking_time.insert(started.elapsed());
        nodes.into_iter().for_each(|nodes| say(reports::statistics(nodes, time)));
        say(reports::chosen_move(chosen, score, time));
        Ok(())
    }
}
