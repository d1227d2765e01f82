//! `reversi review`.

mod output;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use reversi_ai::{Computer, Limits, Review, map_in_order};
use reversi_formats::{ReadError, Reader, Record};

use crate::options::SearchOptions;
use crate::progress;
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

type Found = Result<Record, ReadError>;

struct Games {
    records: Box<dyn Iterator<Item = Found> + Send>,
    /// Unknown for a pipe, which cannot be read twice.
    count: Option<usize>,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        self.check_page()?;
        let Games { records, count } = self.games()?;
        let threads = self.options.threads_or_all_cores();
        // Games side by side make better use of threads than sharing each search does.
        let engines = count.unwrap_or(threads).clamp(1, threads);
        let reviewers = (0..engines).map(|_| self.reviewer(threads / engines));
        let reviewers = reviewers.collect::<anyhow::Result<Vec<_>>>()?;

        let bar = progress::bar(count.map(|count| count as u64), "games");
        let mut output = Output::new(bar, self.json, self.html.as_deref(), count == Some(1));
        map_in_order(records, reviewers, |reviewed| output.add(reviewed))?;
        output.finish()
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

    fn games(&self) -> anyhow::Result<Games> {
        Ok(match &self.file {
            None => {
                let text = self.position.as_deref().unwrap_or_default();
                let record = text.parse().context("--position")?;
                Games { records: Box::new([Ok(record)].into_iter()), count: Some(1) }
            }
            Some(path) if path == Path::new("-") => {
                Games { records: Box::new(Reader::new(io::stdin())), count: None }
            }
            Some(path) => {
                let count = if path.is_file() { Some(Reader::open(path)?.count()) } else { None };
                ensure!(count != Some(0), "{}: found no game", path.display());
                Games { records: Box::new(Reader::open(path)?), count }
            }
        })
    }

    fn reviewer(&self, threads: usize) -> anyhow::Result<impl FnMut(Found) -> Reviewed> {
        let defaults = Computer::builder().table_megabytes(DEFAULT_TABLE_MEGABYTES);
        let mut computer = self.options.apply(defaults)?.threads(threads).build()?;
        // A table that does not fit should end the run, not fail every game.
        computer.engine()?;
        let limits = computer.limits(&Limits::new());
        Ok(move |found: Found| {
            let record = found?;
            let review = Review::new(record.game(), computer.engine()?, &limits);
            Ok((record, review))
        })
    }
}
