//! `reversi review`.

mod output;
mod page;
mod rows;

use std::path::PathBuf;

use indicatif::ProgressBar;
use reversi_ai::{Limits, Review, StopSignal, map_in_order};
use reversi_formats::{Format, Pick, ReadError, Writer};

use crate::input::InputOptions;
use crate::options::SearchOptions;
use crate::selection::{self, SelectionOptions};
use crate::{convert, progress, signals, workers};
use output::{Output, Printer, Reviewed, Style};
use page::Page;

/// There may be an engine for each core, and its searches are short.
const DEFAULT_TABLE_MEGABYTES: usize = 16;

/// Show what each move of a game cost
///
/// Scores are final margins in discs for the side that moved. By default the engine looks 10 plies
/// ahead and solves the last 22 squares, as it does at any greater depth; under any limit it still
/// solves the last 16. A bad game is reported and the others are reviewed; the exit status is then 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi review game.ggf --html review.html
  reversi review --position f5d6c3d3c4f4f6f3 --depth 16
  reversi review WTH_2024.wtb --json > losses.jsonl
  reversi review club/*.pgn --player 'ann moss' --summary --html season.html
  reversi review game.ggf --to pgn > annotated.pgn
  reversi review club/*.pgn --player 'ann moss' --to obf > mistakes.obf")]
pub struct Arguments {
    /// The games, in any format that convert reads; - is stdin
    #[arg(required_unless_present = "position", conflicts_with = "position", value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Review this transcript, which may follow a board string
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Also write a web page that steps through the games; only an earlier page is replaced
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,

    /// Print one JSON object for each game, or with --summary one for all
    #[arg(long)]
    json: bool,

    /// Sum up all the games, or the moves of --player in them: where discs are lost, the worst moves, and repeated mistakes
    #[arg(long)]
    summary: bool,

    /// Print the games with scores as comments and better lines as variations; or as obf, the mistakes as problems for play --openings
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["json", "summary"], ignore_case = true, value_parser = convert::format_parser(&[Format::Pgn, Format::Sgf, Format::Json, Format::Obf]))]
    to: Option<Format>,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    selection: SelectionOptions,

    #[command(flatten)]
    options: SearchOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let page = self.html.as_deref().map(|path| Page::new(path, self.summary)).transpose()?;
        let records = self.input.files_or_position(&self.files, self.position.as_deref())?;
        let count = self.count_games()?;
        let to_rescue = page.clone();
        let signal =
            signals::stop_signal_then_exit(move || to_rescue.iter().for_each(Page::rescue))?;
        let threads = self.options.threads_or_all_cores();
        // Games side by side make better use of threads than sharing each search does.
        let engines = count.unwrap_or(threads).clamp(1, threads);
        let reviewers =
            workers::as_many_as_fit(engines, || self.reviewer(threads / engines, &signal))?;
        if page.is_none() {
            signals::exit_when_unheard();
        }

        let bar = progress::bar(count.map(|count| count as u64), "games");
        let mut output = Output::new(bar.clone(), self.style(bar, count), page);
        let mut picks = self.selection.pick(records);
        let games = picks.by_ref().take_while(|_| !signal.is_stopped());
        map_in_order(games, reviewers, |reviewed| output.add(reviewed))?;
        output.finish(signal.is_stopped())?;
        if count.is_none() || self.position.is_some() {
            selection::finish(&picks)?;
        }
        Ok(())
    }

    fn style(&self, bar: ProgressBar, count: Option<usize>) -> Style {
        match self.to {
            Some(format) => Style::Records(format, Writer::new(Printer(bar), format)),
            None if self.summary => Style::Summary { report: Box::default(), json: self.json },
            None if self.json => Style::Json,
            None => Style::Table { is_lone_game: count == Some(1) },
        }
    }

    /// Unknown for a pipe. Of files, the user hears who matched before the long work begins.
    fn count_games(&self) -> anyhow::Result<Option<usize>> {
        if self.position.is_some() {
            return Ok(Some(1));
        }
        let Some(records) = self.input.preview(&self.files) else { return Ok(None) };
        let mut picks = self.selection.pick(records);
        let count = picks.by_ref().count();
        selection::finish(&picks)?;
        Ok(Some(count))
    }

    fn reviewer(
        &self,
        threads: usize,
        signal: &StopSignal,
    ) -> anyhow::Result<impl FnMut(Result<Pick, ReadError>) -> Reviewed> {
        let options = self.options.given.engine().default_table_megabytes(DEFAULT_TABLE_MEGABYTES);
        let mut engine = options.threads(threads).build()?;
        let limits = self.options.given.limits(&Limits::new().stop_on(signal));
        Ok(move |found: Result<Pick, ReadError>| {
            let pick = found?;
            let review = Review::new(pick.record().game(), &mut engine, &limits);
            // A review that ends after the signal may have been cut short.
            Ok((!limits.is_stopped()).then_some((pick, review)))
        })
    }
}
