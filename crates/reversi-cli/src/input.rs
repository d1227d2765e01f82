//! Where games and positions come from: a file, stdin or an argument.

use std::io::{self, Read, Write};
use std::iter;
use std::path::Path;

use anyhow::{Context, ensure};
use reversi_formats::{Encoding, ReadError, Reader, Record};
use same_file::Handle;

/// A game or position, or why one could not be read.
pub type Found = Result<Record, ReadError>;

pub type Records = Box<dyn Iterator<Item = Found> + Send>;

/// How files are read.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct InputOptions {
    /// The encoding of the input, such as shift_jis or windows-1252 [default: UTF-8, or else a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl InputOptions {
    /// The records of a file or of stdin. If the encoding has to be guessed, the user is told.
    pub fn open(self, path: &Path) -> anyhow::Result<Records> {
        let source = name(path);
        ensure!(
            !is_same_file(path, Handle::stdout()),
            "{source}: it is the output as well, so it is not read"
        );
        Ok(if is_stdin(path) {
            noting_guess(self.apply(Reader::new(io::stdin())), source)
        } else {
            noting_guess(self.apply(Reader::open(path)?), source)
        })
    }

    /// The number of records in a file that `takes`, bad ones included.
    #[cfg(feature = "ui")]
    pub fn count(self, path: &Path, takes: impl FnMut(&Found) -> bool) -> Result<usize, ReadError> {
        Ok(self.apply(Reader::open(path)?).filter(takes).count())
    }

    /// The records of `file`, or else the one of `--position`.
    pub fn file_or_position(
        self,
        file: Option<&Path>,
        text: Option<&str>,
    ) -> anyhow::Result<Records> {
        Ok(match file {
            Some(path) => self.open(path)?,
            None => Box::new([Ok(position(text)?)].into_iter()),
        })
    }

    fn apply<R: Read>(self, reader: Reader<R>) -> Reader<R> {
        self.encoding.into_iter().fold(reader, Reader::with_encoding)
    }
}

fn noting_guess(mut reader: Reader<impl Read + Send + 'static>, source: String) -> Records {
    Box::new(iter::from_fn(move || {
        let earlier = reader.guessed_encoding();
        let found = reader.next();
        if let (None, Some(guess)) = (earlier, reader.guessed_encoding()) {
            let advice = "if names look wrong, give --encoding";
            let _ = writeln!(io::stderr(), "note: {source}: taken to be in {guess}; {advice}");
        }
        found
    }))
}

/// Whether `input` is a stored file, and the same one as `other`.
pub fn is_same_file(input: &Path, other: io::Result<Handle>) -> bool {
    let is_stored =
        |handle: &Handle| handle.as_file().metadata().is_ok_and(|about| about.is_file());
    let Some(other) = other.ok().filter(is_stored) else { return false };
    if is_stdin(input) {
        Handle::stdin().is_ok_and(|input| input == other)
    } else {
        // Opening a pipe would disturb it.
        input.is_file() && Handle::from_path(input).is_ok_and(|input| input == other)
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the source.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { path.display().to_string() }
}

/// The value of `--position`, or else the start.
pub fn position(text: Option<&str>) -> anyhow::Result<Record> {
    text.unwrap_or_default().parse().context("--position")
}
