//! `--save`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use reversi_ai::arena::{Fault, PlayedGame};
use reversi_core::Color;
use reversi_formats::{Format, Record, StatedResult, Writer};

use super::summary::Summary;

/// A file that only ever grows, by whole games.
#[derive(Debug)]
pub struct GameFile {
    path: PathBuf,
    writer: Writer<AllOrNothing>,
}

impl GameFile {
    /// The extension names the format; with any other, the games are transcripts.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let format = match path.extension().and_then(|extension| extension.to_str()) {
            Some("jsonl") => Some(Format::Json),
            extension => extension.and_then(|extension| extension.parse().ok()),
        };
        let file = AllOrNothing::append_to(path)
            .with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Self {
            path: path.into(),
            writer: Writer::new(file, format.unwrap_or(Format::Transcript)),
        })
    }

    pub fn append(&mut self, played: &PlayedGame, summary: &Summary) -> anyhow::Result<()> {
        let written = self.writer.write(&record(played, summary));
        // Not kept as a cause: a closed pipe here is no reason to end quietly.
        written.map_err(|error| anyhow::anyhow!("cannot save to {}: {error}", self.path.display()))
    }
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

/// Appends without buffering, and takes back a write that the disk had room for only part of.
#[derive(Debug)]
struct AllOrNothing {
    file: File,
    /// Goes before the next write, to keep it apart from what an earlier run or an editor left.
    separator: &'static [u8],
}

impl AllOrNothing {
    fn append_to(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).create(true).open(path)?;
        let has_content = file.metadata()?.len() > 0;
        let needs_line_break = has_content && !ends_with_line_break(path)?;
        Ok(Self { file, separator: if needs_line_break { b"\n" } else { b"" } })
    }
}

impl Write for AllOrNothing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.file.metadata()?.len();
        self.file.write_all(&[self.separator, bytes].concat()).inspect_err(|_| {
            let _ = self.file.set_len(length);
        })?;
        self.separator = b"";
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn ends_with_line_break(path: &Path) -> io::Result<bool> {
    let (mut file, mut last) = (File::open(path)?, [0]);
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last == *b"\n")
}
