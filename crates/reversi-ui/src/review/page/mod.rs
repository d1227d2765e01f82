//! Reviews as one web page. The script knows no rules: it is given every board and every sentence.

use std::path::Path;
use std::{fmt, io};

use reversi_ai::{Review, ReviewedMove};
use reversi_core::Color;
use reversi_formats::{Record, WholeFile};
use serde::Serialize;

use super::{SummaryReport, remarks};
use crate::words;

/// A self-contained HTML page that steps through reviewed games. It is its own [`Display`](fmt::Display).
///
/// ```
/// use reversi_ai::{Engine, Limits, Review};
/// use reversi_formats::Record;
/// use reversi_ui::ReviewPage;
///
/// let record: Record = "f5d6c3".parse()?;
/// let review = Review::new(record.game(), &mut Engine::builder().build()?, &Limits::new());
/// let mut page = ReviewPage::new();
/// page.add(&record, &review);
/// assert!(page.to_string().starts_with("<!DOCTYPE html>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct ReviewPage {
    /// A JSON object for each game.
    games: Vec<String>,
    /// Likewise for all of them.
    summary: Option<String>,
}

impl ReviewPage {
    /// A page without games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the review of `record`'s game. A page of several games has a list to choose from.
    pub fn add(&mut self, record: &Record, review: &Review) {
        let game = PageGame {
            sides: Color::ALL.map(|color| PageSide::new(record, review, color)),
            occasion: remarks::occasion(record),
            opening: remarks::opening(record.game()),
            result: words::result(record.position()),
            moves: review.moves().iter().map(PageMove::new).collect(),
            scale: review.graph_scale(),
            last_board: record.position().to_string(),
        };
        self.games.push(script_data(&game));
    }

    /// Puts a summary with charts above the games. It has to be of the same games in the same order, though
    /// it may go on after them.
    pub fn summarize(&mut self, report: &SummaryReport) {
        self.summary = Some(script_data(&report.charts(self.games.len())));
    }

    /// The place for a page at a path that a user has typed: no file but an earlier page is replaced.
    /// [Check](WholeFile::check) it before a long review, and write the page's text to it afterwards.
    pub fn file(path: impl AsRef<Path>) -> WholeFile {
        WholeFile::new(path.as_ref()).replacing_only("a review page", |first| {
            first.starts_with(b"<!DOCTYPE html>")
                && String::from_utf8_lossy(first).contains("<title>Reversi review</title>")
        })
    }

    /// Writes the page to a file, whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written. One that was there is then unchanged.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        WholeFile::new(path.as_ref()).write(self.to_string())
    }
}

impl fmt::Display for ReviewPage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            include_str!("page.html"),
            style = concat!(include_str!("page.css"), include_str!("summary.css")),
            games = self.games.join(",\n"),
            summary = self.summary.as_deref().unwrap_or("null"),
            script = concat!(include_str!("page.js"), include_str!("summary.js")),
        )
    }
}

/// Without a `<`, no name can end the script element that holds the data.
fn script_data(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("the keys are strings").replace('<', r"\u003c")
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageGame<'a> {
    sides: [PageSide<'a>; 2],
    occasion: String,
    opening: Option<String>,
    result: String,
    moves: Vec<PageMove>,
    scale: f64,
    last_board: String,
}

#[derive(Serialize)]
struct PageSide<'a> {
    color: String,
    name: &'a str,
    loss: String,
}

impl<'a> PageSide<'a> {
    fn new(record: &'a Record, review: &Review, color: Color) -> Self {
        Self {
            color: color.to_string(),
            name: record.player(color).unwrap_or(words::side(color)),
            loss: words::loss(review.total_loss(color)),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageMove {
    board: String,
    color: String,
    square: String,
    score: String,
    best: String,
    best_score: String,
    loss: String,
    exact: bool,
    turning: bool,
    notable: bool,
    lead: f64,
    mark: &'static str,
    deed: String,
    verdict: String,
}

impl PageMove {
    fn new(reviewed: &ReviewedMove) -> Self {
        Self {
            board: reviewed.position().to_string(),
            color: reviewed.color().to_string(),
            square: reviewed.square().to_string(),
            score: words::score(reviewed.score()),
            best: reviewed.best().to_string(),
            best_score: words::score(reviewed.best_score()),
            loss: words::loss(reviewed.loss()),
            exact: reviewed.is_exact(),
            turning: reviewed.is_turning_point(),
            notable: reviewed.is_notable(),
            lead: reviewed.black_lead().discs(),
            mark: reviewed.mark(),
            deed: remarks::deed(reviewed),
            verdict: remarks::verdict(reviewed),
        }
    }
}
