//! Scoring the moves of the current position.

use std::num::NonZeroUsize;

use reversi_ai::{Limits, Report, Variation};

use super::failure::{Failure, Response};
use super::request::{Request, parse};
use super::session::Session;
use crate::words::join;

/// `reversi-analyze [N]`: a line for each of the best moves.
pub(super) fn best_lines(session: &mut Session, request: &Request) -> Response {
    let count = match request.rest() {
        "" => NonZeroUsize::MAX,
        count => parse(count, "a number of moves from 1")?,
    };
    let report = search(session, request, count.get())?;
    Ok(join(report.variations().iter().map(describe), "\n"))
}

/// Searches with the full engine, whatever the level, and off the game clock.
pub(super) fn search(
    session: &mut Session,
    request: &Request,
    best_moves: usize,
) -> Result<Report, Failure> {
    let position = session.position();
    let limits = Limits::new().best_moves(best_moves).stop_on(&request.stop);
    let computer = session.computer()?;
    let limits = computer.limits(&limits);
    Ok(computer.engine()?.search(position, &limits))
}

/// The move, its score, `exact` or the depth, and the best line.
pub(super) fn describe(variation: &Variation) -> String {
    let score = variation.score();
    let depth = if score.is_exact() { "exact".to_owned() } else { variation.depth().to_string() };
    format!("{} {score} {depth} {}", variation.first_move(), join(variation.line(), " "))
}
