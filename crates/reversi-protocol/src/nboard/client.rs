//! Playing an outside NBoard engine.

use std::time::Duration;

use reversi_ai::{Clock, Limits, Player, PlayerError};
use reversi_core::{Color, Game, Move};
use reversi_formats::{Format, Record, TimeControl};

use super::notation::{parse_move, spell};
use crate::program::{Dialect, Process, Session, unheard_moves};
use crate::{ClientError, Program};

/// The deepest search that the protocol's users ask for.
const MAX_DEPTH: u32 = 60;
/// For an engine that will not move without a depth. It takes a fraction of a second a game.
const DEFAULT_DEPTH: u32 = 12;

/// An outside NBoard engine as a [`Player`].
///
/// After a failure the program is killed, and started again when it is next needed. It ends with
/// the client.
///
/// Of the [`Limits`], the protocol carries the depth, which most engines lift in the ending, and
/// the time left on a game clock. It has no move time and no node limit. Without a depth the engine
/// keeps its own; one that asks for a depth instead of moving, as NTest does, is given 12.
#[derive(Debug)]
pub struct Client(Session<NBoard>);

impl Client {
    /// Starts the program, without waiting for it.
    ///
    /// # Errors
    /// If the system cannot run it.
    pub fn launch(program: Program) -> Result<Self, ClientError> {
        Session::launch(program).map(Self)
    }
}

impl Player for Client {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        self.0.choose(game, limits)
    }

    fn new_game(&mut self) -> Result<(), PlayerError> {
        self.0.new_game()
    }
}

#[derive(Debug, Default)]
struct NBoard {
    /// The game on the engine's board, if that is known.
    game: Option<Game>,
    depth: Option<u32>,
    pings: u64,
}

impl Dialect for NBoard {
    fn greet(process: &mut Process) -> Result<Self, ClientError> {
        process.send("nboard 2");
        for line in process.setup() {
            process.send(line);
        }
        Ok(Self::default())
    }

    fn new_game(&mut self, process: &mut Process) -> Result<(), ClientError> {
        process.send(set_game(&Game::new(), None));
        self.game = Some(Game::new());
        self.synchronize(process)
    }

    fn choose(
        &mut self,
        process: &mut Process,
        game: &Game,
        limits: &Limits,
    ) -> Result<Move, ClientError> {
        self.send_game(process, game, limits.game_clock());
        if let Some(depth) = limits.max_depth().filter(|&depth| self.depth != Some(depth)) {
            self.set_depth(process, depth);
        }
        self.synchronize(process)?;

        process.send("go");
        loop {
            let line = process.receive()?;
            if let Some(answer) = line.trim_start().strip_prefix("===") {
                return parse_move(answer).ok_or_else(|| process.bad_answer(&line));
            }
            // A depth sent unasked would overrule the engine's command line, or its use of the clock.
            if self.depth.is_none() && line.contains("set depth") {
                self.set_depth(process, DEFAULT_DEPTH);
                self.synchronize(process)?;
                process.send("go");
            }
        }
    }
}

impl NBoard {
    fn set_depth(&mut self, process: &mut Process, depth: u32) {
        process.send(format!("set depth {}", depth.min(MAX_DEPTH)));
        self.depth = Some(depth);
    }

    /// A clock travels only inside a game, so with one the whole game is sent each time.
    fn send_game(&mut self, process: &mut Process, game: &Game, clock: Option<Clock>) {
        let known = self.game.replace(game.clone()).filter(|_| clock.is_none());
        match known.and_then(|known| unheard_moves(&known, game)) {
            Some(moves) => {
                for (_, played) in moves {
                    process.send(format!("move {}", spell(played)));
                }
            }
            None => process.send(set_game(game, clock)),
        }
    }

    /// Waits until the engine has dealt with all that it was sent.
    fn synchronize(&mut self, process: &mut Process) -> Result<(), ClientError> {
        self.pings += 1;
        process.send(format!("ping {}", self.pings));
        let pong = format!("pong {}", self.pings);
        while process.receive()?.trim() != pong {}
        Ok(())
    }
}

fn set_game(game: &Game, clock: Option<Clock>) -> String {
    let record = clock.map_or_else(|| Record::new(game.clone()), |clock| timed(game, clock));
    format!("set game {}", record.to_text(Format::Ggf))
}

/// A record from which the side to move works out `clock`. Only the times of moves can have fractions
/// of a second, so its last move is charged what the starting time has been rounded up by. Each of
/// its moves also uses up the increment that it earns.
fn timed(game: &Game, clock: Clock) -> Record {
    let is_own: Vec<bool> =
        game.history().map(|(before, _)| before.turn() == game.position().turn()).collect();
    let last_own = is_own.iter().rposition(|&is_own| is_own);
    let whole = |time: Duration| Duration::from_secs(time.as_secs());
    let (left, increment) = (clock.remaining(), whole(clock.increment()));
    let is_rounded_up = left.as_secs() == 0 || (last_own.is_some() && left != whole(left));
    let start = whole(left).saturating_add(Duration::from_secs(is_rounded_up.into()));
    let times = is_own.iter().enumerate().map(|(index, &is_own)| {
        let excess = if Some(index) == last_own { start - left } else { Duration::ZERO };
        Some(increment.saturating_add(excess)).filter(|time| is_own && !time.is_zero())
    });
    let control = TimeControl::new(start).with_increment(increment);
    Record::new(game.clone())
        .with_time_control(Color::Black, control)
        .with_time_control(Color::White, control)
        .with_move_times(times)
}
