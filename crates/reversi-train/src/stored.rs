//! Weights files of every version. The engine reads only the latest.
//!
//! Version 2 has no corrections, and a byte that says whether its units are linear or squared. Version
//! 1 has half as many units, all linear, and no rows for access.

use std::array;

use anyhow::{Result, ensure};
use reversi_ai::network::{
    Correction, Deviations, FIRST_ACCESS_ROW, Head, ROWS, STAGES, Stages, Weights, WeightsError,
};
use reversi_core::kernel::{Row, UNITS};

use crate::model::UNTRAINED_HEAD;

/// What a weights file holds.
pub struct Stored {
    /// If its units are linear, these have untrained heads, from which a fit begins.
    pub weights: Weights,
    /// The heads for linear units. Only the trainer's own search can use them.
    pub linear_heads: Option<Box<[Head; STAGES]>>,
}

impl From<Weights> for Stored {
    fn from(weights: Weights) -> Self {
        Self { weights, linear_heads: None }
    }
}

impl Stored {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        match bytes.split_first_chunk() {
            Some((b"reversi1", body)) => {
                read_earlier::<{ UNITS / 2 }>(FIRST_ACCESS_ROW, body).map(Self::linear)
            }
            Some((b"reversi2", [1, body @ ..])) => {
                read_earlier::<UNITS>(ROWS, body).map(Self::linear)
            }
            Some((b"reversi2", [2, body @ ..])) => {
                read_earlier::<UNITS>(ROWS, body).map(Self::from)
            }
            _ => Weights::from_bytes(bytes).map(Self::from),
        }
    }

    fn linear(mut weights: Weights) -> Self {
        let heads = std::mem::replace(&mut weights.stages.heads, [UNTRAINED_HEAD; STAGES]);
        Self { weights, linear_heads: Some(Box::new(heads)) }
    }

    /// The weights, for a step that needs the engine to run them.
    pub fn for_engine(self) -> Result<Weights> {
        ensure!(
            self.linear_heads.is_none(),
            "these weights have linear units, and the engine runs squared ones: \
             `play` games with them, and `fit` them to those games first"
        );
        Ok(self.weights)
    }
}

/// What is not stored changes no value: further rows are zero, and further units have no weight in the
/// heads. Those units repeat the stored ones, since units of zero could never learn.
fn read_earlier<const STORED_UNITS: usize>(
    stored_rows: usize,
    body: &[u8],
) -> Result<Weights, WeightsError> {
    let (rows, rest) =
        body.split_at_checked(stored_rows * STORED_UNITS).ok_or(WeightsError::Malformed)?;
    if rest.len() != STAGES * (2 * STORED_UNITS + 4) + STAGES * STAGES * 4 {
        return Err(WeightsError::Malformed);
    }
    let widen =
        |row: &[u8; STORED_UNITS]| array::from_fn(|unit| row[unit % STORED_UNITS].cast_signed());
    let mut rows: Vec<Row> = rows.as_chunks().0.iter().map(widen).collect();
    rows.resize(ROWS, [0; UNITS]);

    let mut words = rest.as_chunks().0.iter().map(|&word| u16::from_le_bytes(word));
    let mut word = || words.next().unwrap_or_default();
    let heads = array::from_fn(|_| Head {
        weights: array::from_fn(|unit| if unit < STORED_UNITS { word() as i16 } else { 0 }),
        bias: i32::from(word()) | i32::from(word()) << 16,
    });
    let mut pair = || Deviations { from_evaluation: word(), from_probe: word() };
    let deviations = array::from_fn(|_| array::from_fn(|_| pair()));
    let corrections = [[Correction::default(); STAGES]; STAGES];
    Ok(Weights { rows, stages: Box::new(Stages { heads, deviations, corrections }) })
}
