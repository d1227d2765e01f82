//! What the trainer keeps on disk. A file appears whole or not at all, so a run can be killed at
//! any moment and resumed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use reversi_ai::network::Weights;
use reversi_core::kernel::Board;

/// A board and what it is worth to the mover.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sample([u8; Self::BYTES]);

impl Sample {
    /// The mover's and the opponent's discs, then hundredths of a disc, all little-endian.
    const BYTES: usize = 18;

    pub fn new(board: Board, discs: f64) -> Self {
        let mut bytes = [0; Self::BYTES];
        let both = u128::from(board.mover) | u128::from(board.opponent) << 64;
        bytes[..16].copy_from_slice(&both.to_le_bytes());
        bytes[16..].copy_from_slice(&((discs * 100.0).round() as i16).to_le_bytes());
        Self(bytes)
    }

    #[inline(always)]
    pub fn board(self) -> Board {
        let [both @ .., _, _] = self.0;
        let both = u128::from_le_bytes(both);
        Board { mover: both as u64, opponent: (both >> 64) as u64 }
    }

    #[inline(always)]
    pub fn discs(self) -> f32 {
        f32::from(i16::from_le_bytes([self.0[16], self.0[17]])) / 100.0
    }
}

pub fn write_samples(path: &Path, samples: &[Sample]) -> Result<()> {
    write_whole(path, &samples.iter().flat_map(|sample| sample.0).collect::<Vec<_>>())
}

pub fn read_samples(path: &Path) -> Result<Vec<Sample>> {
    let bytes = read(path)?;
    let (records, rest) = bytes.as_chunks();
    let samples: Vec<_> = records.iter().map(|&record| Sample(record)).collect();
    let sound = |sample: &Sample| sample.board().mover & sample.board().opponent == 0;
    ensure!(
        rest.is_empty() && samples.iter().all(sound),
        "{} is not a file of samples",
        path.display()
    );
    Ok(samples)
}

pub fn write_weights(path: &Path, weights: &Weights) -> Result<()> {
    write_whole(path, &weights.to_bytes())
}

pub fn read_weights(path: &Path) -> Result<Weights> {
    Weights::from_bytes(&read(path)?).with_context(|| format!("cannot use {}", path.display()))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
