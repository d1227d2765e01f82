//! What `reversi solve` prints.

use std::time::Duration;

use reversi_ai::{Report, Score, Variation};
use reversi_core::Move;
use reversi_formats::Record;
use serde::Serialize;
use serde_json::Number;

use crate::json;

pub struct Style {
    pub json: bool,
    pub all_moves: bool,
    pub winner_only: bool,
}

#[derive(Serialize)]
struct Row {
    number: u64,
    input_line: Option<u64>,
    position: String,
    r#move: Option<String>,
    score: Number,
    exact: bool,
    depth: u32,
    confidence: u32,
    line: Vec<String>,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<ScoredMove>>,
}

#[derive(Serialize)]
struct ScoredMove {
    r#move: String,
    score: Number,
    exact: bool,
    depth: u32,
    confidence: u32,
    line: Vec<String>,
}

impl Style {
    /// The result for the position that is `number` in the input.
    pub fn result(&self, number: u64, record: &Record, report: &Report) -> String {
        if self.json {
            json::line(&self.row(number, record, report))
        } else {
            self.text(number, report)
        }
    }

    pub fn best_so_far(&self, report: &Report) -> String {
        let best = report.variations().first();
        best.map_or_else(String::new, |best| format!("so far {}", self.verdict(best)))
    }

    fn row(&self, number: u64, record: &Record, report: &Report) -> Row {
        let scored = |variation: &Variation| ScoredMove {
            r#move: variation.first_move().to_string(),
            score: self.number(variation.score()),
            exact: variation.score().is_exact(),
            depth: variation.depth(),
            confidence: confidence(variation),
            line: names(variation.line()),
        };
        Row {
            number,
            input_line: record.line(),
            position: record.position().to_string(),
            r#move: report.best_move().map(|best| best.to_string()),
            score: self.number(report.score()),
            exact: report.is_exact(),
            depth: report.depth(),
            confidence: report.variations().first().map_or(100, confidence),
            line: names(report.line()),
            nodes: report.nodes(),
            seconds: report.elapsed().as_secs_f64(),
            moves: self.all_moves.then(|| report.variations().iter().map(scored).collect()),
        }
    }

    /// Only the sign, if only the winner is asked for.
    fn number(&self, score: Score) -> Number {
        if self.winner_only {
            (score.discs().round() as i32).signum().into()
        } else {
            json::score(score)
        }
    }

    fn word(&self, score: Score) -> String {
        match score {
            Score::Exact(0) if self.winner_only => "draw".to_owned(),
            _ => score.to_string(),
        }
    }

    fn text(&self, number: u64, report: &Report) -> String {
        let Some((best, others)) = report.variations().split_first() else {
            return format!(
                "{number:>4}  {:>11} exact  the game is over",
                self.word(report.score())
            );
        };
        let (nodes, seconds) = (report.nodes(), report.elapsed().as_secs_f64());
        let (verdict, line) = (self.verdict(best), names(best.line()).join(" "));
        let first = format!("{number:>4}  {verdict}  {seconds:8.3} s {nodes:>12} nodes  {line}");
        let others = others.iter().map(|other| {
            format!("\n      {}{:33}{}", self.verdict(other), "", names(other.line()).join(" "))
        });
        others.fold(first, |text, line| text + &line)
    }

    fn verdict(&self, variation: &Variation) -> String {
        let (best, score) = (variation.first_move(), self.word(variation.score()));
        let basis = match (variation.depth(), variation.confidence()) {
            _ if variation.score().is_exact() => "exact".to_owned(),
            (depth, 100) => format!("estimate at depth {depth}"),
            (depth, percent) => {
                format!("estimate at depth {depth}, skipping lines {percent}% sure to be worse")
            }
        };
        format!("{best:<4} {score:>6} {basis}")
    }
}

/// A proof skips nothing, even if a selective search came upon it.
fn confidence(variation: &Variation) -> u32 {
    if variation.score().is_exact() { 100 } else { variation.confidence() }
}

fn names(line: &[Move]) -> Vec<String> {
    line.iter().map(Move::to_string).collect()
}

pub fn totals(positions: u64, nodes: u64, elapsed: Duration) -> String {
    format!("{positions} positions, {nodes} nodes, {:.3} s", elapsed.as_secs_f64())
}
