//! What `reversi solve` prints.

use std::time::Duration;

use reversi_ai::{Report, Score, Variation};
use reversi_core::Move;
use reversi_formats::Record;
use serde_json::{Value, json};

pub struct Style {
    pub json: bool,
    pub all_moves: bool,
    pub winner_only: bool,
}

impl Style {
    /// The result for the position that is `number` in the input.
    pub fn result(&self, number: u64, record: &Record, report: &Report) -> String {
        if self.json { self.object(record, report).to_string() } else { self.text(number, report) }
    }

    fn object(&self, record: &Record, report: &Report) -> Value {
        let mut object = json!({
            "position": record.position().to_string(),
            "move": report.best_move().map(|best| best.to_string()),
            "score": self.number(report.score()),
            "exact": report.is_exact(),
            "depth": report.depth(),
            "line": names(report.line()),
            "nodes": report.nodes(),
            "seconds": report.elapsed().as_secs_f64(),
        });
        if self.all_moves {
            let entry = |variation: &Variation| {
                json!({
                    "move": variation.first_move().to_string(),
                    "score": self.number(variation.score()),
                    "line": names(variation.line()),
                })
            };
            object["moves"] = report.variations().iter().map(entry).collect();
        }
        object
    }

    /// Only the sign, if only the winner is asked for.
    fn number(&self, score: Score) -> Value {
        if self.winner_only {
            (score.discs().round() as i32).signum().into()
        } else {
            crate::json::score(score)
        }
    }

    fn text(&self, number: u64, report: &Report) -> String {
        let Some((best, others)) = report.variations().split_first() else {
            return format!("{number:>4}  {:>11} exact  the game is over", report.score());
        };
        let (nodes, seconds) = (report.nodes(), report.elapsed().as_secs_f64());
        let line = names(best.line()).join(" ");
        let first =
            format!("{number:>4}  {}  {seconds:8.3} s {nodes:>12} nodes  {line}", verdict(best));
        let others = others.iter().map(|other| {
            format!("\n      {}{:33}{}", verdict(other), "", names(other.line()).join(" "))
        });
        others.fold(first, |text, line| text + &line)
    }
}

fn names(line: &[Move]) -> Vec<String> {
    line.iter().map(Move::to_string).collect()
}

fn verdict(variation: &Variation) -> String {
    let (best, score) = (variation.first_move(), variation.score());
    if score.is_exact() {
        format!("{best:<4} {score:>6} exact")
    } else {
        format!(
            "{best:<4} {score:>6} estimate at depth {}, {}%",
            variation.depth(),
            variation.confidence()
        )
    }
}

pub fn best_so_far(report: &Report) -> String {
    report.variations().first().map_or_else(String::new, |best| format!("so far {}", verdict(best)))
}

pub fn totals(positions: u64, nodes: u64, elapsed: Duration) -> String {
    format!("{positions} positions, {nodes} nodes, {:.3} s", elapsed.as_secs_f64())
}
