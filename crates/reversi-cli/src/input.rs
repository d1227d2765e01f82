//! Where games and positions come from: a file, stdin or an argument.

use std::io;
use std::path::Path;

use anyhow::Context;
use reversi_formats::{ReadError, Reader, Record};

/// A game or position, or why one could not be read.
pub type Found = Result<Record, ReadError>;

pub type Records = Box<dyn Iterator<Item = Found> + Send>;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the source.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> Result<Records, ReadError> {
    Ok(if is_stdin(path) {
        Box::new(Reader::new(io::stdin()))
    } else {
        Box::new(Reader::open(path)?)
    })
}

/// The value of `--position`, or else the start.
pub fn position(text: Option<&str>) -> anyhow::Result<Record> {
    text.unwrap_or_default().parse().context("--position")
}

/// The records of `file`, or else the one of `--position`.
pub fn file_or_position(file: Option<&Path>, text: Option<&str>) -> anyhow::Result<Records> {
    Ok(match file {
        Some(path) => open(path)?,
        None => Box::new([Ok(position(text)?)].into_iter()),
    })
}
