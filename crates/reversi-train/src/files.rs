//! What the trainer keeps on disk. A file appears whole or not at all, so a run can be killed at
//! any moment and resumed.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use reversi_ai::network::{Weights, WeightsError};
use reversi_core::Position;
use reversi_formats::{ReadError, Reader};
use tempfile::NamedTempFile;

pub fn write_weights(path: &Path, weights: &Weights) -> Result<()> {
    write_whole(path, &weights.to_bytes())
}

/// Reads either kind of weights.
pub fn read_with<T>(path: &Path, from_bytes: fn(&[u8]) -> Result<T, WeightsError>) -> Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    from_bytes(&bytes).with_context(|| format!("cannot use {}", path.display()))
}

pub fn read_positions(path: &Path) -> Result<Vec<Position>> {
    let read = || Reader::open(path)?.map(|record| Ok(record?.game().position())).collect();
    let positions: Result<_, ReadError> = read();
    positions.with_context(|| format!("cannot use {}", path.display()))
}

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut file = beside(path)?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Fails now if `path` could not be written after hours of work.
pub fn check_writable(path: &Path) -> Result<()> {
    beside(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// Opened as any other file is, so that it gets the usual permissions.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
}
