//! Playing an outside GTP engine.

use std::time::Duration;

use reversi_ai::{Clock, Limits, Player, PlayerError};
use reversi_core::{Color, Game, Move, Position};

use crate::program::{Dialect, Process, Session, unheard_moves};
use crate::{ClientError, Program};

/// No engine has this many commands, so the rest of a longer response is not kept.
const MAX_RESPONSE_LINES: usize = 1000;

/// An outside GTP engine as a [`Player`].
///
/// It sends no ids and neither sends nor asks for a pass, which suits every known engine. After a
/// failure the program is killed, and started again when it is next needed. It ends with the client.
///
/// An engine that lists `reversi-set` is given all its [`Limits`]. For any other, GTP has only
/// clocks in whole seconds: a move time is rounded up, and a depth or a node limit belongs on the
/// engine's command line or in a [setup line](Program::setup).
#[derive(Debug)]
pub struct Client(Session<Gtp>);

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

#[derive(Debug)]
struct Gtp {
    commands: Vec<String>,
    /// The game on the engine's board, if that is known.
    game: Option<Game>,
    /// The depth, move time and nodes that `reversi-set` has put in force.
    options: [Option<String>; 3],
    has_time_settings: bool,
}

impl Dialect for Gtp {
    fn greet(process: &mut Process) -> Result<Self, ClientError> {
        let listed = request(process, "list_commands")?.unwrap_or_default();
        let commands = listed.split_whitespace().map(str::to_owned).collect();
        let gtp =
            Self { commands, game: None, options: Default::default(), has_time_settings: false };
        if gtp.knows("set_game") {
            offer(process, "set_game Othello")?;
        }
        offer(process, "boardsize 8")?;
        for line in process.setup() {
            require(process, &line)?;
        }
        Ok(gtp)
    }

    fn new_game(&mut self, process: &mut Process) -> Result<(), ClientError> {
        self.set_up(process, Position::START)
    }

    fn choose(
        &mut self,
        process: &mut Process,
        game: &Game,
        limits: &Limits,
    ) -> Result<Move, ClientError> {
        let color = game.position().turn();
        self.send_game(process, game)?;
        self.send_limits(process, color, limits)?;

        let answer = require(process, &format!("genmove {color}"))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err(ClientError::Resigned);
        }
        let chosen = answer.parse().map_err(|_| process.bad_answer(&answer))?;
        let mut after = game.clone();
        self.game = after.play(chosen).is_ok().then_some(after);
        Ok(chosen)
    }
}

impl Gtp {
    fn knows(&self, command: &str) -> bool {
        self.commands.iter().any(|known| known == command)
    }

    fn set_up(&mut self, process: &mut Process, start: Position) -> Result<(), ClientError> {
        require(process, "clear_board")?;
        if start != Position::START {
            let board = start.to_string();
            let command = if self.knows("reversi-set_position") {
                format!("reversi-set_position {board}")
            } else if self.knows("grhino-setup_board") {
                format!("grhino-setup_board {} {}", &board[..64], start.turn())
            } else {
                return Err(ClientError::NoSetUp);
            };
            require(process, &command)?;
        }
        self.game = Some(start.into());
        self.has_time_settings = false;
        Ok(())
    }

    fn send_game(&mut self, process: &mut Process, game: &Game) -> Result<(), ClientError> {
        let moves = match self.game.as_ref().and_then(|known| unheard_moves(known, game)) {
            Some(moves) => moves,
            None => self.set_up(process, game.start()).map(|()| game.history().collect())?,
        };
        for (position, played) in moves {
            if let Move::Place(square) = played {
                require(process, &format!("play {} {square}", position.turn()))?;
            }
        }
        Ok(())
    }

    fn send_limits(
        &mut self,
        process: &mut Process,
        color: Color,
        limits: &Limits,
    ) -> Result<(), ClientError> {
        let mut clock = limits.game_clock();
        if self.knows("reversi-set") {
            self.send_options(process, limits)?;
        } else if let (None, Some(time)) = (clock, limits.max_time()) {
            let rounded_up = time.as_secs().saturating_add((time.subsec_nanos() > 0).into());
            clock = Some(Clock::new(Duration::from_secs(rounded_up)).with_moves_to_go(1));
        }
        clock.map_or(Ok(()), |clock| self.send_clock(process, color, clock))
    }

