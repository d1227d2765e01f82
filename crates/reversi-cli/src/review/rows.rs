//! What `review --json` prints.

use reversi_ai::{GamePhase, Losses, Mistake, Opening, Review, ReviewedMove};
use reversi_core::{Color, Move};
use reversi_formats::Record;
use reversi_ui::SummaryReport;
use serde::Serialize;
use serde_json::Number;

use crate::json;

const MOST_WORST_MOVES: usize = 20;

#[derive(Serialize)]
pub struct GameRow<'a> {
    game: u64,
    black: Option<&'a str>,
    white: Option<&'a str>,
    event: Option<&'a str>,
    date: Option<String>,
    start: String,
    transcript: String,
    opening: Option<&'static str>,
    moves: Vec<MoveRow>,
    black_loss: Number,
    white_loss: Number,
    turning_points: Vec<usize>,
}

impl<'a> GameRow<'a> {
    pub fn new(number: u64, record: &'a Record, review: &Review) -> Self {
        let turning_points = review.moves().iter().filter(|reviewed| reviewed.is_turning_point());
        Self {
            game: number,
            black: record.player(Color::Black),
            white: record.player(Color::White),
            event: record.event(),
            date: record.date().map(|date| date.to_string()),
            start: record.game().start().to_string(),
            transcript: record.game().transcript(),
            opening: Opening::of(record.game()).map(Opening::name),
            moves: review.moves().iter().map(MoveRow::new).collect(),
            black_loss: json::score(review.total_loss(Color::Black)),
            white_loss: json::score(review.total_loss(Color::White)),
            turning_points: turning_points.map(ReviewedMove::number).collect(),
        }
    }
}

#[derive(Serialize)]
struct MoveRow {
    number: usize,
    board: String,
    color: String,
    r#move: String,
    score: Number,
    best: String,
    best_score: Number,
    best_line: Vec<String>,
    loss: Number,
    exact: bool,
}

impl MoveRow {
    fn new(reviewed: &ReviewedMove) -> Self {
        Self {
            number: reviewed.number(),
            board: reviewed.position().to_string(),
            color: reviewed.color().to_string(),
            r#move: reviewed.square().to_string(),
            score: json::score(reviewed.score()),
            best: reviewed.best().to_string(),
            best_score: json::score(reviewed.best_score()),
            best_line: reviewed.best_line().iter().map(Move::to_string).collect(),
            loss: json::score(reviewed.loss()),
            exact: reviewed.is_exact(),
        }
    }
}

#[derive(Serialize)]
pub struct SummaryRow<'a> {
    player: Option<&'a str>,
    #[serde(flatten)]
    total: LossRow,
    by_game: Vec<GameLossRow<'a>>,
    by_phase: Vec<Named>,
    by_color: Vec<Named>,
    by_opening: Vec<Named>,
    worst_moves: Vec<MistakeRow>,
    repeated: Vec<Vec<MistakeRow>>,
}

#[derive(Serialize)]
struct LossRow {
    games: u64,
    moves: u64,
    mistakes: u64,
    loss: f64,
    loss_per_game: f64,
}

#[derive(Serialize)]
struct Named {
    name: Option<String>,
    #[serde(flatten)]
    losses: LossRow,
}

#[derive(Serialize)]
struct GameLossRow<'a> {
    game: u64,
    black: Option<&'a str>,
    white: Option<&'a str>,
    color: Option<String>,
    mistakes: u64,
    loss: f64,
}

#[derive(Serialize)]
struct MistakeRow {
    game: u64,
    #[serde(flatten)]
    reviewed: MoveRow,
}

impl<'a> SummaryRow<'a> {
    pub fn new(report: &'a SummaryReport) -> Self {
        let (summary, games) = (report.summary(), report.games());
        let named = |name: Option<&str>, losses: Losses| Named {
            name: name.map(str::to_owned),
            losses: losses.into(),
        };
        let mistake = |it: &Mistake| MistakeRow {
            game: games[it.game].number,
            reviewed: MoveRow::new(&it.reviewed),
        };
        let by_game = games.iter().zip(summary.by_game()).map(|(game, losses)| GameLossRow {
            game: game.number,
            black: game.players[0].as_deref(),
            white: game.players[1].as_deref(),
            color: game.color.map(|color| color.to_string()),
            mistakes: losses.mistakes,
            loss: hundredths(losses.discs),
        });
        let repeated = summary.repeated().into_iter();
        Self {
            player: report.player(),
            total: summary.total().into(),
            by_game: by_game.collect(),
            by_phase: GamePhase::ALL.map(|it| named(Some(it.name()), summary.in_phase(it))).into(),
            by_color: Color::ALL
                .map(|it| named(Some(&it.to_string()), summary.as_color(it)))
                .into(),
            by_opening: summary
                .by_opening()
                .into_iter()
                .map(|(name, it)| named(name, it))
                .collect(),
            worst_moves: summary.worst().into_iter().take(MOST_WORST_MOVES).map(mistake).collect(),
            repeated: repeated.map(|same| same.into_iter().map(mistake).collect()).collect(),
        }
    }
}

impl From<Losses> for LossRow {
    fn from(losses: Losses) -> Self {
        let Losses { games, moves, mistakes, discs, .. } = losses;
        let [loss, loss_per_game] = [discs, losses.per_game()].map(hundredths);
        Self { games, moves, mistakes, loss, loss_per_game }
    }
}

/// Estimates are no finer, and their sums should not seem so.
fn hundredths(discs: f64) -> f64 {
    (100.0 * discs).round() / 100.0
}
