//! Where finished reviews go: to stdout, and to the page of `--html`.

use std::io;

use anyhow::ensure;
use indicatif::ProgressBar;
use reversi_ai::{Opening, Review, ReviewedMove};
use reversi_core::Color;
use reversi_formats::{Pick, Record};
use reversi_ui::review_table;
use serde::Serialize;
use serde_json::Number;

use super::page::Page;
use crate::{json, progress};

/// About 16 megabytes. A page is held in memory, here and by the browser.
const MAX_GAMES_ON_PAGE: u64 = 1000;

/// `None` for a game whose review was interrupted.
pub type Reviewed = anyhow::Result<Option<(Pick, Review)>>;

pub struct Output {
    bar: ProgressBar,
    json: bool,
    page: Option<Page>,
    is_lone_game: bool,
    reviewed: u64,
    failed: u64,
    /// A failure of stdout, kept until the page is done.
    printed: io::Result<()>,
}

impl Output {
    pub fn new(bar: ProgressBar, json: bool, page: Option<Page>, is_lone_game: bool) -> Self {
        Self { bar, json, page, is_lone_game, reviewed: 0, failed: 0, printed: Ok(()) }
    }

    pub fn add(&mut self, game: Reviewed) -> anyhow::Result<()> {
        self.bar.inc(1);
        let (pick, review) = match game {
            Ok(Some(game)) => game,
            Ok(None) => return Ok(()),
            Err(error) => {
                self.failed += 1;
                progress::print_notice(&self.bar, format_args!("error: {error}"));
                return Ok(());
            }
        };
        self.reviewed += 1;
        let (number, record) = (pick.number(), pick.into_record());
        // The page comes first, as printing may have to wait for a reader.
        match &self.page {
            Some(page) if self.reviewed <= MAX_GAMES_ON_PAGE => page.add(&record, &review),
            Some(_) if self.reviewed == MAX_GAMES_ON_PAGE + 1 => {
                let note = format_args!("note: the page holds the first {MAX_GAMES_ON_PAGE} games");
                progress::print_notice(&self.bar, note);
            }
            _ => {}
        }
        let printed = progress::print_line(&self.bar, self.text(number, &record, &review));
        if self.page.is_none() {
            return Ok(printed?);
        }
        if self.printed.is_ok() {
            self.printed = printed;
        }
        Ok(())
    }

    pub fn finish(self, interrupted: bool) -> anyhow::Result<()> {
        let Self { reviewed, failed, .. } = self;
        self.page.iter().try_for_each(Page::save)?;
        self.printed?;
        ensure!(!interrupted, "interrupted after {reviewed} games");
        ensure!(failed == 0, "{reviewed} reviewed, {failed} failed");
        Ok(())
    }

    fn text(&self, number: u64, record: &Record, review: &Review) -> String {
        if self.json {
            json::line(&GameRow::new(number, record, review))
        } else if self.is_lone_game {
            review_table(record, review)
        } else {
            format!("Game {number}\n{}\n", review_table(record, review))
        }
    }
}

#[derive(Serialize)]
struct GameRow<'a> {
    game: u64,
    black: Option<&'a str>,
    white: Option<&'a str>,
    start: String,
    transcript: String,
    opening: Option<&'static str>,
    moves: Vec<MoveRow>,
    black_loss: Number,
    white_loss: Number,
    turning_points: Vec<usize>,
}

impl<'a> GameRow<'a> {
    fn new(number: u64, record: &'a Record, review: &Review) -> Self {
        let turning_points = review.moves().iter().filter(|reviewed| reviewed.is_turning_point());
        Self {
            game: number,
            black: record.player(Color::Black),
            white: record.player(Color::White),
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
    color: String,
    r#move: String,
    score: Number,
    best: String,
    best_score: Number,
    loss: Number,
    exact: bool,
}

impl MoveRow {
    fn new(reviewed: &ReviewedMove) -> Self {
        Self {
            color: reviewed.color().to_string(),
            r#move: reviewed.square().to_string(),
            score: json::score(reviewed.score()),
            best: reviewed.best().to_string(),
            best_score: json::score(reviewed.best_score()),
            loss: json::score(reviewed.loss()),
            exact: reviewed.is_exact(),
        }
    }
}
