//! `reversi review`.

mod output;

use std::path::{Path, PathBuf};

use anyhow::ensure;
use reversi_ai::{Computer, Limits, Review, StopSignal, map_in_order};

use crate::input::{self, Found};
use crate::options::SearchOptions;
use crate::{progress, signals};
use output::{Output, Reviewed};

/// There may be an engine for each core, and its searches are short.
const DEFAULT_TABLE_MEGABYTES: usize = 16;

/// Show what each move of a game cost
///
/// Scores are final margins in discs for the side that moved. By default the engine looks 10 plies
/// ahead and solves the last 18 squares; under a limit it still solves the last 16. A bad game is
/// reported and the others are reviewed; the exit status is then 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi review game.ggf --html review.html
  reversi review --position f5d6c3d3c4f4f6f3 --depth 16
  reversi review WTH_2024.wtb --json > losses.jsonl")]
pub struct Arguments {
    /// The games, in any format that convert reads; - is stdin
    #[arg(required_unless_present = "position", conflicts_with = "position")]
    file: Option<PathBuf>,

    /// Review this transcript, which may follow a board string
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Also write a web page that steps through the games
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: SearchOptions,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        self.check_page()?;
        let count = self.count_games()?;
        let records = input::file_or_position(self.file.as_deref(), self.position.as_deref())?;
        let signal = signals::stop_signal_then_exit()?;
        let threads = self.options.threads_or_all_cores();
        // Games side by side make better use of threads than sharing each search does.
        let engines = count.unwrap_or(threads).clamp(1, threads);
        let reviewers = (0..engines).map(|_| self.reviewer(threads / engines, &signal));
        let reviewers = reviewers.collect::<anyhow::Result<Vec<_>>>()?;

        let bar = progress::bar(count.map(|count| count as u64), "games");
        let mut output = Output::new(bar, self.json, self.html.as_deref(), count == Some(1));
        let records = records.take_while(|_| !signal.is_stopped());
        // A review that ends after the signal may have been cut short.
        map_in_order(records, reviewers, |reviewed| {
            if signal.is_stopped() { Ok(()) } else { output.add(reviewed) }
        })?;
        output.finish(signal.is_stopped())
    }

    /// Finds the likely slips before a long review, not after it.
    fn check_page(&self) -> anyhow::Result<()> {
        let Some(page) = &self.html else { return Ok(()) };
        let folder = page.parent().filter(|folder| !folder.as_os_str().is_empty());
        let real = |path: &Path| path.canonicalize().ok();
        let is_input = real(page).is_some() && real(page) == self.file.as_deref().and_then(real);
        let name = page.display();
        ensure!(folder.is_none_or(Path::is_dir), "cannot write {name}: there is no such folder");
        ensure!(!page.is_dir(), "cannot write {name}: it is a folder");
        ensure!(!is_input, "cannot write {name}: it holds the games to review");
        Ok(())
    }

    /// Unknown for a pipe, which cannot be read twice.
    fn count_games(&self) -> anyhow::Result<Option<usize>> {
        let Some(path) = &self.file else { return Ok(Some(1)) };
        if input::is_stdin(path) || !path.is_file() {
            return Ok(None);
        }
        let count = input::open(path)?.count();
        ensure!(count > 0, "{}: found no game", path.display());
        Ok(Some(count))
    }

    fn reviewer(
        &self,
        threads: usize,
        signal: &StopSignal,
    ) -> anyhow::Result<impl FnMut(Found) -> Reviewed> {
        let defaults = Computer::builder().table_megabytes(DEFAULT_TABLE_MEGABYTES);
        let mut computer = self.options.apply(defaults)?.threads(threads).build()?;
        // A table that does not fit should end the run, not fail every game.
        computer.engine()?;
        let limits = computer.limits(&Limits::new().stop_on(signal));
        Ok(move |found: Found| {
            let record = found?;
            let review = Review::new(record.game(), computer.engine()?, &limits);
            Ok((record, review))
        })
    }
}
