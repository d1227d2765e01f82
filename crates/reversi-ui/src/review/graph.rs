//! The course of a game in block characters: Black's lead rises, and White's falls.

use reversi_ai::Review;

pub(crate) struct Graph {
    /// The lead that fills either half.
    pub(crate) scale: f64,
    /// Black's half, from the top down to the axis.
    pub(crate) above: Vec<String>,
    /// White's half, from the axis down.
    pub(crate) below: Vec<String>,
}

impl Graph {
    /// Each half has `rows` lines. A column shows the lead after the last of its moves.
    pub(crate) fn new(review: &Review, moves_per_column: usize, rows: usize) -> Self {
        let columns = review.moves().chunks(moves_per_column);
        let lasts = columns.filter_map(|moves| moves.last());
        let leads: Vec<f64> = lasts.map(|reviewed| reviewed.black_lead().discs()).collect();
        let scale = review.graph_scale();

        let line = |row: usize, direction: f64, half_block: char| {
            let block = |lead: &f64| match direction * lead / scale * rows as f64 - row as f64 {
                0.75.. => '█',
                0.25.. => half_block,
                _ => ' ',
            };
            leads.iter().map(block).collect()
        };
        Self {
            scale,
            above: (0..rows).rev().map(|row| line(row, 1.0, '▄')).collect(),
            below: (0..rows).map(|row| line(row, -1.0, '▀')).collect(),
        }
    }
}