    fn send_options(&mut self, process: &mut Process, limits: &Limits) -> Result<(), ClientError> {
        let options = [
            limits.max_depth().map(|plies| plies.to_string()),
            limits.max_time().map(|time| time.as_secs_f64().to_string()),
            limits.max_nodes().map(|nodes| nodes.to_string()),
        ];
        let names = ["depth", "move-time", "nodes"];
        for ((name, value), sent) in names.iter().zip(&options).zip(&self.options) {
            if value != sent {
                let value = value.as_deref().unwrap_or("none");
                require(process, &format!("reversi-set {name} {value}"))?;
            }
        }
        self.options = options;
        Ok(())
    }

    fn send_clock(
        &mut self,
        process: &mut Process,
        color: Color,
        clock: Clock,
    ) -> Result<(), ClientError> {
        let is_extended = self.knows("reversi-set");
        if !self.has_time_settings {
            let (main, period, moves) = match (clock.moves_to_go(), clock.overtime()) {
                (Some(moves), _) => (Duration::ZERO, clock.remaining(), moves),
                (None, Some((period, moves))) => (clock.remaining(), period, moves),
                // To the standard, a period for no moves is no limit at all, not an increment.
                (None, None) if is_extended => (clock.remaining(), clock.increment(), 0),
                (None, None) => (clock.remaining(), Duration::ZERO, 0),
            };
            self.offer_times(
                process,
                "time_settings",
                &[main, period],
                moves,
                Duration::from_secs(1),
            )?;
            self.has_time_settings = true;
        }
        let moves = clock.moves_to_go().unwrap_or(0);
        self.offer_times(
            process,
            &format!("time_left {color}"),
            &[clock.remaining()],
            moves,
            Duration::ZERO,
        )
    }

    /// Tries fractions of a second on an engine that may take them, and then whole seconds. Those are
    /// rounded down, but not below `least`, since a setting of zero means no limit.
    fn offer_times(
        &self,
        process: &mut Process,
        command: &str,
        times: &[Duration],
        moves: u32,
        least: Duration,
    ) -> Result<(), ClientError> {
        let line = |least: Duration, seconds: fn(Duration) -> String| {
            let times =
                times.iter().map(|&time| if time.is_zero() { time } else { time.max(least) });
            format!("{command} {} {moves}", times.map(seconds).collect::<Vec<_>>().join(" "))
        };
        let precise = line(least / 1000, |time| format!("{:.3}", time.as_secs_f64()));
        if !(self.knows("reversi-set") && offer(process, &precise)?) {
            offer(process, &line(least, |time| time.as_secs().to_string()))?;
        }
        Ok(())
    }
}

/// Sends a command that the engine may refuse, and tells whether it was accepted.
fn offer(process: &mut Process, command: &str) -> Result<bool, ClientError> {
    Ok(request(process, command)?.is_ok())
}

/// Sends a command that has to succeed, and returns the answer.
fn require(process: &mut Process, command: &str) -> Result<String, ClientError> {
    request(process, command)?.map_err(|refusal| process.bad_answer(&refusal))
}

/// Sends a command, and returns the text of a success or the whole of a refusal. Banners and other
/// lines between responses are skipped.
fn request(process: &mut Process, command: &str) -> Result<Result<String, String>, ClientError> {
    process.send(command);
    let mut lines = Vec::new();
    loop {
        let line = process.receive()?;
        if lines.is_empty() && !line.starts_with(['=', '?']) {
            continue;
        }
        if line.trim().is_empty() {
            let response = lines.join("\n");
            return Ok(response
                .strip_prefix('=')
                .map(|text| text.trim().to_owned())
                .ok_or(response));
        }
        if lines.len() < MAX_RESPONSE_LINES {
            lines.push(line);
        }
    }
}
