//! `--html`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;
use reversi_ai::Review;
use reversi_formats::{Pick, WholeFile};
use reversi_ui::{ReviewPage, SummaryReport};

/// The page so far. Clones share it, so that Ctrl-C can save it while the main thread waits for input.
#[derive(Clone)]
pub struct Page {
    file: WholeFile,
    has_summary: bool,
    /// `None` before the first game, and once it is saved.
    unsaved: Arc<Mutex<Option<Contents>>>,
}

#[derive(Default)]
struct Contents {
    page: ReviewPage,
    games: u64,
    summary: SummaryReport,
}

impl Page {
    /// About 16 megabytes. A page is held in memory, here and by the browser.
    pub const MOST_GAMES: u64 = 1000;

    /// Finds out before a long review, not after it, whether the page can be written.
    pub fn new(path: &Path, has_summary: bool) -> anyhow::Result<Self> {
        let page = Self { file: ReviewPage::file(path), has_summary, unsaved: Arc::default() };
        page.file.check().map_err(|error| page.failure(error))?;
        Ok(page)
    }

    /// The summary also counts the games for which the page has no room.
    pub fn add(&self, pick: &Pick, review: &Review) {
        let mut unsaved = self.lock();
        let contents = unsaved.get_or_insert_default();
        contents.games += 1;
        if contents.games <= Self::MOST_GAMES {
            contents.page.add(pick.record(), review);
        }
        if self.has_summary {
            contents.summary.add(pick.number(), pick.record(), review, pick.color());
        }
    }

    /// Writes the page, if it has a game. A second caller waits for the first to finish.
    pub fn save(&self) -> anyhow::Result<()> {
        let mut unsaved = self.lock();
        let Some(Contents { mut page, summary, .. }) = unsaved.take() else { return Ok(()) };
        if self.has_summary {
            page.summarize(&summary);
        }
        self.file.write(page.to_string()).map_err(|error| self.failure(error))
    }

    /// Saves for a program that is about to be ended.
    pub fn rescue(&self) {
        if let Err(error) = self.save() {
            let _ = writeln!(io::stderr(), "error: {error}");
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<Contents>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The error is not kept as a cause: a closed pipe here is no reason to end quietly.
    fn failure(&self, error: io::Error) -> anyhow::Error {
        anyhow!("cannot write {}: {error}", self.file.path().display())
    }
}
