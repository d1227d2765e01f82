//! Values that several commands print alike.

use reversi_ai::Score;
use serde_json::Value;

/// A whole number of discs if the score is exact.
pub fn score(score: Score) -> Value {
    score.margin().map_or_else(|| score.discs().into(), Value::from)
}
