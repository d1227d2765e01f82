//! The weights as they are stored: a tag with the version, then each field of [`Weights`] in order,
//! little-endian.

use std::array;

use reversi_core::kernel::{Row, UNITS};

use super::STAGES;
use super::selection::{FIRST_ACCESS_ROW, ROWS};

const TAG: &[u8; 8] = b"reversi2";

/// Version 1 has half the units, no rows for access, and no field for its linear activation.
const FIRST_TAG: &[u8; 8] = b"reversi1";
const FIRST_UNITS: usize = UNITS / 2;

static BUILT_IN: &[u8] = include_bytes!("weights.bin");

/// What becomes of a positive unit before it is weighed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activation {
    /// It stays as it is, as in version 1.
    Linear = 1,
    /// It is squared, which lets the rows of a view act on each other.
    Squared = 2,
}

impl Activation {
    /// A unit is multiplied by itself or by this, whichever is less.
    #[inline(always)]
    pub fn knee(self) -> i8 {
        match self {
            Self::Linear => 1,
            Self::Squared => i8::MAX,
        }
    }

    /// A head's sum is this many bits finer than a hundredth of a disc.
    #[inline(always)]
    pub fn shift(self) -> u32 {
        match self {
            Self::Linear => 10,
            Self::Squared => 16,
        }
    }
}

/// What turns the pooled views into a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Head {
    /// One for each unit of a row.
    pub weights: [i16; UNITS],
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
    /// Stored as one byte.
    pub activation: Activation,
    /// [`ROWS`] rows.
    pub rows: Vec<Row>,
    /// By the number of empty squares.
    pub heads: [Head; STAGES],
    /// By the number of empty squares, then by depth.
    pub deviations: Vec<[Deviations; STAGES]>,
}

/// The bytes are not weights for this network.
#[derive(Debug, thiserror::Error)]
#[error("not a whole weights file of this or an earlier version of the engine")]
pub struct WeightsError;

impl Weights {
    /// The weights that are compiled in.
    pub fn built_in() -> Result<Self, WeightsError> {
        Self::from_bytes(BUILT_IN)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this version or the first.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        match bytes.split_first_chunk() {
            Some((TAG, [1, body @ ..])) => Self::read::<UNITS>(Activation::Linear, ROWS, body),
            Some((TAG, [2, body @ ..])) => Self::read::<UNITS>(Activation::Squared, ROWS, body),
            Some((FIRST_TAG, body)) => {
                Self::read::<FIRST_UNITS>(Activation::Linear, FIRST_ACCESS_ROW, body)
            }
            _ => Err(WeightsError),
        }
    }

    /// What is not stored changes no value: further rows are zero, and further units have no weight
    /// in the heads. Those units repeat the stored ones, since units of zero could never learn.
    fn read<const STORED_UNITS: usize>(
        activation: Activation,
        stored_rows: usize,
        body: &[u8],
    ) -> Result<Self, WeightsError> {
        let (rows, rest) = body.split_at_checked(stored_rows * STORED_UNITS).ok_or(WeightsError)?;
        if rest.len() != STAGES * (2 * STORED_UNITS + 4) + STAGES * STAGES * 4 {
            return Err(WeightsError);
        }
        let widen = |row: &[u8; STORED_UNITS]| {
            array::from_fn(|unit| row[unit % STORED_UNITS].cast_signed())
        };
        let mut rows: Vec<Row> = rows.as_chunks().0.iter().map(widen).collect();
        rows.resize(ROWS, [0; UNITS]);

        let mut words = rest.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
        let mut word = || words.next().unwrap_or_default();
        let heads = array::from_fn(|_| Head {
            weights: array::from_fn(|unit| if unit < STORED_UNITS { word() as i16 } else { 0 }),
            bias: i32::from(word()) | i32::from(word()) << 16,
        });
        let mut pair = || Deviations { from_evaluation: word(), from_probe: word() };
        let deviations = (0..STAGES).map(|_| array::from_fn(|_| pair())).collect();
        Ok(Self { activation, rows, heads, deviations })
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = TAG.to_vec();
        bytes.push(self.activation as u8);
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
