//! What the commands share in printing JSON.

use reversi_ai::Score;
use serde::Serialize;
use serde_json::Number;

/// One object, on one line.
pub fn line(row: &impl Serialize) -> String {
    serde_json::to_string(row).expect("the keys are strings")
}

/// A whole number of discs if the score is proven.
pub fn score(score: Score) -> Number {
    let estimate = || Number::from_f64(score.discs()).expect("estimates are finite");
    if score.is_exact() { Number::from(score.discs() as i32) } else { estimate() }
}
