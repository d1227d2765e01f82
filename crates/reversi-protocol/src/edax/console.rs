//! The loop at the prompt.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;
use reversi_ai::{Book, BookError, BookMove, Engine, Report, StopSignal};
use reversi_core::{Game, Move, Position, Square, Timeline};

use super::command::{Command, parse_move};
use super::table::{self, HEADING, Table};
use super::{BadOption, Error, Options, board};
use crate::inbox::{self, Message};
use crate::line::RawLine;

/// It is used if it is there.
const DEFAULT_BOOK: &str = "data/book.dat";
const GAME_OVER: &str = "\n*** Game Over ***";
/// How long searches may go on after `quit`: enough for a script's short ones to finish.
const GRACE_AFTER_QUIT: Duration = Duration::from_secs(1);

/// Edax's console, which writes its replies to one stream and its warnings to another.
#[derive(Debug)]
pub struct Console<W, E> {
    output: W,
    warnings: E,
    options: Options,
    engine: Engine,
    book: Book,
    timeline: Timeline,
    is_set_up: bool,
    /// What each colour's searches have taken in this game.
    times: [Duration; 2],
    /// That of the latest line.
    stop: StopSignal,
}

impl<W: Write, E: Write> Console<W, E> {
    /// Builds the engine, and reads the book. That is never written to.
    ///
    /// # Errors
    /// If the table does not fit in memory, or the book is damaged.
    pub fn new(options: Options, output: W, mut warnings: E) -> Result<Self, Error> {
        Ok(Self {
            engine: options.size.builder().build()?,
            book: open_book(&options, &mut warnings)?,
            output,
            warnings,
            options,
            timeline: Timeline::default(),
            is_set_up: false,
            times: Default::default(),
            stop: StopSignal::new(),
        })
    }

