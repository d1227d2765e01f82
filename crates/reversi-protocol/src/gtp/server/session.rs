//! The commands that set up and play a game.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Instant;

use reversi_ai::{Computer, Limits};
use reversi_core::{Color, Move, Position};
use reversi_formats::{Reader, Record};

use super::board::Board;
use super::clock::GameClock;
use super::failure::{Failure, Response};
use super::request::{Request, parse, parse_color};
use super::time_control::{TimeControl, TimeLeft};
use crate::seat::Seat;
use crate::words::{first_word, join};

/// All that lasts from one command to the next. A command that fails leaves it unchanged.
#[derive(Debug)]
pub(super) struct Session {
    pub(super) seat: Seat,
    board: Board,
    clock: GameClock,
    pub(super) has_quit: bool,
}

/// The response of a command that has nothing to say.
pub(super) const DONE: Response = Ok(String::new());

impl Session {
    pub(super) fn new(seat: Seat) -> Self {
        Self { seat, board: Board::default(), clock: GameClock::default(), has_quit: false }
    }

    pub(super) fn computer(&mut self) -> Result<&mut Computer, Failure> {
        self.seat.computer().ok_or(Failure::UnknownCommand)
    }

    pub(super) fn ponder_during<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.seat.ponder_during(self.board.game(), wait)
    }

    pub(super) fn position(&self) -> Position {
        self.board.position()
    }

    pub(super) fn quit(&mut self, _: &Request) -> Response {
        self.has_quit = true;
        DONE
    }

    pub(super) fn set_option(&mut self, request: &Request) -> Response {
        let [name, value] = match first_word(request.rest()) {
            // A file's name may hold spaces.
            ("book", path) if !path.is_empty() => ["book", path],
            _ => request.arguments()?,
        };
        self.computer()?.set(name, value)?;
        DONE
    }

    pub(super) fn set_game(&mut self, request: &Request) -> Response {
        match request.arguments::<1>()?[0].to_ascii_lowercase().as_str() {
            "othello" | "reversi" => self.start(Board::default()),
            _ => Err(Failure::UnsupportedGame),
        }
    }

    pub(super) fn set_board_size(&mut self, request: &Request) -> Response {
        let [size] = request.arguments()?;
        match parse::<u64>(size, "a board size")? {
            8 => self.start(Board::default()),
            _ => Err(Failure::UnacceptableSize),
        }
    }

    pub(super) fn clear_board(&mut self, _: &Request) -> Response {
        self.start(Board::default())
    }

    pub(super) fn set_position(&mut self, request: &Request) -> Response {
        let record: Record = request.rest().parse()?;
        self.start(Board::new(record.position())).map(|_| join(record.doubts(), "\n"))
    }

    /// `loadsgf FILE [MOVE]` stops before that move. The file's name may hold spaces.
    pub(super) fn load_file(&mut self, request: &Request) -> Response {
        let (path, discs) = match request.rest().rsplit_once(' ') {
            Some((path, number)) if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                (path.trim_end(), parse::<NonZeroUsize>(number, "a move number from 1")?.get() - 1)
            }
            _ => (request.rest(), usize::MAX),
        };
        if path.is_empty() {
            return Err(Failure::syntax("a file", path));
        }
        let record = first_game(Path::new(path))?;
        self.start(Board::replay(record.game(), discs)?).map(|_| join(record.doubts(), "\n"))
    }

    fn start(&mut self, board: Board) -> Response {
        self.seat.player().new_game()?;
        self.board = board;
        self.clock.restart();
        DONE
    }

    pub(super) fn play(&mut self, request: &Request) -> Response {
        let [color, played] = request.arguments()?;
        self.board.play(parse_color(color)?, parse(played, "a square from a1 to h8, or pass")?)?;
        DONE
    }

    pub(super) fn undo(&mut self, request: &Request) -> Response {
        let [] = request.arguments()?;
        self.board.undo()?;
        DONE
    }

    pub(super) fn generate_move(&mut self, request: &Request) -> Response {
        let started = Instant::now();
        let (color, chosen) = self.choose(request)?;
        self.board.play(color, chosen)?;
        self.clock.charge(color, started.elapsed());
        Ok(chosen.to_string())
    }

    pub(super) fn suggest_move(&mut self, request: &Request) -> Response {
        self.choose(request).map(|(_, chosen)| chosen.to_string())
    }

    fn choose(&mut self, request: &Request) -> Result<(Color, Move), Failure> {
        let [color] = request.arguments()?;
        let color = parse_color(color)?;
        let game = self.board.game_for(color)?;
        if game.position().legal_squares().is_empty() {
            return Ok((color, Move::Pass));
        }
        let limits = Limits::new().stop_on(&request.stop);
        let limits = self.clock.usable(game.position()).into_iter().fold(limits, Limits::clock);
        Ok((color, self.seat.player().choose(&game, &limits)?))
    }

    pub(super) fn final_score(&mut self, _: &Request) -> Response {
        let outcome = self.position().outcome().ok_or(Failure::CannotScore)?;
        Ok(match outcome.margin(Color::Black) {
            0 => "0".to_owned(),
            margin @ 1.. => format!("B+{margin}"),
            margin => format!("W+{}", -margin),
        })
    }

    pub(super) fn set_time_control(&mut self, control: TimeControl) -> Response {
        self.clock.set_control(control);
        DONE
    }

    pub(super) fn set_time_left(&mut self, request: &Request) -> Response {
        let [color, seconds, moves] = request.arguments()?;
        self.clock.correct(parse_color(color)?, TimeLeft::parse(seconds, moves)?);
        DONE
    }
}

fn first_game(path: &Path) -> Result<Record, Failure> {
    let refusal = |reason| Failure::CannotLoad(format!("{}: {reason}", path.display()));
    // A pipe or a device could keep us waiting for ever, or be our own input.
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(refusal("not a regular file"));
    }
    match Reader::open(path).and_then(|mut reader| reader.next().transpose()) {
        Ok(Some(record)) => Ok(record),
        Ok(None) => Err(refusal("it holds no game")),
        Err(error) => Err(Failure::CannotLoad(error.to_string())),
    }
}
