//! The weights as they are stored: a tag, then each field of [`Weights`] in order, little-endian.

use super::{ROWS, Row, STAGES, WIDTH};

const TAG: &[u8; 8] = b"reversi1";

static BUILT_IN: &[u8] = include_bytes!("weights.bin");

/// What turns the pooled views into a value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Head {
    /// One for each unit of a row.
    pub weights: [i16; WIDTH],
    /// Added to the weighted sum.
    pub bias: i32,
}

/// How far the result of a search tends to lie from cheaper predictions of it: standard deviations,
/// in hundredths of a disc.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Deviations {
    /// From the evaluation of the position itself.
    pub from_evaluation: u16,
    /// From a search to [`probe_depth`](super::probe_depth).
    pub from_probe: u16,
}

/// Everything that training produces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weights {
    /// [`ROWS`] rows.
    pub rows: Vec<Row>,
    /// By the number of empty squares.
    pub heads: [Head; STAGES],
    /// By the number of empty squares, then by depth.
    pub deviations: Vec<[Deviations; STAGES]>,
}

/// The bytes are not weights for this network.
#[derive(Debug, thiserror::Error)]
#[error("not a weights file of this version of the engine")]
pub struct WeightsError;

impl Weights {
    const LENGTH: usize = TAG.len() + ROWS * WIDTH + STAGES * (2 * WIDTH + 4) + STAGES * STAGES * 4;

    /// The weights that are compiled in.
    pub fn built_in() -> Result<Self, WeightsError> {
        Self::from_bytes(BUILT_IN)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let body = bytes.strip_prefix(TAG).filter(|_| bytes.len() == Self::LENGTH);
        let (rows, rest) = body.ok_or(WeightsError)?.split_at(ROWS * WIDTH);
        let rows = rows.as_chunks().0.iter().map(|row: &[u8; WIDTH]| row.map(u8::cast_signed));

        let mut words = rest.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
        let mut word = || words.next().unwrap_or_default();
        let heads = std::array::from_fn(|_| Head {
            weights: std::array::from_fn(|_| word().cast_signed()),
            bias: i32::from(word()) | i32::from(word()) << 16,
        });
        let mut pair = || Deviations { from_evaluation: word(), from_probe: word() };
        let deviations = (0..STAGES).map(|_| std::array::from_fn(|_| pair())).collect();
        Ok(Self { rows: rows.collect(), heads, deviations })
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = TAG.to_vec();
        bytes.extend(self.rows.as_flattened().iter().map(|weight| weight.cast_unsigned()));
        for head in &self.heads {
            bytes.extend(head.weights.iter().flat_map(|weight| weight.to_le_bytes()));
            bytes.extend(head.bias.to_le_bytes());
        }
        for pair in self.deviations.as_flattened() {
            bytes.extend(pair.from_evaluation.to_le_bytes());
            bytes.extend(pair.from_probe.to_le_bytes());
        }
        bytes
    }
}
