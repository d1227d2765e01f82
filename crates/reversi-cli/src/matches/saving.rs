//! `--save`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use reversi_ai::arena::{Fault, PlayedGame};
use reversi_core::Color;
use reversi_formats::{Format, Reader, Record, StatedResult, Writer};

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
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format = match extension.as_str() {
            "ggf" => Format::Ggf,
            "sgf" => Format::Sgf,
            "pgn" => Format::Pgn,
            "json" | "jsonl" => Format::Json,
            _ => Format::Transcript,
        };
        let file = AllOrNothing::append_to(path)
            .with_context(|| format!("cannot open {}", path.display()))?;
        ensure!(
            !path.is_file() || would_read_back(path, format)?,
            "cannot save to {}: after what it holds, new games could not be read back",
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

/// Appends without buffering, and takes back a write that the disk had room for only part of.
#[derive(Debug)]
struct AllOrNothing {
    path: PathBuf,
    file: File,
    /// Goes before the next write, to keep it apart from what an earlier run or an editor left.
    separator: &'static [u8],
}

impl AllOrNothing {
    fn append_to(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).create(true).open(path)?;
        let has_content = file.metadata()?.len() > 0;
        let needs_line_break = has_content && !ends_with_line_break(path)?;
        Ok(Self { path: path.into(), file, separator: if needs_line_break { b"\n" } else { b"" } })
    }
}

impl Write for AllOrNothing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.file.metadata()?.len();
        self.file.write_all(&[self.separator, bytes].concat()).inspect_err(|_| {
            // On Windows, a handle that appends cannot truncate.
            let _ =
                File::options().write(true).open(&self.path).and_then(|file| file.set_len(length));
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
