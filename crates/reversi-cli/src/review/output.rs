//! Where finished reviews go: to stdout, and to the page of `--html`.

use std::io;
use std::path::Path;

use anyhow::{anyhow, ensure};
use indicatif::ProgressBar;
use reversi_ai::{Review, ReviewedMove};
use reversi_core::Color;
use reversi_formats::Record;
use reversi_ui::{ReviewPage, review_table};
use serde_json::{Value, json};

use crate::{json, progress};

/// About 16 megabytes. A page is held in memory, here and by the browser.
const MAX_GAMES_ON_PAGE: u64 = 1000;

pub type Reviewed = anyhow::Result<(Record, Review)>;

pub struct Output<'a> {
    bar: ProgressBar,
    json: bool,
    page: Option<(ReviewPage, &'a Path)>,
    is_lone_game: bool,
    reviewed: u64,
    failed: u64,
    /// A failure of stdout, kept until the page is done.
    printed: io::Result<()>,
}

impl<'a> Output<'a> {
    pub fn new(bar: ProgressBar, json: bool, html: Option<&'a Path>, is_lone_game: bool) -> Self {
        let page = html.map(|path| (ReviewPage::new(), path));
        Self { bar, json, page, is_lone_game, reviewed: 0, failed: 0, printed: Ok(()) }
    }

    pub fn add(&mut self, game: Reviewed) -> anyhow::Result<()> {
        self.bar.inc(1);
        let (record, review) = match game {
            Ok(game) => game,
            Err(error) => {
                self.failed += 1;
                progress::print_notice(&self.bar, format_args!("error: {error}"));
                return Ok(());
            }
        };
        self.reviewed += 1;
        let printed = progress::print_line(&self.bar, self.text(&record, &review));
        let Some((page, _)) = &mut self.page else { return Ok(printed?) };
        if self.reviewed <= MAX_GAMES_ON_PAGE {
            page.add(&record, &review);
        } else if self.reviewed == MAX_GAMES_ON_PAGE + 1 {
            let note = format_args!("note: the page holds the first {MAX_GAMES_ON_PAGE} games");
            progress::print_notice(&self.bar, note);
        }
        if self.printed.is_ok() {
            self.printed = printed;
        }
        Ok(())
    }

    pub fn finish(self, interrupted: bool) -> anyhow::Result<()> {
        let Self { reviewed, failed, .. } = self;
        if let Some((page, path)) = self.page.filter(|_| reviewed > 0) {
            page.save(path).map_err(|error| anyhow!("cannot write {}: {error}", path.display()))?;
        }
        self.printed?;
        ensure!(!interrupted, "interrupted after {reviewed} games");
        ensure!(reviewed + failed > 0, "found no game in the input");
        ensure!(failed == 0, "{reviewed} reviewed, {failed} failed");
        Ok(())
    }

    fn text(&self, record: &Record, review: &Review) -> String {
        let number = self.reviewed + self.failed;
        if self.json {
            game_json(number, record, review).to_string()
        } else if self.is_lone_game {
            review_table(record, review)
        } else {
            format!("Game {number}\n{}\n", review_table(record, review))
        }
    }
}

fn game_json(number: u64, record: &Record, review: &Review) -> Value {
    let turning_points = review.moves().iter().filter(|reviewed| reviewed.is_turning_point());
    json!({
        "game": number,
        "black": record.player(Color::Black),
        "white": record.player(Color::White),
        "start": record.game().start().to_string(),
        "transcript": record.game().transcript(),
        "moves": review.moves().iter().map(move_json).collect::<Value>(),
        "black_loss": json::score(review.total_loss(Color::Black)),
        "white_loss": json::score(review.total_loss(Color::White)),
        "turning_points": turning_points.map(ReviewedMove::number).collect::<Value>(),
    })
}

fn move_json(reviewed: &ReviewedMove) -> Value {
    json!({
        "color": reviewed.color().to_string(),
        "move": reviewed.square().to_string(),
        "score": json::score(reviewed.score()),
        "best": reviewed.best().to_string(),
        "best_score": json::score(reviewed.best_score()),
        "loss": json::score(reviewed.loss()),
        "exact": reviewed.is_exact(),
    })
}
