//! A bot of your own as an engine, for Quarry, NBoard or `reversi match hard gtp:./own_engine`.

use std::io;

use reversi_ai::classic::{AlphaBeta, from_fn};
use reversi_core::{Bitboard, Position};
use reversi_protocol::Server;

/// The margin that the mover can expect, judged by corners and moves alone.
fn judge(position: Position) -> f64 {
    let worth = |color| {
        let corners = position.discs(color) & Bitboard::CORNERS;
        f64::from(8 * corners.len() + position.legal_squares_for(color).len())
    };
    worth(position.turn()) - worth(position.turn().opponent())
}

fn main() -> io::Result<()> {
    // `AlphaBeta` keeps to its share of the clock. A `Player` of your own asks `Limits::time_for_move`.
    let bot = AlphaBeta::new(from_fn(judge), 6);
    Server::new("Corner Bot", bot).serve(io::stdin(), io::stdout())
}
