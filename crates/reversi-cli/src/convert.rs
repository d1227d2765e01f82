//! `reversi convert`.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use reversi_formats::{Format, Pick, ReadError, Writer};

use crate::input::{self, InputOptions};
use crate::selection::{self, SelectionOptions};

/// Rewrite games and positions in another format
///
/// The format of each file is told from its content: transcripts, score sheets, board strings,
/// diagrams, OBF, GGF, SGF, PGN, WTHOR, and the JSON and CSV exports of playing sites. A bad game
/// is reported and the others are still written; the exit status is then 1. What the new format
/// cannot hold is named on stderr.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi convert game.sgf --to transcript
  reversi convert WTH_*.wtb --to pgn > tournaments.pgn
  reversi convert WTH_2023.wtb --player tastet --game 2 --to transcript
  reversi convert WTH_*.wtb --position tiger --year 2020- --to sgf
  reversi convert WTH_2023.wtb --game 1-100 --empties 20 --to obf
  echo 'F5 D6 C3' | reversi convert - --to board")]
pub struct Arguments {
    /// The files to read; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The format to write; board is the last position of each game, and obf that with its answers
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser(Format::ALL))]
    to: Format,

    /// Cut each game where so many squares are empty, and leave out those that never get there
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=64))]
    empties: Option<u32>,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    selection: SelectionOptions,

    /// Only the games that reach this board string, transcript or named opening, under any symmetry and move order
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
}

pub fn note_left_out(format: Format, writer: &Writer<impl Write>) {
    if !writer.left_out().is_empty() {
        input::note(format_args!("left out, as {format} cannot hold them: {}", writer.left_out()));
    }
}

pub fn format_parser(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    let names = formats.iter().map(|format| format.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let mut wanted = self.selection.selection();
        if self.position.is_some() {
            wanted = wanted.reaching(input::position(self.position.as_deref())?.position());
        }
        let mut picks = wanted.pick(self.input.open_each(&self.files));
        let mut writer = Writer::new(BufWriter::new(io::stdout().lock()), self.to);
        let Counts { written, too_short, errors } =
            self.write(&mut picks, &mut writer).context("cannot write the output")?;

        note_left_out(self.to, &writer);
        if let (Some(empties), 1..) = (self.empties, too_short) {
            input::note(format_args!(
                "{too_short} of the games never had {empties} empty squares, and are left out"
            ));
        }
        let finished = selection::finish(&picks);
        ensure!(errors == 0, "{written} converted, {errors} failed");
        finished
    }

    fn write(
        &self,
        picks: impl Iterator<Item = Result<Pick, ReadError>>,
        writer: &mut Writer<impl Write>,
    ) -> io::Result<Counts> {
        // Whoever feeds a pipe may be waiting for each answer.
        let is_live = !input::are_stored(&self.files);
        let mut counts = Counts::default();
        for found in picks {
            let failure = match found {
                Ok(pick) => self.write_one(pick, writer, &mut counts)?,
                Err(error) => Some(error.to_string()),
            };
            // On a terminal, a message then stands between the right games.
            if is_live || failure.is_some() {
                writer.flush()?;
            }
            if let Some(failure) = failure {
                counts.errors += 1;
                // A closed stderr is no reason to stop converting.
                let _ = writeln!(io::stderr(), "error: {failure}");
            }
        }
        writer.flush().map(|()| counts)
    }

    /// Returns why the format cannot hold the game, if it cannot.
    fn write_one(
        &self,
        pick: Pick,
        writer: &mut Writer<impl Write>,
        counts: &mut Counts,
    ) -> io::Result<Option<String>> {
        let (number, record) = (pick.number(), pick.into_record());
        let record = match self.empties {
            Some(empties) => record.cut_at(empties),
            None => Some(record),
        };
        match record.map(|record| writer.write(&record)) {
            None => counts.too_short += 1,
            Some(Ok(())) => counts.written += 1,
            Some(Err(error)) if error.kind() == ErrorKind::InvalidData => {
                return Ok(Some(format!("game {number}: {error}")));
            }
            Some(Err(error)) => return Err(error),
        }
        Ok(None)
    }
}

#[derive(Default)]
struct Counts {
    written: u64,
    too_short: u64,
    errors: u64,
}
