//! What the trainer keeps on disk. A file appears whole or not at all, so a run can be killed at
//! any moment and resumed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use reversi_ai::network::{Weights, WeightsError};
use reversi_formats::{Reader, Record, WholeFile};

pub fn write_weights(path: &Path, weights: &Weights) -> Result<()> {
    write_whole(path, &weights.to_bytes())
}

/// Reads either kind of weights.
pub fn read_with<T>(path: &Path, from_bytes: fn(&[u8]) -> Result<T, WeightsError>) -> Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    from_bytes(&bytes).with_context(|| format!("cannot use {}", path.display()))
}

/// What `pick` finds in the records of a file. Each choice that the reader had to make is noted.
pub fn read_records<T>(path: &Path, pick: impl Fn(&Record) -> Option<T>) -> Result<Vec<T>> {
    let cannot_use = || format!("cannot use {}", path.display());
    let (mut reader, mut picked) = (Reader::open(path).with_context(cannot_use)?, Vec::new());
    while let Some(record) = reader.next() {
        picked.extend(pick(&record.with_context(cannot_use)?));
        for note in reader.take_notes() {
            eprintln!("note: {}: {note}", path.display());
        }
    }
    Ok(picked)
}

/// Replaces no file but one of the same kind.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let kind = Kind::ALL.into_iter().find(|kind| kind.is_one()(bytes)).unwrap_or(Kind::Samples);
    kind.at(path).write(bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Fails now if `path` could not be written after hours of work.
pub fn check_writable(path: &Path, kind: Kind) -> Result<()> {
    kind.at(path).check().with_context(|| format!("cannot write {}", path.display()))
}

/// What the trainer writes.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Weights,
    Forecasts,
    Proofs,
    Samples,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Weights, Self::Forecasts, Self::Proofs, Self::Samples];

    fn at(self, path: &Path) -> WholeFile {
        let name = match self {
            Self::Weights => "a file of weights",
            Self::Forecasts => "a file of the forecaster's weights",
            Self::Proofs => "a file of proofs",
            Self::Samples => "a file of samples",
        };
        WholeFile::new(path).replacing_only(name, self.is_one())
    }

    /// Tells by the first bytes, in any version.
    fn is_one(self) -> fn(&[u8]) -> bool {
        match self {
            Self::Weights => |first| {
                first
                    .strip_prefix(b"reversi")
                    .and_then(<[u8]>::first)
                    .is_some_and(u8::is_ascii_digit)
            },
            Self::Forecasts => |first| first.starts_with(b"reversi forecast "),
            Self::Proofs => |first| first.starts_with(b"reversi proofs "),
            Self::Samples => are_samples,
        }
    }
}

/// Samples have no tag, but in anything else the two sides' discs soon share a square.
fn are_samples(first: &[u8]) -> bool {
    let (samples, _) = first.as_chunks::<18>();
    let is_board = |sample: &[u8; 18]| (0..8).all(|rank| sample[rank] & sample[8 + rank] == 0);
    !samples.is_empty() && samples.iter().all(is_board)
}
