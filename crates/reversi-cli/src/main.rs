//! The `reversi` program: arguments and wiring, with a file for each subcommand.

mod bench;
mod book;
mod completions;
mod convert;
mod edax;
mod explore;
mod input;
mod json;
mod matches;
mod openings;
mod options;
mod perft;
#[cfg(feature = "ui")]
mod play;
mod progress;
mod proof;
#[cfg(feature = "ui")]
mod review;
mod selection;
mod serve;
mod signals;
mod solve;
mod workers;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use reversi_core::Backend;

use options::{BadUsage, EngineOptions};

/// A Reversi (Othello) engine and toolbox. Without a command it is an engine on stdin and stdout:
/// for NBoard if the first line is `nboard`, and otherwise for GTP.
#[derive(Debug, Parser)]
#[command(name = "reversi", version = version(), args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  reversi play --level 3
  echo genmove black | reversi --move-time 0.5
  reversi solve problems.obf
  reversi match expert hard --move-time 0.01
  reversi review game.pgn --html review.html")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    engine: EngineOptions,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Be an engine that speaks GTP, for Quarry, GoGui and scripts
    #[command(
        after_help = "Examples:\n  reversi gtp --level hard\n  echo genmove black | reversi gtp"
    )]
    Gtp(EngineOptions),
    /// Be an engine that speaks the NBoard protocol
    #[command(after_help = "Examples:\n  reversi nboard\n  reversi nboard --threads 4 --ponder")]
    Nboard(EngineOptions),
    Edax(edax::Arguments),
    Solve(Box<solve::Arguments>),
    Proof(proof::Arguments),
    Bench(bench::Arguments),
    Perft(perft::Arguments),
    Match(Box<matches::Arguments>),
    Convert(convert::Arguments),
    Explore(explore::Arguments),
    Book(book::Arguments),
    #[cfg(feature = "ui")]
    Review(Box<review::Arguments>),
    #[cfg(feature = "ui")]
    Play(Box<play::Arguments>),
    Completions(completions::Arguments),
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Gtp(options) => serve::gtp(&options),
            Self::Nboard(options) => serve::nboard(&options),
            Self::Edax(arguments) => arguments.run(),
            Self::Solve(arguments) => arguments.run(),
            Self::Proof(arguments) => arguments.run(),
            Self::Bench(arguments) => arguments.run(),
            Self::Perft(arguments) => arguments.run(),
            Self::Match(arguments) => arguments.run(),
            Self::Convert(arguments) => arguments.run(),
            Self::Explore(arguments) => arguments.run(),
            Self::Book(arguments) => arguments.run(),
            #[cfg(feature = "ui")]
            Self::Review(arguments) => arguments.run(),
            #[cfg(feature = "ui")]
            Self::Play(arguments) => arguments.run(),
            Self::Completions(arguments) => arguments.run(Arguments::command()),
        }
    }
}

/// Exits with 0 when done, 1 on bad input or a failed check, and 2 on bad usage.
fn main() -> ExitCode {
    let Arguments { command, engine } = Arguments::parse_from(edax::command_line());
    signals::survive_file_size_limit();
    match command.map_or_else(|| serve::either(&engine), Command::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // Unlike `eprintln!`, this does not panic if stderr is closed too.
            let _ = writeln!(io::stderr(), "error: {}", describe(&error));
            ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
        }
    }
}

/// The error and its causes, but for one that a message already includes.
fn describe(error: &anyhow::Error) -> String {
    error.chain().skip(1).map(ToString::to_string).fold(error.to_string(), |text, cause| {
        if text.ends_with(&cause) { text } else { format!("{text}: {cause}") }
    })
}

fn version() -> String {
    format!("{} ({})", env!("CARGO_PKG_VERSION"), Backend::detect())
}

/// Subcommands write with `writeln!(..)?`, never `println!`, so that a closed pipe ends up here.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
