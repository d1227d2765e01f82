//! `reversi match`.

mod appending;
mod builds;
mod contestant;
mod journal;
mod name;
mod saving;
mod summary;
mod terms;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use reversi_ai::arena::{Arena, GameResult, Side, Sprt};
use reversi_ai::{Clock, StopSignal};
use reversi_core::Game;
use same_file::Handle;

use crate::input::{self, InputOptions};
use crate::options::{self, BookOption, SearchOptions};
use crate::{openings, progress, signals, workers};
use builds::Builds;
use contestant::{Contestant, Entry};
use journal::Journal;
use name::Typed;
use saving::GameFile;
use summary::Summary;
use terms::Setting;

const AFTER_HELP: &str = "\
A side's own settings, for -a and -b:
  depth, move-time, nodes, hash, backend, clock    as above, for this side only; none lifts a limit
  book, threads, seed                              for this side's engine
  name=TEXT                                        what to call it
  dir=FOLDER                                       an outside engine's working directory
  send=LINE                                        a command to send it at its start
  timeout=SECONDS                                  when to take it to be hung [default: 60]

Examples:
  reversi match hard medium --games 400
  reversi match expert 'gtp:gtp-rhino -l 3 -b 0' -a move-time=0.01
  reversi match expert 'nboard:./ntest x' -a clock=2 -b dir=ntest -b depth=12
  reversi match 'gtp:./new' 'gtp:./old' --nodes 20000 --games 20000 --sprt 0,10";

