//! What a search found.

use std::time::Duration;

use reversi_core::Move;

use crate::{Choice, Score};

/// One move of a searched position, with its score and the play that is expected to follow.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Variation {
    /// Never empty.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::serialization::line"))]
    pub(crate) line: Vec<Move>,
    pub(crate) score: Score,
    pub(crate) depth: u32,
    pub(crate) confidence: u32,
}

impl Variation {
    /// The move itself.
    pub fn first_move(&self) -> Move {
        self.line[0]
    }

    /// The move and the best play after it, passes included. With a [`Score::Exact`] it runs to the
    /// end of the game, and ends with that margin.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// What the move is worth to the side that plays it.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The plies searched, this move included and passes not.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How sure, in percent, the search had to be before it skipped a line as hopeless. At 100 it
    /// skipped none.
    pub fn confidence(&self) -> u32 {
        self.confidence
    }
}

/// The result of a search, or its progress so far.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    pub(crate) variations: Vec<Variation>,
    pub(crate) score: Score,
    pub(crate) nodes: u64,
    pub(crate) nodes_left: Option<u64>,
    pub(crate) elapsed: Duration,
}

impl Report {
    /// A legal move, however soon the search was stopped. `None` means that the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.variations.first().map(Variation::first_move)
    }

    /// What the position is worth to the side to move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the score is proven.
    pub fn is_exact(&self) -> bool {
        self.score.is_exact()
    }

    /// The [line](Variation::line) of the best move.
    pub fn line(&self) -> &[Move] {
        self.variations.first().map_or(&[], Variation::line)
    }

    /// The [depth](Variation::depth) of the best move.
    pub fn depth(&self) -> u32 {
        self.variations.first().map_or(0, Variation::depth)
    }

    /// The [best moves](crate::Limits::best_moves) that were asked for, best first.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// The positions visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// In the progress of a large solve, once its score is roughly known: about how many more nodes
    /// the proof will take.
    pub fn nodes_left(&self) -> Option<u64> {
        self.nodes_left
    }

    pub(crate) fn choice(&self) -> Option<Choice> {
        let choice = Choice::new(self.best_move()?);
        Some(choice.with_score(self.score).with_depth(self.depth()).with_nodes(self.nodes))
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
