//! `reversi convert`.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use reversi_formats::{Format, Writer};

use crate::input::{self, InputOptions};
use crate::selection::Selection;

/// Rewrite games and positions in another format
///
/// The format of each file is told from its content: transcripts, score sheets, board strings,
/// diagrams, OBF, GGF, SGF, PGN, WTHOR, and the JSON and CSV exports of playing sites. A bad game
/// is reported and the others are still written; the exit status is then 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi convert game.sgf --to transcript
  reversi convert WTH_*.wtb --to pgn > tournaments.pgn
  reversi convert WTH_2023.wtb --player tastet --game 2 --to transcript
  echo 'F5 D6 C3' | reversi convert - --to board")]
pub struct Arguments {
    /// The files to read; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The format to write; board is the last position of each game
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser())]
    to: Format,

    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    input: InputOptions,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let writer = Writer::new(BufWriter::new(io::stdout().lock()), self.to);
        let mut conversion =
            Conversion { writer, selection: self.selection, written: 0, errors: 0 };
        for path in &self.files {
            conversion.add_file(path, self.input).context("cannot write the output")?;
        }
        let Conversion { written, errors, selection, .. } = conversion;
        ensure!(errors == 0, "{written} converted, {errors} failed");
        selection.check()
    }
}

struct Conversion {
    writer: Writer<BufWriter<StdoutLock<'static>>>,
    selection: Selection,
    written: u64,
    errors: u64,
}

impl Conversion {
    fn add_file(&mut self, path: &Path, options: InputOptions) -> io::Result<()> {
        let mut reader = match options.open(path) {
            Ok(reader) => reader.peekable(),
            Err(error) => return self.report(error),
        };
        if reader.peek().is_none() {
            return self.report(format_args!("{}: found no game or position", input::name(path)));
        }
        // Whoever feeds a pipe may be waiting for each answer.
        let is_live = input::is_stdin(path) || !path.is_file();
        for found in reader {
            match found {
                _ if !self.selection.takes(&found) => {}
                Ok(record) => {
                    self.writer.write(&record)?;
                    self.written += 1;
                }
                Err(error) => self.report(error)?,
            }
            if is_live {
                self.writer.flush()?;
            }
        }
        self.writer.flush()
    }

    fn report(&mut self, error: impl Display) -> io::Result<()> {
        self.errors += 1;
        // On a terminal, the message then stands between the right games.
        self.writer.flush()?;
        // A closed stderr is no reason to stop converting.
        let _ = writeln!(io::stderr(), "error: {error}");
        Ok(())
    }
}
