//! The weights as they are stored: a tag with the version, then each field of [`Weights`] and of its
//! [`Stages`] in order, little-endian. Only the trainer reads earlier versions.

use std::array;

use reversi_core::kernel::{Row, UNITS};

use super::{Correction, Deviations, ROWS, STAGES};

const TAG: &[u8; 8] = b"reversi3";

pub(super) static BUILT_IN: &[u8] = include_bytes!("weights.bin");

/// A head's sum is this many bits finer than a hundredth of a disc.
pub const HEAD_SHIFT: u32 = 16;

/// What turns the pooled views into a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Head {
    /// One for each unit of a row.
    pub weights: [i16; UNITS],
    /// Added to the weighted sum.
    pub bias: i32,
}

/// The weights that go by the number of empty squares.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stages {
    /// One for each.
    pub heads: [Head; STAGES],
    /// For each, by the depth of the search.
    pub deviations: [[Deviations; STAGES]; STAGES],
    /// Likewise.
    pub corrections: [[Correction; STAGES]; STAGES],
}

/// Everything that training produces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weights {
    /// [`ROWS`] rows.
    pub rows: Vec<Row>,
    /// The rest.
    pub stages: Box<Stages>,
}

/// Why weights cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The bytes are cut short, or are something else.
    #[error("not a whole weights file that this version of the engine knows")]
    Malformed,
    /// The system refused the memory to hold them.
    #[error("there is not enough memory for the weights")]
    OutOfMemory,
}

/// The rows of a file, as they lie there, and the rest of it.
pub(super) fn split(bytes: &[u8]) -> Result<(impl Iterator<Item = Row>, Stages), WeightsError> {
    let body = bytes.strip_prefix(TAG).and_then(|body| body.split_at_checked(ROWS * UNITS));
    let (rows, rest) = body.ok_or(WeightsError::Malformed)?;
    if rest.len() != STAGES * (2 * UNITS + 4) + STAGES * STAGES * 8 {
        return Err(WeightsError::Malformed);
    }
    let mut words = rest.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
    let mut word = || words.next().unwrap_or_default();
    let stages = Stages {
        heads: array::from_fn(|_| Head {
            weights: array::from_fn(|_| word() as i16),
            bias: i32::from(word()) | i32::from(word()) << 16,
        }),
        deviations: table(|| Deviations { from_evaluation: word(), from_probe: word() }),
        corrections: table(|| Correction { gain: word() as i16, offset: word() as i16 }),
    };
    Ok((rows.as_chunks().0.iter().map(|row| row.map(u8::cast_signed)), stages))
}

fn table<T>(mut next: impl FnMut() -> T) -> [[T; STAGES]; STAGES] {
    array::from_fn(|_| array::from_fn(|_| next()))
}

impl Weights {
    /// The weights that are compiled in.
    pub fn built_in() -> Result<Self, WeightsError> {
        Self::from_bytes(BUILT_IN)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        split(bytes).map(|(rows, stages)| Self { rows: rows.collect(), stages: Box::new(stages) })
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = TAG.to_vec();
        bytes.extend(self.rows.as_flattened().iter().map(|weight| weight.cast_unsigned()));
        for head in &self.stages.heads {
            bytes.extend(head.weights.iter().flat_map(|weight| weight.to_le_bytes()));
            bytes.extend(head.bias.to_le_bytes());
        }
        for pair in self.stages.deviations.as_flattened() {
            bytes.extend([pair.from_evaluation, pair.from_probe].map(u16::to_le_bytes).concat());
        }
        for correction in self.stages.corrections.as_flattened() {
            bytes.extend([correction.gain, correction.offset].map(i16::to_le_bytes).concat());
        }
        bytes
    }
}
