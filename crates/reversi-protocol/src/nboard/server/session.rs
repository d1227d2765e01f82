//! Following the game, and searching it.

use std::time::{Duration, Instant};

use reversi_ai::{Computer, Level, Limits, Player, Report, Score, StopSignal};
use reversi_core::Move;

use super::command::{Change, Search};
use super::refusal::Refusal;
use super::replies::Say;
use super::reports;
use super::timed_game::TimedGame;
use crate::timing::usable;

/// All that lasts from one command to the next. A refused command leaves it unchanged.
#[derive(Debug)]
pub(super) struct Session {
    computer: Computer,
    game: TimedGame,
    depth: Option<u32>,
    /// What `go` took in this position, in case the move comes back without its time.
    thinking_time: Option<Duration>,
}

impl Session {
    pub(super) fn new(computer: Computer) -> Self {
        Self { computer, game: TimedGame::default(), depth: None, thinking_time: None }
    }

    pub(super) fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Depth(depth) => self.depth = Some(depth),
            Change::Game(record) => {
                // A game under way may be sent again for each move, and the table is worth keeping.
                if record.game().moves().is_empty() {
                    self.computer.new_game()?;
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
        let keeps_own_depth =
            matches!(search, Search::Go) && self.computer.level() == Level::Minimax;
        if let Some(depth) = self.depth.filter(|_| !keeps_own_depth) {
            limits = limits.depth(depth).solve_from(solvable_empties(depth));
        }
        let limits = self.computer.limits(&limits);
        say("status thinking".to_owned());
        match search {
            // Its answer clears the status bar.
            Search::Go => return self.go(limits, say),
            Search::Hint(count) => self.hint(&limits.best_moves(count), say)?,
            Search::Analyze => self.analyze(&limits, say)?,
        }
        say("status".to_owned());
        Ok(())
    }

    fn go(&mut self, limits: Limits, say: Say<'_>) -> Result<(), Refusal> {
        let started = Instant::now();
        let clock = self.game.clock().map(|clock| usable(clock, self.game.game().position()));
        let limits = clock.into_iter().fold(limits, Limits::clock);
        let (chosen, score) = self.choose(&limits, say)?;
        let time = *self.thinking_time.insert(started.elapsed());
        say(reports::chosen_move(chosen, score, time));
        Ok(())
    }

    fn choose(&mut self, limits: &Limits, say: Say<'_>) -> Result<(Move, Option<Score>), Refusal> {
        let game = self.game.game();
        let choices = game.position().legal_squares().len();
        if choices == 0 {
            return Ok((Move::Pass, None));
        }
        // The score of a forced move is not worth time on a clock.
        let is_hurried = choices == 1 && limits.game_clock().is_some();
        if is_hurried || self.computer.level() != Level::Expert {
            return Ok((self.computer.choose(game, limits)?, None));
        }
        let report = self.computer.engine()?.search_to_play(game.position(), limits);
        say(reports::statistics(&report));
        Ok((report.best_move().unwrap_or(Move::Pass), Some(report.score())))
    }

    fn hint(&mut self, limits: &Limits, say: Say<'_>) -> Result<(), Refusal> {
        let position = self.game.game().position();
        let mut shown = Vec::new();
        let mut show = |report: &Report| {
            if report.variations() != shown && !limits.is_stopped() {
                shown = report.variations().to_vec();
                shown.iter().for_each(|variation| say(reports::hint(position, variation)));
                say(reports::statistics(report));
            }
        };
        let report = self.computer.engine()?.search_with(position, limits, &mut show);
        // A search that ran out of time may have learned more since its last full iteration.
        show(&report);
        Ok(())
    }

    /// Works backwards, so that the quick and certain scores come first.
    fn analyze(&mut self, limits: &Limits, say: Say<'_>) -> Result<(), Refusal> {
        let game = self.game.game();
        let positions: Vec<_> =
            game.history().map(|(before, _)| before).chain([game.position()]).collect();
        for (moves_played, &position) in positions.iter().enumerate().rev() {
            let report = self.computer.engine()?.search(position, limits);
            if limits.is_stopped() {
                break;
            }
            say(reports::analysis(moves_played, position, report.score()));
        }
        Ok(())
    }
}

/// With this few empty squares, solving takes about as long as a midgame search to `depth`, or no
/// time that a person would notice.
fn solvable_empties(depth: u32) -> u32 {
    16 + depth / 2
}