    /// Answers until `quit`, or until every line of `input` is answered. The input is read ahead on
    /// another thread, which lives until its last read returns.
    ///
    /// # Errors
    /// If reading or writing fails. A bad command only gets a warning.
    pub fn serve(mut self, input: impl Read + Send + 'static) -> io::Result<()> {
        let mut inbox = inbox::open(inbox::lines(input), interruption)?;
        loop {
            self.show_board()?;
            let position = self.timeline.position();
            let is_due =
                position.outcome().is_none() && self.options.moves_unasked(position.turn());
            if is_due && !self.stop.is_stopped() {
                writeln!(self.output)?;
                self.go()?;
                continue;
            }
            write!(self.output, ">")?;
            self.output.flush()?;
            let Some(Message { line, stop }) = inbox.next().transpose()? else { return Ok(()) };
            self.stop = stop;
            writeln!(self.output)?;
            match Command::parse(&line) {
                Ok(Command::Quit) => return self.output.flush(),
                Ok(command) => self.obey(command)?,
                Err(reason) => self.warn(reason)?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        // Where the engine plays one side, a step is a move of each.
        let plies = if self.options.mode < 2 { 2 } else { 1 };
        let ply = self.timeline.game().moves().len();
        match command {
            Command::Init => self.start(None),
            Command::SetBoard(position) => self.start(Some(position)),
            Command::Move(played) => match self.timeline.play(played) {
                Ok(()) => writeln!(self.output, "\nYou play {}", table::name(played))?,
                Err(illegal) => self.warn(format_args!("illegal move: {illegal}"))?,
            },
            Command::Play(moves) => self.play(&moves).or_else(|reason| self.warn(reason))?,
            Command::Go => self.go()?,
            Command::Hint(count) => self.hint(count)?,
            Command::Undo => self.timeline.go_to(ply.saturating_sub(plies)),
            Command::Redo => self.timeline.go_to(ply + plies),
            Command::Stop => self.options.mode = Options::NOBODY_MOVES_UNASKED,
            Command::Setting(line) => self.set(&line).or_else(|reason| self.warn(reason))?,
            Command::Quit => {}
        }
        Ok(())
    }

    fn start(&mut self, set_up: Option<Position>) {
        self.timeline = Game::from(set_up.unwrap_or(Position::START)).into();
        (self.is_set_up, self.times) = (set_up.is_some(), Default::default());
    }

    /// Makes forced passes itself, so those that are written out are skipped.
    fn play(&mut self, moves: &str) -> Result<(), String> {
        let letters: Vec<char> = moves
            .to_lowercase()
            .replace("pass", "ps")
            .split_whitespace()
            .flat_map(str::chars)
            .collect();
        for name in letters.chunks(2).map(String::from_iter) {
            let played = parse_move(&name).ok_or_else(|| format!("play: {name:?} is no move"))?;
            let _ = self.timeline.play(Move::Pass);
            if played != Move::Pass {
                self.timeline.play(played).map_err(|illegal| format!("illegal move: {illegal}"))?;
                let _ = self.timeline.play(Move::Pass);
            }
        }
        Ok(())
    }

    /// Nothing changes unless the engine and the book can follow.
    fn set(&mut self, line: &str) -> Result<(), String> {
        let mut options = self.options.clone();
        options.set_line(line).map_err(|error| match error {
            BadOption::Unknown(name) => format!("unknown command {name:?}"),
            error => error.to_string(),
        })?;
        if options.size != self.options.size {
            self.engine = options.size.builder().build().map_err(|error| error.to_string())?;
        }
        if (&options.book_file, options.uses_book)
            != (&self.options.book_file, self.options.uses_book)
        {
            self.book = open_book(&options, &mut self.warnings).map_err(|it| it.to_string())?;
        }
        self.options = options;
        Ok(())
    }

    fn go(&mut self) -> io::Result<()> {
        let position = self.timeline.position();
        let (chosen, row) = if position.outcome().is_some() {
            return writeln!(self.output, "{GAME_OVER}");
        } else if position == Position::START && !self.is_set_up {
            (Some(Square::F5.into()), None)
        } else if let Some(known) = self.draw_book_move() {
            (Some(known.played()), Some(Table::Console.book_row(position.turn(), known)))
        } else {
            let report = self.search(1)?;
            self.times[position.turn() as usize] += report.elapsed();
            (report.best_move(), Some(Table::Console.best_row(position.turn(), &report)))
        };
        if let Some(row) = row.filter(|_| self.options.verbosity > 0) {
            self.show_table([row])?;
        }
        let chosen = chosen.expect("the game is not over");
        self.timeline.play(chosen).expect("the engine and the book give legal moves");
        writeln!(self.output, "\nEdax plays {}", table::name(chosen))?;
        self.output.flush()
    }

    fn draw_book_move(&self) -> Option<BookMove> {
        let mut known = self.book.moves(self.timeline.position());
        let worst = known.first()?.score().discs() - f64::from(self.options.book_margin);
        known.retain(|it| it.score().discs() >= worst);
        Some(known[SysRng.try_next_u32().unwrap_or(0) as usize % known.len()])
    }

    /// The book's moves come first. A pass has no row.
    fn hint(&mut self, count: usize) -> io::Result<()> {
        let position = self.timeline.position();
        let (turn, count) = (position.turn(), count.min(position.legal_squares().len() as usize));
        if position.outcome().is_some() {
            return Ok(());
        }
        let known = self.book.moves(position);
        let mut rows: Vec<_> = known.iter().map(|&it| Table::Console.book_row(turn, it)).collect();
        if known.len() < count {
            let report = self.search(count)?;
            let searched = report.variations().iter();
            let others =
                searched.filter(|it| known.iter().all(|known| known.played() != it.first_move()));
            rows.extend(others.map(|it| Table::Console.row(turn, &report, Some(it))));
        }
        self.show_table(rows.into_iter().take(count))
    }

    fn search(&mut self, moves: usize) -> io::Result<Report> {
        let position = self.timeline.position();
        let limits = self.options.limits(self.times[position.turn() as usize]);
        let report = self.engine.search(position, &limits.best_moves(moves).stop_on(&self.stop));
        if self.stop.is_stopped() {
            self.warn("the search was cut short by stop or quit")?;
        }
        Ok(report)
    }

    fn show_table(&mut self, rows: impl IntoIterator<Item = String>) -> io::Result<()> {
        let rows: String = rows.into_iter().map(|row| row + "\n").collect();
        let rule = Table::Console.rule();
        match self.options.verbosity {
            0 => write!(self.output, "{rows}"),
            _ => writeln!(self.output, "{HEADING}\n{rule}\n{rows}{rule}"),
        }
    }

    fn show_board(&mut self) -> io::Result<()> {
        if self.options.verbosity == 0 {
            return Ok(());
        }
        write!(self.output, "\n{}", board::of_game(self.timeline.game(), self.times))?;
        if self.timeline.position().outcome().is_some() {
            writeln!(self.output, "{GAME_OVER}")?;
        }
        writeln!(self.output)
    }

    /// Some scripts read both streams as one, so the replies so far go first.
    fn warn(&mut self, reason: impl Display) -> io::Result<()> {
        self.output.flush()?;
        warn(&mut self.warnings, reason);
        Ok(())
    }
}

/// A warning that cannot be shown stops nothing.
fn warn(warnings: &mut impl Write, reason: impl Display) {
    let _ = writeln!(warnings, "WARNING: {reason}");
}

/// An empty one if there is none to use. Scripts name a book whether or not it has been made.
fn open_book(options: &Options, warnings: &mut impl Write) -> Result<Book, Error> {
    let path = options.book_file.as_deref().unwrap_or(Path::new(DEFAULT_BOOK));
    match options.uses_book.then(|| Book::open(path)).transpose() {
        Ok(book) => Ok(book.unwrap_or_default()),
        Err(BookError::Io(error)) if error.kind() == ErrorKind::NotFound => {
            if options.book_file.is_some() {
                warn(warnings, format_args!("there is no {}, so no book is used", path.display()));
            }
            Ok(Book::new())
        }
        Err(cause) => Err(Error::Book { path: path.into(), cause }),
    }
}

fn interruption(line: &RawLine) -> Option<Duration> {
    match Command::parse(line) {
        Ok(Command::Stop) => Some(Duration::ZERO),
        Ok(Command::Quit) => Some(GRACE_AFTER_QUIT),
        _ => None,
    }
}
