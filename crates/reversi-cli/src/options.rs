//! The engine options that subcommands share. Flatten them last, as their heading in `--help`
//! extends to the arguments that follow.

use clap::builder::ValueParser;
use reversi_ai::{Computer, ComputerBuilder, Level, OptionError, Player};
use reversi_core::Backend;

/// Options that are each well formed, but do not go together.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct BadUsage(pub anyhow::Error);

/// All the engine options, for a subcommand in which one computer plays.
#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Engine options")]
pub struct EngineOptions {
    /// How to play: 1 to 10, random, easy, heuristic, minimax, medium, hard or expert [default: expert]
    #[arg(long)]
    pub level: Option<Level>,

    /// Let expert think on the opponent's time
    #[arg(long)]
    ponder: bool,

    #[command(flatten)]
    book: BookOption,

    #[command(flatten)]
    pub search: SearchOptions,
}

impl EngineOptions {
    /// A computer with these options.
    pub fn computer(&self) -> anyhow::Result<Computer> {
        let options = Computer::builder().level(self.level.unwrap_or_default()).ponder(self.ponder);
        self.search.computer(self.book.apply(options)?)
    }
}

/// `--book`, for a subcommand that uses one.
#[derive(Debug, Clone, clap::Args)]
pub struct BookOption {
    /// The opening book: on (the built-in one), off, or a file [default: on, unless --depth or --nodes is given]
    #[arg(long, value_name = "on|off|FILE")]
    book: Option<String>,
}

impl BookOption {
    /// The option, if it was given, as [`ComputerBuilder::set`] takes it.
    pub fn given(&self) -> Option<(&'static str, &str)> {
        Some(("book", self.book.as_deref()?))
    }

    pub fn apply(&self, options: ComputerBuilder) -> Result<ComputerBuilder, OptionError> {
        self.given()
            .into_iter()
            .try_fold(options, |options, (name, value)| options.set(name, value))
    }
}

/// The engine options without `--level`. They stay text, since the library does the reading.
#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Engine options")]
pub struct SearchOptions {
    /// Look at most this many plies ahead
    #[arg(long, value_name = "PLIES", value_parser = checked("depth"))]
    depth: Option<String>,

    /// Think for at most this long on each move; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = checked("move-time"))]
    move_time: Option<String>,

    /// Visit about this many positions at most for each move
    #[arg(long, value_name = "N", value_parser = checked("nodes"))]
    nodes: Option<String>,

    /// The threads to use [default: all cores in solve, review, match and book, otherwise 1]
    #[arg(long, value_name = "N", value_parser = checked("threads"))]
    threads: Option<String>,

    /// The size of the transposition table
    #[arg(long, value_name = "MEGABYTES", value_parser = checked("hash"))]
    hash: Option<String>,

    /// Make random choices repeatable; with a seed, expert varies its openings even without a book
    #[arg(long, value_name = "N", value_parser = checked("seed"))]
    seed: Option<String>,

    /// The instructions to use: auto, avx512, avx2, neon or portable [default: auto]
    #[arg(long, value_parser = checked("backend"))]
    backend: Option<String>,
}

impl SearchOptions {
    /// The options that were given, by the names that [`ComputerBuilder::set`] takes.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { depth, move_time, nodes, threads, hash, seed, backend } = self;
        let all = [
            ("depth", depth),
            ("move-time", move_time),
            ("nodes", nodes),
            ("threads", threads),
            ("hash", hash),
            ("seed", seed),
            ("backend", backend),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)))
    }

    /// Sets the options that were given, over a subcommand's own defaults.
    pub fn apply(&self, defaults: ComputerBuilder) -> Result<ComputerBuilder, OptionError> {
        self.given().try_fold(defaults, |builder, (name, value)| builder.set(name, value))
    }

    /// A computer with these options too. A `--hash` that does not fit is refused now, and not at the first
    /// move. Without one the engine is built later, so that the program starts at once.
    pub fn computer(&self, others: ComputerBuilder) -> anyhow::Result<Computer> {
        let mut computer = self.apply(others)?.build()?;
        if self.hash.is_some() {
            computer.new_game()?;
        }
        Ok(computer)
    }

    /// `--threads`, or else the number of cores.
    pub fn threads_or_all_cores(&self) -> usize {
        let given = self.threads.as_deref().and_then(|threads| threads.parse().ok());
        given.unwrap_or_else(all_cores)
    }

    /// `--backend`, or else the fastest.
    pub fn backend(&self) -> Backend {
        self.backend.as_deref().and_then(|name| name.parse().ok()).unwrap_or_else(Backend::detect)
    }

    /// `--seed`.
    pub fn seed(&self) -> Option<u64> {
        self.seed.as_deref()?.parse().ok()
    }
}

/// As many threads as the machine can run, and an engine can have.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(256))
}

/// Lets the library judge a value while the arguments are read, so that a bad one is bad usage.
fn checked(name: &'static str) -> ValueParser {
    ValueParser::new(move |value: &str| {
        Computer::builder().set(name, value).map(|_| value.to_owned())
    })
}
