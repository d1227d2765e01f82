//! Labelled positions, and files of them. Files are read in blocks, so they need not fit in memory.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use reversi_core::kernel::Board;

use crate::files::write_whole;

/// The most samples in a block.
const BLOCK: u64 = 1 << 16;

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

pub fn write(path: &Path, samples: &[Sample]) -> Result<()> {
    write_whole(path, &samples.iter().flat_map(|sample| sample.0).collect::<Vec<_>>())
}

/// A run of samples in a file.
#[derive(Debug, Clone)]
pub struct Block<'a> {
    path: &'a Path,
    samples: Range<u64>,
}

impl<'a> Block<'a> {
    /// The blocks of the `part` of each file, which is chosen from its number of samples.
    pub fn all(files: &'a [PathBuf], part: impl Fn(u64) -> Range<u64>) -> Result<Vec<Self>> {
        let mut blocks = Vec::new();
        for path in files {
            let metadata = fs::metadata(path).with_context(|| cannot_read(path))?;
            ensure!(
                metadata.is_file() && metadata.len().is_multiple_of(Sample::BYTES as u64),
                "{} is not a file of whole samples, which have {} bytes each",
                path.display(),
                Sample::BYTES
            );
            let Range { start, end } = part(metadata.len() / Sample::BYTES as u64);
            let block = |first| Self { path, samples: first..end.min(first + BLOCK) };
            blocks.extend((start..end).step_by(BLOCK as usize).map(block));
        }
        Ok(blocks)
    }

    pub fn len(&self) -> u64 {
        self.samples.end - self.samples.start
    }

    /// Adds the block's samples to `samples`.
    pub fn read_into(&self, samples: &mut Vec<Sample>) -> Result<()> {
        let bytes = self.bytes().with_context(|| cannot_read(self.path))?;
        for (number, &record) in (self.samples.start + 1..).zip(bytes.as_chunks().0) {
            let board = Sample(record).board();
            if board.mover & board.opponent != 0 {
                bail!("{}: sample {number} has two discs on one square", self.path.display());
            }
            samples.push(Sample(record));
        }
        Ok(())
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path)?;
        file.seek(SeekFrom::Start(self.samples.start * Sample::BYTES as u64))?;
        let mut bytes = vec![0; self.len() as usize * Sample::BYTES];
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
