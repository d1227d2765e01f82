//! `--save`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use reversi_ai::arena::{Fault, PlayedGame};
use reversi_core::Color;
use reversi_formats::{Format, Reader, Record, StatedResult, Writer};

use super::appending::AllOrNothing;
use super::summary::Summary;

/// A file that only ever grows, by whole games.
#[derive(Debug)]
pub struct GameFile {
    path: PathBuf,
    writer: Writer<AllOrNothing>,
}

impl GameFile {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let format = Format::for_path(path);
        let file = AllOrNothing::append_to(path)
            .with_context(|| format!("cannot open {}", path.display()))?;
        ensure!(
            !path.is_file() || would_read_back(path, format)?,
            "cannot save to {}: after what it holds, new games could not be read back",
            path.display()
        );
        ensure!(
            !path.is_file() || holds_games_or_nothing(path)?,
            "cannot save to {}: it is not a file of games, so it is left as it is",
            path.display()
        );
        Ok(Self { path: path.into(), writer: Writer::new(file, format) })
    }

    pub fn append(&mut self, played: &PlayedGame, summary: &Summary) -> anyhow::Result<()> {
        let written = self.writer.write(&record(played, summary));
        // Not kept as a cause: a closed pipe here is no reason to end quietly.
        written.map_err(|error| anyhow::anyhow!("cannot save to {}: {error}", self.path.display()))
    }
}

fn holds_games_or_nothing(path: &Path) -> anyhow::Result<bool> {
    let mut found = Reader::open(path)?.peekable();
    Ok(found.peek().is_none() || found.any(|record| record.is_ok()))
}

/// Whether a game added to the file would be found there. In WTHOR, CSV or UTF-16 it would not.
fn would_read_back(path: &Path, format: Format) -> anyhow::Result<bool> {
    let trial: Record = "f5f4c3f6g4b2e6h4e3d6f3f2e2e1".parse()?;
    let added = format!("\n{}\n", trial.to_text(format));
    let last = Reader::new(File::open(path)?.chain(added.as_bytes())).last();
    Ok(matches!(last, Some(Ok(found)) if found.game() == trial.game()))
}

fn record(played: &PlayedGame, summary: &Summary) -> Record {
    let mut record = Record::new(played.game().clone());
    for color in Color::ALL {
        record = record.with_player(color, summary.name(played.side(color)));
        if let Some(forfeit) =
            played.forfeit().filter(|forfeit| forfeit.side() != played.side(color))
        {
            record = record.with_stated_result(match forfeit.fault() {
                Fault::OutOfTime => StatedResult::WinOnTime(color),
                _ => StatedResult::WinByResignation(color),
            });
        }
    }
    record
}
