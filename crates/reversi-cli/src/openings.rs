//! `--openings`.

use std::path::Path;

use anyhow::ensure;
use reversi_core::Game;

use crate::input::{self, InputOptions};

/// Openings are held in memory, so a larger file is refused.
const MAX_OPENINGS: usize = 500_000;

/// Every opening in a file of any known format, or on stdin.
pub fn read(path: &Path, options: InputOptions) -> anyhow::Result<Vec<Game>> {
    let (records, source) = (options.open(path)?, input::name(path));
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
