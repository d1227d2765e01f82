//! The engine options that subcommands share. Flatten them last, as their heading in `--help`
//! extends to the arguments that follow.

use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command};
use reversi_ai::{BookChoice, Computer, ComputerBuilder, Level, OptionError, Player};

/// Each with the name of its value, and its help. The names are those of [`ComputerBuilder::set`].
#[rustfmt::skip]
const SEARCH_FLAGS: [[&str; 3]; 7] = [
    ["depth", "PLIES", "Look at most this many plies ahead"],
    ["move-time", "SECONDS", "Think for at most this long on each move; fractions are allowed"],
    ["nodes", "N", "Visit about this many positions at most for each move"],
    ["threads", "N", "The threads to use [default: all cores in solve, review, match and book, otherwise 1]"],
    ["hash", "MEGABYTES", "The size of the transposition table"],
    ["seed", "N", "Make random choices repeatable; with a seed, expert varies its openings even without a book"],
    ["backend", "BACKEND", "The instructions to use: auto, avx512, avx2, neon or portable [default: auto]"],
];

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
    level: Option<Level>,

    /// Let expert think on the opponent's time
    #[arg(long)]
    ponder: bool,

    #[command(flatten)]
    book: BookOption,

    #[command(flatten)]
    search: SearchOptions,
}

impl EngineOptions {
    /// A computer with these options.
    pub fn computer(&self) -> anyhow::Result<Computer> {
        let options = self.search.given.clone().level(self.level.unwrap_or_default());
        computer(options.ponder(self.ponder).book(self.book.open()?))
    }
}

/// A `--hash` that does not fit is refused now, and not at the first move. Without one the engine is
/// built later, so that the program starts at once.
pub fn computer(options: ComputerBuilder) -> anyhow::Result<Computer> {
    let has_table_size = options.engine.table_megabytes.is_some();
    let mut computer = options.build()?;
    if has_table_size {
        computer.new_game()?;
    }
    Ok(computer)
}

/// `--book`, for a subcommand that uses one.
#[derive(Debug, Clone, clap::Args)]
pub struct BookOption {
    /// The opening book: on (the built-in one), off, or a file of ours, Edax's or Egaroucid's [default: the built-in one as far as it knows more than a search, unless --depth or --nodes is given, or a match begins from an opening]
    #[arg(long, value_name = "on|off|FILE")]
    book: Option<String>,
}

impl BookOption {
    pub fn open(&self) -> Result<BookChoice, OptionError> {
        self.book.as_deref().map_or(Ok(BookChoice::Auto), BookChoice::open)
    }
}

/// The engine options without `--level`, `--book` and `--ponder`.
#[derive(Debug, Clone)]
pub struct SearchOptions {
    /// The library's defaults, and over them the flags.
    pub given: ComputerBuilder,
    /// `--threads`, whose default differs between subcommands.
    pub threads: Option<usize>,
}

impl SearchOptions {
    /// `--threads`, or else the number of cores.
    pub fn threads_or_all_cores(&self) -> usize {
        self.threads.unwrap_or_else(all_cores)
    }
}

impl clap::Args for SearchOptions {
    fn augment_args(command: Command) -> Command {
        let flag = |[name, value, help]: [&'static str; 3]| {
            let check =
                move |text: &str| Computer::builder().set(name, text).map(|_| text.to_owned());
            Arg::new(name.replace('-', "_"))
                .long(name)
                .value_name(value)
                .help(help)
                .value_parser(check)
        };
        command.next_help_heading("Engine options").args(SEARCH_FLAGS.map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SearchOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Computer::builder();
        for [name, ..] in SEARCH_FLAGS {
            let Some(value) = matches.get_one::<String>(&name.replace('-', "_")) else { continue };
            given = given
                .set(name, value)
                .map_err(|it| clap::Error::raw(ErrorKind::InvalidValue, it))?;
        }
        Ok(Self { threads: matches.contains_id("threads").then_some(given.engine.threads), given })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

/// Reads a time that is more than nothing.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

/// As many threads as the machine can run, and an engine can have.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(256))
}
