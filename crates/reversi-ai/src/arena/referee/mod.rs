//! Playing one game by the rules.

mod running_time;

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use reversi_core::{Game, Move};

use super::schedule::Fixture;
use super::{Fault, Forfeit, PlayedGame, Side};
use crate::{Limits, Player, PlayerError, Timer};
use running_time::RunningTime;

/// Plays a fixture, unless the match is stopped first. Players and limits are in the order of
/// [`Side::ALL`].
pub(super) fn play(
    fixture: Fixture,
    players: &mut [&mut dyn Player; 2],
    limits: &[Limits; 2],
) -> Option<PlayedGame> {
    let Fixture { index, opening, black, seeds } = fixture;
    let mut played = PlayedGame {
        index,
        game: opening,
        black,
        thinking_times: Default::default(),
        forfeit: None,
    };
    // A move cut short is no fair move, and a player that fails while stopping is not at fault.
    let is_stopped = || limits.iter().any(Limits::is_stopped);

    for side in Side::ALL {
        let player = &mut players[side.index()];
        let prepare = || {
            seeds.into_iter().for_each(|seeds| player.reseed(seeds[side.index()]));
            player.new_game_from(&played.game)
        };
        if let Err(error) = surviving_panics(prepare) {
            played.forfeit = Some(Forfeit { side, fault: error.into() });
            break;
        }
    }

    let time = RunningTime::start();
    let mut timers = limits.each_ref().map(|limits| limits.clock.map(Timer::new));
    while played.forfeit.is_none() && played.game.position().outcome().is_none() && !is_stopped() {
        let side = played.side(played.game.position().turn());
        let seat = side.index();
        let turn = Turn {
            player: players[seat],
            limits: &limits[seat],
            timer: timers[seat].as_mut(),
            time: &time,
            thinking_time: &mut played.thinking_times[seat],
        };
        played.forfeit = turn.take(&mut played.game).err().map(|fault| Forfeit { side, fault });
    }
    (!is_stopped()).then_some(played)
}

/// Whatever state a panic leaves the player in can only cost it further games.
fn surviving_panics<T>(call: impl FnOnce() -> Result<T, PlayerError>) -> Result<T, PlayerError> {
    panic::catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|cause| {
        let message = cause.downcast_ref::<String>().map(String::as_str);
        let message = message.or(cause.downcast_ref().copied()).unwrap_or("no message");
        Err(PlayerError::failed(format!("it panicked: {message}")))
    })
}

/// The side on turn.
struct Turn<'a> {
    player: &'a mut dyn Player,
    limits: &'a Limits,
    timer: Option<&'a mut Timer>,
    time: &'a RunningTime,
    thinking_time: &'a mut Duration,
}

impl Turn<'_> {
    fn take(self, game: &mut Game) -> Result<(), Fault> {
        let chosen = if game.position().must_pass() { Move::Pass } else { self.ask(game)? };
        game.play(chosen).map_err(Fault::Illegal)
    }

    fn ask(self, game: &Game) -> Result<Move, Fault> {
        let clock = self.timer.as_deref().map(Timer::clock);
        let limits = Limits { clock, ..self.limits.clone() };
        let asked_at = self.time.elapsed();
        let answer = surviving_panics(|| self.player.choose(game, &limits));
        let spent = self.time.elapsed() - asked_at;
        *self.thinking_time += spent;
        if self.timer.is_some_and(|timer| !timer.charge(spent)) {
            return Err(Fault::OutOfTime);
        }
        Ok(answer?)
    }
}
