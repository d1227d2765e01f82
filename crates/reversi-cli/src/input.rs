//! Where games and positions come from: files, stdin or an argument.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use anyhow::{Context, anyhow, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use reversi_ai::Opening;
use reversi_formats::{Encoding, ErrorKind, Note, ReadError, Reader, Record};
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
    /// The records of a file or of stdin. The user is told of each choice that the reader has to make.
    pub fn open(self, path: &Path) -> anyhow::Result<Records> {
        check_is_no_output(path)?;
        Ok(if is_stdin(path) {
            with_notes(self.apply(Reader::new(io::stdin())), name(path))
        } else {
            with_notes(self.apply(Reader::open(path)?), name(path))
        })
    }

    /// The records of one file after another. A file that has none gives an error in their place.
    pub fn open_each(self, paths: &[PathBuf]) -> Records {
        let records_of = move |path: PathBuf| -> anyhow::Result<Records> {
            let mut records = self.open(&path)?.peekable();
            ensure!(records.peek().is_some(), "{}: found no game or position", name(&path));
            Ok(Box::new(records))
        };
        let failure = |error: anyhow::Error| -> Records {
            Box::new(iter::once(Err(io::Error::other(error.to_string()).into())))
        };
        let paths = Vec::from(paths);
        Box::new(paths.into_iter().flat_map(move |path| records_of(path).unwrap_or_else(failure)))
    }

    /// The same, for long work: a file that is missing is refused before any of it.
    pub fn open_all(self, paths: &[PathBuf]) -> anyhow::Result<Records> {
        for path in paths {
            check_is_no_output(path)?;
            if !is_stdin(path) {
                fs::metadata(path).with_context(|| name(path))?;
            }
        }
        Ok(self.open_each(paths))
    }

    /// The records of `files`, or else the one of `--position`.
    pub fn files_or_position(
        self,
        files: &[PathBuf],
        text: Option<&str>,
    ) -> anyhow::Result<Records> {
        if files.is_empty() {
            return Ok(Box::new(iter::once(Ok(position(text)?))));
        }
        self.open_all(files)
    }

    /// The records of the files without a word to the user, unless one is a pipe, which cannot be read twice.
    #[cfg(feature = "ui")]
    pub fn preview(self, paths: &[PathBuf]) -> Option<Records> {
        let files = are_stored(paths).then(|| Vec::from(paths))?;
        let readers = files.into_iter().filter_map(|path| Reader::open(path).ok());
        Some(Box::new(readers.flat_map(move |reader| self.apply(reader))))
    }

    fn apply<R: Read>(self, reader: Reader<R>) -> Reader<R> {
        self.encoding.into_iter().fold(reader, Reader::with_encoding)
    }
}

fn with_notes(mut reader: Reader<impl Read + Send + 'static>, source: String) -> Records {
    Box::new(iter::from_fn(move || {
        let found = reader.next();
        for choice in reader.take_notes() {
            let is_guess = matches!(choice, Note::GuessedEncoding(_));
            let advice = if is_guess { "; if names look wrong, give --encoding" } else { "" };
            note(format_args!("{source}: {choice}{advice}"));
        }
        found
    }))
}

/// Tells the user something. A closed stderr is no reason to stop.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {message}");
}

/// Whether none of them is a pipe.
pub fn are_stored(paths: &[PathBuf]) -> bool {
    paths.iter().all(|path| !is_stdin(path) && path.is_file())
}

fn check_is_no_output(path: &Path) -> anyhow::Result<()> {
    let is_output = is_same_file(path, Handle::stdout());
    ensure!(!is_output, "{}: it is the output as well, so it is not read", name(path));
    Ok(())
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

/// Reads the name of a file that is both read and written, which stdin cannot be.
pub fn stored_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new()
        .try_map(|path| if is_stdin(&path) { Err("this must be a file") } else { Ok(path) })
}

/// What messages call the source.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { path.display().to_string() }
}

/// The value of `--position`, which may be the name of an opening, or else the start.
pub fn position(text: Option<&str>) -> anyhow::Result<Record> {
    let text = text.unwrap_or_default();
    if let Some(opening) = Opening::named(text) {
        return Ok(opening.game().clone().into());
    }
    let record = text.parse::<Record>().map_err(|error| match error.kind() {
        ErrorKind::Unrecognized => anyhow!("--position: {error}, and no opening is called so"),
        _ => anyhow!("--position: {error}"),
    })?;
    record.doubts().iter().for_each(|doubt| note(format_args!("--position: {doubt}")));
    Ok(record)
}
