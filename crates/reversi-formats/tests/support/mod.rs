//! Short ways to read a text and to find the samples.

#![allow(dead_code, reason = "each test file uses a part")]

use std::path::{Path, PathBuf};

use reversi_formats::{ReadError, Reader, Record};

pub const START: &str = "---------------------------OX------XO---------------------------";

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// A file in the manner of another program or of a Windows editor.
pub fn foreign(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/foreign").join(name)
}

pub fn open(name: &str) -> Vec<Record> {
    Reader::open(sample(name)).unwrap().map(Result::unwrap).collect()
}

pub fn read(input: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(input.as_ref()).collect()
}

/// Each game as a transcript, and each error as its message.
pub fn summary(input: impl AsRef<[u8]>) -> Vec<String> {
    read(input).iter().map(summarize).collect()
}

pub fn summarize(found: &Result<Record, ReadError>) -> String {
    match found {
        Ok(record) => record.game().to_string(),
        Err(error) => error.to_string(),
    }
}

pub fn parse(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn refusal(text: &str) -> String {
    text.parse::<Record>().expect_err(text).to_string()
}
