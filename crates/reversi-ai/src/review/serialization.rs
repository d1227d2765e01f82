//! The feature `serde`.

use reversi_core::{Move, Position, Square};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ReviewedMove;
use crate::Score;

/// Binary formats know a field by its place, so they cannot gain one. There `Line` is `()`, which takes no
/// room, and the rest of the line follows the square in `best`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "ReviewedMove")]
struct Stored<Line: Default> {
    number: usize,
    position: Position,
    square: Square,
    score: Score,
    best: String,
    best_score: Score,
    #[serde(default)]
    best_line: Line,
}

impl<Line: Default> Stored<Line> {
    fn new(reviewed: &ReviewedMove, best: String, best_line: Line) -> Self {
        let &ReviewedMove { number, position, square, score, best_score, .. } = reviewed;
        Self { number, position, square, score, best, best_score, best_line }
    }

    fn restore<E: Error>(&self, given_line: &[Move]) -> Result<ReviewedMove, E> {
        let &Self { number, position, square, score, best_score, .. } = self;
        let moves = self.best.split(' ').map(str::parse).collect::<Result<Vec<Move>, _>>();
        let moves = moves.map_err(E::custom)?;
        let best = moves[0].square().ok_or_else(|| E::custom("the best move is a pass"))?;
        let best_line = if given_line.is_empty() { moves } else { given_line.to_vec() };
        Ok(ReviewedMove { number, position, square, score, best, best_score, best_line })
    }
}

impl Serialize for ReviewedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Stored::new(self, self.best.to_string(), self.best_line.clone()).serialize(serializer)
        } else {
            let names: Vec<_> = self.best_line.iter().map(Move::to_string).collect();
            Stored::new(self, names.join(" "), ()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for ReviewedMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let stored = Stored::<Vec<Move>>::deserialize(deserializer)?;
            stored.restore(&stored.best_line)
        } else {
            Stored::<()>::deserialize(deserializer)?.restore(&[])
        }
    }
}
