//! A proof as text: a line with the version, and a line for each record.

use std::io::{BufRead, BufReader, Read};

use super::ProofError;
use super::contents::Contents;
use super::record::Record;

pub(super) const HEADER: &str = "reversi proof 1";
const NAME: &str = "reversi proof ";

/// Another kind of file is refused after so many bytes.
const LONGEST_HEADER: u64 = 64;

/// How much of a text was read.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Extent {
    /// Up to any torn last line.
    pub(super) bytes: u64,
    pub(super) lacks_line_break: bool,
}

impl Extent {
    fn take_in(&mut self, line: &[u8]) {
        *self = Self { bytes: self.bytes + line.len() as u64, lacks_line_break: !is_whole(line) };
    }
}

pub(super) fn lines(records: &[Record]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

pub(super) fn read(source: impl Read) -> Result<(Contents, Extent), ProofError> {
    let (mut source, mut line) = (BufReader::new(source), Vec::new());
    let (mut contents, mut extent) = (Contents::default(), Extent::default());
    source.by_ref().take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
    if HEADER.as_bytes().starts_with(&line) {
        return Ok((contents, extent));
    }
    check_header(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim())?;
    extent.take_in(&line);

    for number in 2.. {
        line.clear();
        source.read_until(b'\n', &mut line)?;
        match str::from_utf8(&line).ok().and_then(Record::read) {
            Some(record) => drop(contents.add(record)?),
            // The end of the file, or a write that was cut short.
            None if !is_whole(&line) => break,
            None if line.trim_ascii().is_empty() => {}
            None => return Err(ProofError::Damaged(number)),
        }
        extent.take_in(&line);
    }
    Ok((contents, extent))
}

fn check_header(line: &str) -> Result<(), ProofError> {
    match line.strip_prefix(NAME).map(str::parse::<u32>) {
        _ if line == HEADER => Ok(()),
        Some(Ok(2..)) => Err(ProofError::LaterVersion),
        Some(_) => Err(ProofError::Damaged(1)),
        None => Err(ProofError::Foreign),
    }
}

fn is_whole(line: &[u8]) -> bool {
    line.ends_with(b"\n")
}
