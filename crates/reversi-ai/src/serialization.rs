//! The feature `serde`, where it cannot be derived. Whatever is read is checked.

use reversi_core::Move;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Estimate, Level};

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.discs().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Estimate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(Self::from_discs)
    }
}

/// A side's total loss is a score too, so a margin may be that of every move of a game.
pub(crate) fn margin<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    const MOST: u32 = 64 * 128;
    match i32::deserialize(deserializer)? {
        margin if margin.unsigned_abs() <= MOST => Ok(margin),
        margin => Err(D::Error::custom(format_args!("{margin} is too many discs"))),
    }
}

pub(crate) fn line<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Move>, D::Error> {
    let line = Some(Vec::deserialize(deserializer)?).filter(|line| !line.is_empty());
    line.ok_or_else(|| D::Error::invalid_length(0, &"a line of at least one move"))
}
