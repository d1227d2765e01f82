//! Where the work of a solve is kept: in the file of `--save`, or else in memory, from where an
//! interruption moves it to the cache folder.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::Context;
use etcetera::BaseStrategy;
use reversi_ai::Limits;
use reversi_ai::proof::{Proof, ProofFile};
use reversi_core::Position;

use super::asking::Problem;
use crate::input;
use crate::options::seconds;

/// Unasked, a list keeps so many results in memory,
const MOST_RESULTS_UNASKED: u64 = 50_000;
/// and beyond those only the endings of at least this many empty squares.
const MIN_EMPTIES_OF_A_DEAR_RESULT: u32 = 24;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Long solves")]
pub struct KeepingOptions {
    /// Keep what is proved in this file, and go on from there if it exists
    #[arg(long, value_name = "FILE", value_parser = input::stored_file())]
    pub save: Option<PathBuf>,

    /// Without --save, keep the work in the cache folder if Ctrl-C comes later than this
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    keep_after: Duration,
}

impl KeepingOptions {
    /// The `first` unfinished position of the input tells whether a file is the right one.
    pub fn open(&self, first: Option<Position>) -> anyhow::Result<Keeper> {
        let (Some(path), Some(position)) = (self.save.clone(), first) else {
            return Ok(Keeper::Memory(Memory::new(self.keep_after)));
        };
        let file = ProofFile::open(&path, position).with_context(|| path.display().to_string())?;
        Ok(Keeper::File(file, path))
    }
}

pub enum Keeper {
    File(ProofFile, PathBuf),
    Memory(Memory),
}

impl Keeper {
    pub fn proof(&self) -> &Proof {
        match self {
            Self::File(file, _) => file.proof(),
            Self::Memory(memory) => &memory.proof,
        }
    }

    /// To be called for each problem in turn.
    pub fn apply(&self, problem: &Problem, limits: Limits) -> Limits {
        match self {
            Self::Memory(memory) if !memory.wants(problem, &limits) => limits,
            _ => limits.keep_in(self.proof()),
        }
    }

    pub fn save(&self) -> anyhow::Result<()> {
        let Self::File(file, path) = self else { return Ok(()) };
        file.save().with_context(|| format!("cannot save to {}", path.display()))
    }

    /// Puts the work in a safe place, however the solve is cut short: Ctrl-C also ends the program that
    /// reads the output, and either may be noticed first. A second caller waits for the first.
    pub fn secure(&self) {
        static DONE: Once = Once::new();
        DONE.call_once(|| {
            let kept = match self {
                Self::File(..) => self.save(),
                Self::Memory(memory) => memory.rescue().context("cannot keep the work"),
            };
            kept.unwrap_or_else(|error| input::note(format_args!("{error:#}")));
        });
    }
}

pub struct Memory {
    proof: Proof,
    started: Instant,
    keep_after: Duration,
    /// Lost jobs are handed out again, and a cluster that is stopped must not fill the cache folder.
    is_worker: OnceLock<bool>,
    /// The one by which `--save` will know the file, whether or not its search is kept.
    first: OnceLock<Position>,
    positions: AtomicU64,
}

impl Memory {
    fn new(keep_after: Duration) -> Self {
        let (proof, started) = (Proof::new(), Instant::now());
        Self {
            proof,
            started,
            keep_after,
            is_worker: OnceLock::new(),
            first: OnceLock::new(),
            positions: 0.into(),
        }
    }

    /// Under a limit, an estimate is what was asked for.
    fn wants(&self, problem: &Problem, limits: &Limits) -> bool {
        if !problem.position().is_over() {
            self.first.get_or_init(|| problem.position());
        }
        let is_dear = problem.position().empty_squares().len() >= MIN_EMPTIES_OF_A_DEAR_RESULT;
        !self.is_worker.get_or_init(|| problem.job.is_some())
            && (limits.max_time(), limits.max_nodes()) == (None, None)
            && (self.positions.fetch_add(1, Relaxed) < MOST_RESULTS_UNASKED || is_dear)
    }

    fn rescue(&self) -> anyhow::Result<()> {
        if self.started.elapsed() < self.keep_after || self.proof.positions().is_empty() {
            return Ok(());
        }
        self.first.get().into_iter().for_each(|&first| self.proof.adopt(first));
        let folder = etcetera::choose_base_strategy()?.cache_dir().join("reversi");
        let write = || {
            fs::create_dir_all(&folder)?;
            let mut file =
                tempfile::Builder::new().prefix("solve-").suffix(".proof").tempfile_in(&folder)?;
            self.proof.write(&mut file)?;
            file.flush()?;
            anyhow::Ok(file.keep()?.1)
        };
        let path = write().with_context(|| folder.display().to_string())?;

        let mut words: Vec<_> =
            env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
        words.splice(2..2, ["--save".to_owned(), path.display().to_string()]);
        let command = shlex::try_join(words.iter().map(String::as_str))?;
        input::note(format_args!("the work is kept. To go on, with the same input:\n{command}"));
        Ok(())
    }
}