/// Play a refereed match between two levels or outside engines
///
/// Each opening is played with both colours. Results are for A. Here --threads is the number of
/// games played side by side, and --seed fixes the openings and the levels' random choices.
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(flatten)]
    typed: Typed,

    /// A level, gtp:COMMAND or nboard:COMMAND
    #[arg(value_name = "A")]
    first: Entry,

    /// Its opponent, likewise
    #[arg(value_name = "B")]
    second: Entry,

    /// The games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,

    /// A setting for A alone (see below); may be repeated
    #[arg(short = 'a', value_name = "NAME=VALUE")]
    first_settings: Vec<Setting>,

    /// A setting for B alone; may be repeated
    #[arg(short = 'b', value_name = "NAME=VALUE")]
    second_settings: Vec<Setting>,

    /// A game clock for each side, in seconds: 60, 60+1 (increment) or 60+20/5 (Canadian)
    #[arg(long, value_parser = terms::parse_clock)]
    clock: Option<Clock>,

    /// Start from the games or positions in this file [default: generated even openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,

    /// Add each game to this file as it finishes: .ggf, .sgf, .pgn, .jsonl, or else transcripts.
    /// If the match is cut short, the same command goes on with it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Stop once it is clear which of two Elo leads is nearer A's, as in 0,10
    #[arg(long, value_name = "LOWER,UPPER[,ERROR_RATE]", allow_hyphen_values = true, value_parser = terms::parse_sprt)]
    sprt: Option<Sprt>,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    book: BookOption,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    options: SearchOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        // The threads and the seed are the match's own.
        let mut shared = self.options.given.clone().threads(1).book(self.book.open()?);
        shared.seed = None;
        let side =
            |entry: &Entry, own| Contestant::new(entry.clone(), shared.clone(), self.clock, own);
        let contestants = [
            side(&self.first, &self.first_settings).context("side A")?,
            side(&self.second, &self.second_settings).context("side B")?,
        ];
        let signal = StopSignal::new();
        let openings = self.openings()?;
        let summary = Summary::new(&contestants, self.sprt.clone());
        let mut file = self.save.as_deref().map(GameFile::open).transpose()?;
        let (mut journal, earlier) = self.journal(&contestants, &openings)?.unzip();
        let earlier = earlier.unwrap_or_default();
        let games_done = earlier.len() as u64;
        // Generated openings have to be the same when the match goes on. A seed would shuffle a file's.
        let own_seed = journal.as_ref().filter(|_| openings.is_empty()).map(Journal::seed);
        let arena = self.arena(&contestants, own_seed).openings(openings);
        let arena = arena.resume(earlier).stop_on(&signal);

        let on_interrupt = signal.clone();
        signals::on_interrupt(move || on_interrupt.stop())?;
        let [first, second] = &contestants;
        let wanted = self.games.min(self.games_side_by_side(&contestants) as u64) as usize;
        let pairs = workers::as_many_as_fit(wanted, || {
            Ok((first.player(&signal)?, second.player(&signal)?))
        })?;

        let bar = progress::bar(Some(self.games), "games").with_position(games_done);
        bar.reset_eta();
        let mut saved = Ok(());
        let standing = arena.play_side_by_side(pairs, |played, standing| {
            if let Some(notice) = summary.forfeit(played) {
                progress::print_notice(&bar, notice);
            }
            let noted = journal.iter_mut().try_for_each(|journal| journal.append(played));
            let save = |()| file.iter_mut().try_for_each(|file| file.append(played, &summary));
            if let Err(error) = noted.and_then(save) {
                progress::print_notice(&bar, format!("unsaved game: {}", played.game()));
                saved = Err(error);
                signal.stop();
            }
            bar.set_message(standing.to_string());
            bar.inc(1);
        });

        let result = if self.json { summary.json(&standing) } else { summary.text(&standing) };
        let printed = progress::print_line(&bar, result);
        saved?;
        if signal.is_stopped() {
            let advice = if journal.is_some() { "; the same command goes on" } else { "" };
            bail!("interrupted after {} of {} games{advice}", standing.games(), self.games);
        }
        journal.into_iter().for_each(Journal::discard);
        Ok(printed?)
    }

    /// Empty if they are to be generated.
    fn openings(&self) -> anyhow::Result<Vec<Game>> {
        let Some(path) = &self.openings else { return Ok(Vec::new()) };
        let is_saved_to = |games: &PathBuf| {
            games.is_file() && input::is_same_file(path, Handle::from_path(games))
        };
        ensure!(
            !self.save.as_ref().is_some_and(is_saved_to),
            "cannot save to {}: it holds the openings",
            input::name(path)
        );
        let openings = openings::read(path, self.input)?;
        let count = openings.len();
        if self.games > 2 * count as u64 {
            note(format!("the {count} openings will repeat, and so may games"));
        }
        Ok(openings)
    }

    /// Unless it is given, so many that each side has the cores that it uses.
    fn games_side_by_side(&self, [first, second]: &[Contestant; 2]) -> usize {
        let each = first.threads().max(second.threads());
        self.options.threads.unwrap_or((options::all_cores() / each).max(1))
    }

    /// A match can do without a journal, but not without the user's knowing.
    fn journal(
        &self,
        contestants: &[Contestant; 2],
        openings: &[Game],
    ) -> anyhow::Result<Option<(Journal, Vec<GameResult>)>> {
        let Some(games) = self.save.as_deref().filter(|path| path.is_file()) else {
            return Ok(None);
        };
        let name = self.typed.name(self.games, openings)?;
        let Ok((mut journal, earlier)) = Journal::open(games, &name)
            .inspect_err(|error| note(format!("this match cannot be resumed: {error:#}")))
        else {
            return Ok(None);
        };
        let doubt = journal.played_by(Builds::of(contestants))?;
        if !earlier.is_empty() {
            let (count, path) = (earlier.len(), journal.path().display());
            let doubt = doubt.map(|doubt| format!(", {doubt}")).unwrap_or_default();
            note(format!(
                "going on after {count} saved games{doubt}; to start afresh, delete {path}"
            ));
        }
        Ok(Some((journal, earlier)))
    }

    fn arena(&self, [first, second]: &[Contestant; 2], seed: Option<u64>) -> Arena {
        let arena = Arena::new()
            .games(self.games)
            .limits(Side::First, first.limits())
            .limits(Side::Second, second.limits());
        let arena = self.options.given.seed.or(seed).into_iter().fold(arena, Arena::seed);
        self.sprt.iter().cloned().fold(arena, Arena::sprt)
    }
}

fn note(text: String) {
    let _ = writeln!(io::stderr(), "note: {text}");
}
