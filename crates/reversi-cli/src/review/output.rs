//! Where finished reviews go: to stdout, and to the page of `--html`.

use std::io;

use anyhow::ensure;
use indicatif::ProgressBar;
use reversi_ai::Review;
use reversi_formats::{Format, Pick, Writer};
use reversi_ui::{SummaryReport, annotated, problems, review_table};

use super::page::Page;
use super::rows::{GameRow, SummaryRow};
use crate::{json, progress};

/// `None` for a game whose review was interrupted.
pub type Reviewed = anyhow::Result<Option<(Pick, Review)>>;

/// What is printed.
pub enum Style {
    Table {
        is_lone_game: bool,
    },
    Json,
    /// Each game with its review in it, or for OBF its mistakes.
    Records(Format, Writer<Printer>),
    Summary {
        report: Box<SummaryReport>,
        json: bool,
    },
}

/// Prints each record as it is written, clear of the progress bar.
pub struct Printer(pub ProgressBar);

impl io::Write for Printer {
    fn write(&mut self, record: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(record.strip_suffix(b"\n").unwrap_or(record));
        progress::print_line(&self.0, text).map(|()| record.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Output {
    bar: ProgressBar,
    style: Style,
    page: Option<Page>,
    reviewed: u64,
    failed: u64,
    /// A failure of stdout, kept until the page is done.
    printed: io::Result<()>,
}

impl Output {
    pub fn new(bar: ProgressBar, style: Style, page: Option<Page>) -> Self {
        Self { bar, style, page, reviewed: 0, failed: 0, printed: Ok(()) }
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
        // The page comes first, as printing may have to wait for a reader.
        if let Some(page) = &self.page {
            page.add(&pick, &review);
            if self.reviewed == Page::MOST_GAMES + 1 {
                let note =
                    format_args!("note: the page holds the first {} games", Page::MOST_GAMES);
                progress::print_notice(&self.bar, note);
            }
        }
        let printed = self.print(&pick, &review);
        if self.page.is_none() {
            return Ok(printed?);
        }
        if self.printed.is_ok() {
            self.printed = printed;
        }
        Ok(())
    }

    pub fn finish(self, interrupted: bool) -> anyhow::Result<()> {
        let Self { reviewed, failed, bar, .. } = self;
        self.page.iter().try_for_each(Page::save)?;
        self.printed?;
        match &self.style {
            Style::Summary { .. } if reviewed == 0 => {}
            Style::Summary { report, json: true } => {
                progress::print_line(&bar, json::line(&SummaryRow::new(report)))?;
            }
            Style::Summary { report, json: false } => progress::print_line(&bar, report)?,
            Style::Records(format, writer) => {
                bar.suspend(|| crate::convert::note_left_out(*format, writer))
            }
            Style::Table { .. } | Style::Json => {}
        }
        ensure!(!interrupted, "interrupted after {reviewed} games");
        ensure!(failed == 0, "{reviewed} reviewed, {failed} failed");
        Ok(())
    }

    fn print(&mut self, pick: &Pick, review: &Review) -> io::Result<()> {
        let (number, record) = (pick.number(), pick.record());
        let text = match &mut self.style {
            Style::Table { is_lone_game: true } => review_table(record, review),
            Style::Table { .. } => format!("Game {number}\n{}\n", review_table(record, review)),
            Style::Json => json::line(&GameRow::new(number, record, review)),
            Style::Records(Format::Obf, writer) => {
                let problems = problems(record, review, pick.color());
                return problems.iter().try_for_each(|problem| writer.write(problem));
            }
            Style::Records(_, writer) => return writer.write(&annotated(record, review)),
            Style::Summary { report, .. } => {
                report.add(number, record, review, pick.color());
                return Ok(());
            }
        };
        progress::print_line(&self.bar, text)
    }
}
