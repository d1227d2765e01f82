//! `reversi edax`, and the program started through a link named `edax`.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, ensure};
use reversi_protocol::edax::{self, Console, Options};

use crate::input::{self, InputOptions};
use crate::options::BadUsage;
use crate::signals;

/// Edax reads it from the working directory, before the flags.
const SETTINGS: &str = "edax.ini";

const AFTER_HELP: &str = "\
Flags, with any number of dashes:
  -level N, -l N             Edax's depth, from 0 to 60 [default: 21]
  -move-time SECONDS         limit each move, or with -game-time or -t, each side's game
  -n-tasks N, -n N           the threads [default: 1]
  -h BITS                    a table as large as Edax's of 2^BITS entries
  -q, -verbose N             0 leaves out the board and the table [default: 1]
  -book-file FILE            a book of Edax's, Egaroucid's or ours [default: data/book.dat]
  -book-usage on|off, -book-randomness DISCS, -mode N
  -solve FILE                search each position of a file, and exit
  -eval-file, -ponder, -noise, -width, -name, -cpu    accepted and ignored

Commands: setboard, init, a move, pass, play, go, hint, undo, redo, stop, quit, and the flags' names

Examples:
  printf 'play f5d6\\ngo\\n' | reversi edax -q -level 8
  reversi edax -l 60 -solve problems.obf
  ln -s \"$(command -v reversi)\" edax && ./edax -l 5";

/// Be an engine for scripts that drive Edax's console
///
/// A link to this program with edax in its name does the same. A level gives Edax's depth and not
/// Edax's moves, so results against it are not comparable with results against Edax.
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP, disable_help_flag = true)]
pub struct Arguments {
    /// Edax's flags; see below
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<String>,

    /// Print help
    // Without its short form, which to Edax is the size of the table.
    #[arg(long, action = clap::ArgAction::Help)]
    help: (),

    #[command(flatten)]
    input: InputOptions,
}

/// The program's arguments, with `edax` put first if it goes by a name such as `lEdax-x64`.
pub fn command_line() -> Vec<OsString> {
    let mut words: Vec<_> = env::args_os().collect();
    let name = words.first().and_then(|path| Path::new(path).file_name());
    if name.is_some_and(|name| name.to_string_lossy().to_lowercase().contains("edax")) {
        words.splice(..1, ["reversi", "edax"].map(Into::into));
    }
    words
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let options = settings()?.with_flags(self.flags).map_err(|error| BadUsage(error.into()))?;
        if let Some(path) = options.problems() {
            return solve(&options, path, self.input);
        }
        let console = Console::new(options, io::stdout(), io::stderr())?;
        signals::exit_when_unheard();
        Ok(console.serve(io::stdin())?)
    }
}

fn settings() -> anyhow::Result<Options> {
    let bytes = match fs::read(SETTINGS) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.context(SETTINGS)?,
    };
    let mut options = Options::default();
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    for (number, line) in (1..).zip(text.lines()) {
        if let Err(error) = options.set_line(line) {
            let _ = writeln!(io::stderr(), "WARNING: {SETTINGS}, line {number}: {error}");
        }
    }
    Ok(options)
}

fn solve(options: &Options, path: &Path, input: InputOptions) -> anyhow::Result<()> {
    let mut unread = 0;
    let problems = input.open(path)?.filter_map(|found| {
        signals::exit_when_unheard();
        let report = |error: &_| drop(writeln!(io::stderr(), "error: {error}"));
        unread += u64::from(found.is_err());
        found.inspect_err(report).ok()
    });
    edax::solve(options, &input::name(path), problems, io::stdout())?;
    ensure!(unread == 0, "{unread} could not be read");
    Ok(())
}
