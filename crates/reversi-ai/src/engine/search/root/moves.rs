//! A first move, and what is known of it.

use super::Request;
use crate::engine::network::Network;
use crate::engine::node::Candidate;
use crate::engine::reach::{Confidence, Reach};
use crate::engine::search::principal::Line;
use crate::engine::value::Value;
use crate::{Score, Variation};

/// A first move with the latest value found for it.
pub(super) struct RootMove {
    pub(super) candidate: Candidate,
    pub(super) value: Value,
    pub(super) reach: Reach,
    /// The replies, last first.
    pub(super) line: Line,
    /// Whether the value is proven, and the line runs to the end of the game.
    pub(super) exact: bool,
}

impl RootMove {
    /// A move whose value is not proven, and which has no line yet.
    pub(super) fn new(candidate: Candidate, value: Value, reach: Reach) -> Self {
        Self { candidate, value, reach, line: Line::new(), exact: false }
    }

    pub(super) fn variation(&self, request: &Request, network: &Network) -> Variation {
        let empties = request.board.empties();
        let replies = self.line.iter().rev().copied();
        let line = [self.candidate.square.into()].into_iter().chain(replies).collect();
        if self.exact {
            let score = request.goal.score(self.value.in_steps_of(Value::DISC));
            Variation { line, score, depth: empties, confidence: Confidence::CERTAIN.percent() }
        } else {
            Variation {
                line,
                score: Score::Estimate(network.corrected(self.value, empties, self.reach.depth)),
                depth: self.reach.depth,
                confidence: self.reach.confidence.min(Confidence::CAUTIOUS).percent(),
            }
        }
    }
}
