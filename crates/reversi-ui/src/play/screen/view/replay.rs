//! The screen during a review: each position before its move, with the played and the better square.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use reversi_ai::{Review, ReviewedMove};
use reversi_core::Color;

use super::board::Board;
use super::{Palette, Scene};
use crate::play::screen::state::Replay;
use crate::review::graph::Graph;
use crate::review::remarks;
use crate::words;

/// The lines of the panel that are not the graph's.
const TEXT_ROWS: u16 = 7;
const MAX_ROWS_PER_HALF: u16 = 5;

pub(super) fn scene(replay: &Replay, panel: Rect, palette: &Palette) -> Scene {
    let title = Line::from("R E V I E W").bold();
    let Some((review, reviewed)) = replay.review.as_ref().zip(replay.moves().get(replay.step))
    else {
        let waiting = Line::from("Looking at every move…").fg(palette.accent).bold();
        return Scene {
            board: Board { position: replay.record.position(), ..Board::default() },
            panel: vec![title, Line::default(), waiting],
            footer: String::new(),
        };
    };

    let deed = format!(" {}. {}", reviewed.number(), remarks::deed(reviewed));
    let mut lines = vec![title, Line::default()];
    lines.extend(graph(review, replay.step, panel, palette));
    lines.extend([
        palette.chip(reviewed.color()) + deed.bold(),
        Line::from(remarks::verdict(reviewed)),
        Line::from(if reviewed.is_turning_point() { "A turning point." } else { "" })
            .fg(palette.accent),
    ]);
    let totals = Color::ALL.map(|color| remarks::total(review, color));
    let scores = format!("Scores are for {}.", words::side(reviewed.color()));
    Scene { board: board(reviewed), panel: lines, footer: format!("{scores} {}", totals.join(" ")) }
}

fn board(reviewed: &ReviewedMove) -> Board {
    let (played, best) = (reviewed.square(), reviewed.best());
    Board {
        position: reviewed.position(),
        last: Some(played),
        advised: Some(best),
        scores: vec![(played, reviewed.score()), (best, reviewed.best_score())],
        ..Board::default()
    }
}

/// The graph, and under it a pointer to the move on show.
fn graph(review: &Review, step: usize, panel: Rect, palette: &Palette) -> Vec<Line<'static>> {
    let width = usize::from(panel.width);
    let moves_per_column = review.moves().len().div_ceil(width);
    let rows = (panel.height.saturating_sub(TEXT_ROWS) / 2).min(MAX_ROWS_PER_HALF);
    let Graph { above, below, .. } = Graph::new(review, moves_per_column, rows.into());
    let half = |rows: Vec<String>, color| {
        rows.into_iter().map(move |row| {
            Line::from(format!("{row:width$}").fg(palette.disc(color)).bg(palette.felt[0]))
        })
    };
    let pointer = " ".repeat(step / moves_per_column) + "▴";
    let halves = half(above, Color::Black).chain(half(below, Color::White));
    halves.chain([Line::from(pointer).fg(palette.accent)]).collect()
}
