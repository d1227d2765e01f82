//! `reversi book`.

mod file;
mod show;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use reversi_ai::{Book, BookFormat, Engine, StopSignal};
use reversi_core::{Game, Position};

use crate::input::{self, InputOptions};
use crate::selection::{self, SelectionOptions};
use crate::{options, progress, signals, workers};
use file::BookFile;
use show::ShowOptions;

/// A round of searches gives each thread at least so many positions,
const POSITIONS_PER_THREAD: usize = 8;
/// and adds this share to a large book, since each round goes through all of it.
const ROUNDS_TO_DOUBLE: usize = 100;
/// An interrupted round is lost, so none is longer than this.
const MOST_POSITIONS_IN_A_ROUND: usize = 4096;
const DEFAULT_DEPTH: u32 = 18;
/// There is an engine for each core.
const TABLE_MEGABYTES: usize = 32;

/// Grow an opening book of your own, for --book FILE, or show one
///
/// The book first gets the positions of --position and --games, and then those that good play reaches
/// soonest from --position. It is saved every few seconds, so the same command goes on after a kill.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi book mine.book --positions 5000
  reversi book mine.book --positions 6000 --position f5f6e6f4e3
  reversi book club.book --games club.pgn --plies 16 --depth 14
  reversi book mine.book --from book.dat
  reversi book mine.book --summary
  reversi book on --lines --position tiger --to pgn")]
pub struct Arguments {
    /// The book, which is made if it does not exist; to show the built-in one, on
    file: PathBuf,

    /// Make it from a copy of this book, which may be Edax's or Egaroucid's
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Grow it until it holds this many positions [default: 1000, or with --games or --from, no further]
    #[arg(long, value_name = "N")]
    positions: Option<usize>,

    /// Grow it from this board string, transcript, or board string and transcript [default: the start]
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Add the openings of the games in these files
    #[arg(long, value_name = "FILE", num_args = 1..)]
    games: Vec<PathBuf>,

    /// How far each of those games is followed
    #[arg(long, default_value_t = 20, requires = "games")]
    plies: usize,

    /// Follow a line so many plies less far for each disc that it gives away; more makes the book narrow and deep
    #[arg(long, value_name = "N", default_value_t = 2)]
    plies_per_disc: u8,

    /// How far to look ahead; positions that were searched less deep are searched again [default: 18, for new positions only]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: Option<u32>,

    /// The positions to search side by side [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    show: ShowOptions,

    #[command(flatten)]
    selection: SelectionOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let start = input::position(self.position.as_deref())?.into_game();
        if self.show.is_given() {
            return self.show.show(&*self.open_to_show()?, start);
        }
        let (mut file, mut book) = self.open()?;
        let given = self.given_positions(&start, &book)?;
        // A path that cannot be written is refused before any work.
        file.save(&book)?;
        let default = if !self.games.is_empty() || self.from.is_some() { 0 } else { 1000 };
        let goal = self.positions.unwrap_or(default).max(book.len() + given.len());
        let mut engines = self.engines()?;
        let signal = StopSignal::new();
        let on_interrupt = signal.clone();
        signals::on_interrupt(move || on_interrupt.stop())?;

        let shallow = self.depth.map(|depth| book.shallower_than(depth)).unwrap_or_default();
        let (deepened, mut listed) = (shallow.len(), shallow.into_iter().chain(given));
        let bar = progress::bar(Some((goal - book.len() + deepened) as u64), "positions");
        while !signal.is_stopped() {
            let share = (book.len() / ROUNDS_TO_DOUBLE).min(MOST_POSITIONS_IN_A_ROUND);
            let round = share.max(POSITIONS_PER_THREAD * engines.len());
            let mut next: Vec<_> = listed.by_ref().take(round).collect();
            if next.is_empty() && book.len() >= goal {
                break;
            }
            if next.is_empty() {
                next = book.frontier(
                    start.position(),
                    round.min(goal - book.len()),
                    self.plies_per_disc.into(),
                );
            }
            if next.is_empty() {
                progress::print_notice(&bar, "note: every line from the position is played out");
                break;
            }
            book.add(&next, &mut engines, self.depth.unwrap_or(DEFAULT_DEPTH), &signal);
            file.save_now_and_then(&book)?;
            bar.inc(next.len() as u64);
        }
        file.save(&book)?;
        ensure!(
            !signal.is_stopped(),
            "interrupted at {} positions; the same command goes on",
            book.len()
        );
        let score =
            book.score(start.position()).map(|score| format!("; the position is worth {score}"));
        let deepened = (deepened > 0).then(|| format!(", {deepened} of them deepened"));
        let remarks: String = deepened.into_iter().chain(score).collect();
        let summary = format!("{}: {} positions{remarks}", self.file.display(), book.len());
        Ok(progress::print_line(&bar, summary)?)
    }

    fn open_to_show(&self) -> anyhow::Result<Arc<Book>> {
        if self.file.as_os_str() == "on" {
            return Ok(Book::built_in());
        }
        Ok(Book::open(&self.file).with_context(|| self.file.display().to_string())?.into())
    }

    fn open(&self) -> anyhow::Result<(BookFile, Book)> {
        let ((file, book), name) = (BookFile::open(&self.file)?, self.file.display());
        let format = book.format();
        ensure!(
            format == BookFormat::Reversi,
            "{name} is {format}'s book, and is left as it is; `reversi book NEW --from {name}` copies it"
        );
        match &self.from {
            Some(path) if book.is_empty() => {
                Ok((file, Book::open(path).with_context(|| path.display().to_string())?))
            }
            Some(_) => {
                let _ = writeln!(io::stderr(), "note: {name} exists, so --from is not read");
                Ok((file, book))
            }
            None => Ok((file, book)),
        }
    }

    /// Those of `start` and the games that the book lacks, each once.
    fn given_positions(&self, start: &Game, book: &Book) -> anyhow::Result<Vec<Position>> {
        let (mut seen, mut given) = (HashSet::new(), Vec::new());
        let mut add = |game: &Game, plies: usize| {
            let all = game.positions();
            let choices =
                all.take(plies.saturating_add(1)).filter(|it| !it.legal_squares().is_empty());
            // The book does not tell the colours apart.
            let key = |it: Position| {
                let least = it.canonical().0;
                [least.turn(), least.turn().opponent()].map(|color| least.discs(color))
            };
            given.extend(choices.filter(|&it| book.score(it).is_none() && seen.insert(key(it))));
        };
        add(start, usize::MAX);
        let mut picks = self.selection.pick(self.input.open_all(&self.games)?);
        for found in &mut picks {
            add(found?.record().game(), self.plies);
        }
        selection::finish(&picks)?;
        Ok(given)
    }

    fn engines(&self) -> anyhow::Result<Vec<Engine>> {
        let options = Engine::builder().default_table_megabytes(TABLE_MEGABYTES);
        let threads = self.threads.map_or_else(options::all_cores, usize::from);
        workers::as_many_as_fit(threads, || Ok(options.clone().build()?))
    }
}
