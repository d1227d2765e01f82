//! A review as plain text.

use reversi_ai::{Review, ReviewedMove};
use reversi_core::Color;
use reversi_formats::Record;

use super::graph::Graph;
use super::remarks;
use crate::words;

const GRAPH_ROWS: usize = 4;
const MOVES_PER_TICK: usize = 10;

/// The review of `record`'s game for a terminal: a line for each move, a graph, each side's total
/// loss and the turning points. It has no colours or other control codes, and no final line break.
pub fn review_table(record: &Record, review: &Review) -> String {
    let mut sections = vec![heading(record)];
    if review.moves().is_empty() {
        sections.push(vec!["There are no moves to review.".to_owned()]);
    } else {
        sections.extend([moves(review), graph(review), totals(review), turning_points(review)]);
    }
    let lines = sections.join(&String::new());
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn heading(record: &Record) -> Vec<String> {
    let player = |color| Some(format!("{}: {}", words::side(color), record.player(color)?));
    let occasion = Some(remarks::occasion(record)).filter(|occasion| !occasion.is_empty());
    let lines =
        [occasion, player(Color::Black), player(Color::White), remarks::opening(record.game())];
    lines.into_iter().flatten().chain([words::result(record.position())]).collect()
}

fn moves(review: &Review) -> Vec<String> {
    let header = "  #  Side   Move   Score  Best   Score   Loss".to_owned();
    [header].into_iter().chain(review.moves().iter().map(row)).collect()
}

fn row(reviewed: &ReviewedMove) -> String {
    let (number, side) = (reviewed.number(), words::side(reviewed.color()));
    let played = format!("{}{}", reviewed.square(), reviewed.mark());
    let score = words::score(reviewed.score());
    let better = if reviewed.best() == reviewed.square() {
        String::new()
    } else {
        let (best_score, loss) =
            (words::score(reviewed.best_score()), words::loss(reviewed.loss()));
        format!("{:<4} {best_score:>7} {loss:>6}", reviewed.best())
    };
    let exact = if reviewed.is_exact() { "  exact" } else { "" };
    let turning = if reviewed.is_turning_point() { "  turning point" } else { "" };
    format!("{number:>3}  {side}  {played:<4} {score:>7}  {better:<19}{exact}{turning}")
}

fn graph(review: &Review) -> Vec<String> {
    let Graph { scale, above, below } = Graph::new(review, 1, GRAPH_ROWS);
    let half = |rows: Vec<String>, color, labelled_row| {
        rows.into_iter().enumerate().map(move |(index, row)| {
            let label = (index == labelled_row).then(|| format!("{} +{scale}", words::side(color)));
            format!("{:>9} │{row}", label.unwrap_or_default())
        })
    };
    let count = review.moves().len();
    let ticks = (1..=count / MOVES_PER_TICK).map(|tick| tick * MOVES_PER_TICK);
    let axis: String = ticks.map(|number| format!("{number:─>MOVES_PER_TICK$}")).collect();
    half(above, Color::Black, 0)
        .chain([format!("{:>9} ├{axis:─<count$}", "move")])
        .chain(half(below, Color::White, GRAPH_ROWS - 1))
        .collect()
}

fn totals(review: &Review) -> Vec<String> {
    Color::ALL.map(|color| remarks::total(review, color)).into()
}

fn turning_points(review: &Review) -> Vec<String> {
    let describe = |point: &ReviewedMove| {
        let [from, to] = [point.best_score(), point.score()].map(words::score);
        let (deed, verdict) = (remarks::deed(point), remarks::verdict(point));
        format!("{:>3}  {deed} ({from} to {to}): {verdict}", point.number())
    };
    let points: Vec<_> =
        review.moves().iter().filter(|it| it.is_turning_point()).map(describe).collect();
    let title = if points.is_empty() { "No turning points." } else { "Turning points:" };
    [title.to_owned()].into_iter().chain(points).collect()
}
