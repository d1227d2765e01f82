//! An evaluation from corners, edges and mobility.

use reversi_core::{Bitboard, Position};

use super::Evaluator;
use super::evaluator::disc_lead;
use crate::Estimate;

/// A weighted sum of the mover's lead in five things. Each weight is in discs, and the defaults are
/// those of the levels `medium` and `hard`.
///
/// ```
/// # use reversi_ai::classic::Weights;
/// let likes_edges = Weights::new().edge(2.0).mobility(0.5);
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Weights {
    corner: f64,
    x_square: f64,
    c_square: f64,
    edge: f64,
    mobility: f64,
}

impl Weights {
    /// The default weights.
    pub fn new() -> Self {
        Self { corner: 8.0, x_square: -5.0, c_square: -2.0, edge: 0.5, mobility: 1.0 }
    }

    /// The worth of a corner.
    #[must_use]
    pub fn corner(self, discs: f64) -> Self {
        Self { corner: discs, ..self }
    }

    /// The worth of a disc diagonally beside an empty corner, such as b2.
    #[must_use]
    pub fn x_square(self, discs: f64) -> Self {
        Self { x_square: discs, ..self }
    }

    /// The worth of a disc on the edge beside an empty corner, such as b1.
    #[must_use]
    pub fn c_square(self, discs: f64) -> Self {
        Self { c_square: discs, ..self }
    }

    /// The worth of any other disc on the edge.
    #[must_use]
    pub fn edge(self, discs: f64) -> Self {
        Self { edge: discs, ..self }
    }

    /// The worth of a legal move.
    #[must_use]
    pub fn mobility(self, discs: f64) -> Self {
        Self { mobility: discs, ..self }
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self::new()
    }
}

impl Evaluator for Weights {
    fn evaluate(&self, position: Position) -> Estimate {
        let lead = |squares| f64::from(disc_lead(position, squares));
        let moves = |color| f64::from(position.legal_squares_for(color).len());
        let beside_empty_corner = (Bitboard::CORNERS & position.empty_squares()).neighbors();
        Estimate::from_discs(
            self.corner * lead(Bitboard::CORNERS)
                + self.x_square * lead(beside_empty_corner & !Bitboard::EDGES)
                + self.c_square * lead(beside_empty_corner & Bitboard::EDGES)
                + self.edge * lead(Bitboard::EDGES & !Bitboard::CORNERS & !beside_empty_corner)
                + self.mobility * (moves(position.turn()) - moves(position.turn().opponent())),
        )
    }
}
