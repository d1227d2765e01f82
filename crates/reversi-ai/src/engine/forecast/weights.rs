//! The forecaster's weights as they are stored: a tag with the version, the rows, and then each
//! stage's heads and curves, little-endian.

use std::array;

use reversi_core::kernel::{SHORT_UNITS, ShortRow};

use super::{LEADS, OUTPUTS, ROWS, STAGES};
use crate::engine::network::WeightsError;

const TAG: &[u8] = b"reversi forecast 1\n";

pub(super) static BUILT_IN: &[u8] = include_bytes!("weights.bin");

/// What turns the pooled views into outputs, for one number of empty squares.
#[derive(Debug, Clone, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Stage {
    /// For each output, a weight for each unit.
    pub heads: [[i16; SHORT_UNITS]; OUTPUTS],
    /// For each lead over the bound, what is added to each output.
    pub curves: [[i16; OUTPUTS]; LEADS],
}

/// Everything that training produces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weights {
    /// [`ROWS`] rows.
    pub rows: Vec<ShortRow>,
    /// By the number of empty squares.
    pub stages: Box<[Stage; STAGES]>,
}

/// The rows of a file, as they lie there, and the rest of it.
pub(super) fn split(
    bytes: &[u8],
) -> Result<(impl Iterator<Item = ShortRow>, Box<[Stage; STAGES]>), WeightsError> {
    let body = bytes.strip_prefix(TAG).and_then(|body| body.split_at_checked(ROWS * SHORT_UNITS));
    let (rows, rest) = body.ok_or(WeightsError::Malformed)?;
    if rest.len() != STAGES * OUTPUTS * (SHORT_UNITS + LEADS) * 2 {
        return Err(WeightsError::Malformed);
    }
    let mut words = rest.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word));
    let mut word = || words.next().unwrap_or_default();
    let stages = Box::new(array::from_fn(|_| Stage {
        heads: array::from_fn(|_| array::from_fn(|_| word())),
        curves: array::from_fn(|_| array::from_fn(|_| word())),
    }));
    Ok((rows.as_chunks().0.iter().map(|row| row.map(u8::cast_signed)), stages))
}

impl Weights {
    /// The weights that are compiled in.
    pub fn built_in() -> Result<Self, WeightsError> {
        Self::from_bytes(BUILT_IN)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        split(bytes).map(|(rows, stages)| Self { rows: rows.collect(), stages })
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = TAG.to_vec();
        bytes.extend(self.rows.as_flattened().iter().map(|weight| weight.cast_unsigned()));
        for stage in self.stages.iter() {
            let words = stage.heads.as_flattened().iter().chain(stage.curves.as_flattened());
            bytes.extend(words.flat_map(|word| word.to_le_bytes()));
        }
        bytes
    }
}
