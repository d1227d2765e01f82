//! GoGui's extensions: the rules, which it does not know, and drawing on its board.

use reversi_ai::{Report, Score, Variation};
use reversi_core::{Color, Move, Position, Square};

use super::analysis::{describe, search};
use super::failure::Response;
use super::request::Request;
use super::session::Session;
use crate::words::join;

/// The entries of GoGui's analysis menu: the type of the response, a label and the command.
pub(super) const ANALYSIS_MENU: &str = "\
gfx/Move Scores/reversi-draw_scores
gfx/Best Line/reversi-draw_line
string/All Lines/reversi-analyze
string/Board String/reversi-position";

pub(super) fn legal_moves(position: Position) -> String {
    join(position.legal_moves().map(spell), " ")
}

/// GoGui has row 1 at the bottom.
pub(super) fn board(position: Position) -> String {
    let symbol = |square| match position.disc_at(square) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let row = |row| join((0..8).filter_map(|column| Square::new(column, row)).map(symbol), " ");
    join((0..8).rev().map(row), "\n")
}

pub(super) fn final_result(position: Position) -> String {
    let Some(outcome) = position.outcome() else { return "The game is not over.".to_owned() };
    let verdict = match outcome.winner() {
        Some(Color::Black) => "Black wins",
        Some(Color::White) => "White wins",
        None => "The game is drawn",
    };
    let [black, white] = Color::ALL.map(|color| outcome.discs(color));
    format!("{verdict}: Black has {black} discs and White has {white}.")
}

/// Writes each move's score on its square, and colours the best.
pub(super) fn draw_scores(session: &mut Session, request: &Request) -> Response {
    let report = search(session, request, usize::MAX)?;
    let label = |variation: &Variation| match variation.score() {
        // A square has no room for a second decimal.
        Score::Estimate(estimate) => format!("{:+.1}", estimate.discs()),
        proven => proven.to_string(),
    };
    let labels = report.variations().iter().map(|ranked| (ranked.first_move(), label(ranked)));
    Ok(draw(&report, labels))
}

/// Numbers the squares of the best line. GoGui's own way to show a line flips no discs.
pub(super) fn draw_line(session: &mut Session, request: &Request) -> Response {
    let report = search(session, request, 1)?;
    let placements = report.line().iter().filter(|&&played| played != Move::Pass);
    Ok(draw(&report, placements.zip(1..).map(|(&played, number)| (played, number.to_string()))))
}

fn draw(report: &Report, labels: impl Iterator<Item = (Move, String)>) -> String {
    let Some(best) = report.variations().first() else { return "TEXT The game is over.".into() };
    let labels = labels.filter(|&(played, _)| played != Move::Pass);
    let labels = labels.map(|(played, label)| format!("LABEL {} {label}", spell(played)));
    let mark = best.first_move().square().map(|best| format!("COLOR green {}", spell(best.into())));
    join(labels.chain(mark).chain([format!("TEXT {}", describe(best))]), "\n")
}

/// GoGui matches squares in upper case, but a pass in lower case.
fn spell(played: Move) -> String {
    match played {
        Move::Place(square) => square.to_string().to_uppercase(),
        Move::Pass => played.to_string(),
    }
}
