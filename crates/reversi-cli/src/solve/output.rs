//! What `reversi solve` prints.

use std::time::Duration;

use reversi_ai::proof::Bounds;
use reversi_ai::{Report, Score, Variation};
use reversi_core::Move;
use serde::Serialize;
use serde_json::Number;

use super::asking::Problem;
use crate::json;

pub struct Style {
    pub json: bool,
    pub lists_moves: bool,
}

#[derive(Serialize)]
struct Row {
    number: u64,
    input_line: Option<u64>,
    position: String,
    r#move: Option<String>,
    score: Number,
    exact: bool,
    lower: i32,
    upper: i32,
    depth: u32,
    confidence: u32,
    line: Vec<String>,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<ScoredMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
}

#[derive(Serialize)]
struct ScoredMove {
    r#move: String,
    score: Number,
    exact: bool,
    lower: i32,
    upper: i32,
    depth: u32,
    confidence: u32,
    line: Vec<String>,
}

impl Style {
    /// That of a job is only its answer.
    pub fn result(&self, problem: &Problem, report: &Report) -> String {
        let answer = problem.job.and_then(|job| job.answer(report)).map(|it| it.to_string());
        if self.json {
            json::line(&self.row(problem, report, answer))
        } else {
            answer.unwrap_or_else(|| text(problem, report))
        }
    }

    fn row(&self, problem: &Problem, report: &Report, answer: Option<String>) -> Row {
        let scored = |variation: &Variation| ScoredMove {
            r#move: variation.first_move().to_string(),
            score: number(problem, variation.score()),
            exact: variation.score().is_exact(),
            lower: Bounds::from(variation.score()).lower(),
            upper: Bounds::from(variation.score()).upper(),
            depth: variation.depth(),
            confidence: confidence(variation),
            line: names(variation.line()),
        };
        Row {
            number: problem.pick.number(),
            input_line: problem.pick.record().line(),
            position: problem.position().to_string(),
            r#move: report.best_move().map(|best| best.to_string()),
            score: number(problem, report.score()),
            exact: report.is_exact(),
            lower: Bounds::from(report.score()).lower(),
            upper: Bounds::from(report.score()).upper(),
            depth: report.depth(),
            confidence: report.variations().first().map_or(100, confidence),
            line: names(report.line()),
            nodes: report.nodes(),
            seconds: report.elapsed().as_secs_f64(),
            moves: self.lists_moves.then(|| report.variations().iter().map(scored).collect()),
            answer,
        }
    }
}

pub fn best_so_far(problem: &Problem, report: &Report) -> String {
    let best = report.variations().first();
    best.map_or_else(String::new, |best| format!("so far {}", verdict(problem, best)))
}

/// Only the sign, if only the winner is asked for.
fn number(problem: &Problem, score: Score) -> Number {
    if problem.goal.wld {
        (score.discs().round() as i32).signum().into()
    } else {
        json::score(score)
    }
}

fn word(problem: &Problem, score: Score) -> String {
    match score {
        Score::Exact(0) if problem.goal.wld => "draw".to_owned(),
        _ => score.to_string(),
    }
}

fn text(problem: &Problem, report: &Report) -> String {
    let number = problem.pick.number();
    let Some((best, others)) = report.variations().split_first() else {
        return format!(
            "{number:>4}  {:>11} exact  the game is over",
            word(problem, report.score())
        );
    };
    let (nodes, seconds) = (report.nodes(), report.elapsed().as_secs_f64());
    let (judged, line) = (verdict(problem, best), names(best.line()).join(" "));
    let first = format!("{number:>4}  {judged}  {seconds:8.3} s {nodes:>12} nodes  {line}");
    let others = others.iter().map(|other| {
        format!("\n      {}{:33}{}", verdict(problem, other), "", names(other.line()).join(" "))
    });
    others.fold(first, |text, line| text + &line)
}

fn verdict(problem: &Problem, variation: &Variation) -> String {
    let (best, score) = (variation.first_move(), word(problem, variation.score()));
    let basis = match (variation.score(), variation.depth(), variation.confidence()) {
        (Score::AtLeast(_) | Score::AtMost(_), ..) => return format!("{best:<4} {score:<12}"),
        (score, ..) if score.is_exact() => "exact".to_owned(),
        (_, depth, 100) => format!("estimate at depth {depth}"),
        (_, depth, percent) => {
            format!("estimate at depth {depth}, skipping lines {percent}% sure to be worse")
        }
    };
    format!("{best:<4} {score:>6} {basis}")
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
