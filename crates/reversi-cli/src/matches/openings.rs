//! `--openings`.

use std::io;
use std::path::Path;

use anyhow::ensure;
use reversi_core::Game;
use reversi_formats::{ReadError, Reader, Record};

/// Openings are held in memory, so a larger file is refused.
const MAX_OPENINGS: usize = 500_000;

/// Every opening in a file of any known format, or on stdin.
pub fn read(path: &Path) -> anyhow::Result<Vec<Game>> {
    if path == Path::new("-") {
        collect(Reader::new(io::stdin()), "stdin")
    } else {
        collect(Reader::open(path)?, &path.display().to_string())
    }
}

fn collect(
    records: impl Iterator<Item = Result<Record, ReadError>>,
    source: &str,
) -> anyhow::Result<Vec<Game>> {
    let mut openings = Vec::new();
    for (record, number) in records.zip(1..) {
        let opening = record?.into_game();
        ensure!(
            opening.position().outcome().is_none(),
            "{source}: opening {number} is a finished game"
        );
        ensure!(number <= MAX_OPENINGS, "{source}: more than {MAX_OPENINGS} openings");
        openings.push(opening);
    }
    ensure!(!openings.is_empty(), "{source}: no openings");
    Ok(openings)
}
