//! `--html`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;
use reversi_ai::Review;
use reversi_formats::{Record, WholeFile};
use reversi_ui::ReviewPage;

/// The page so far. Clones share it, so that Ctrl-C can save it while the main thread waits for input.
#[derive(Clone)]
pub struct Page {
    file: WholeFile,
    /// `None` before the first game, and once it is saved.
    unsaved: Arc<Mutex<Option<ReviewPage>>>,
}

impl Page {
    /// Finds out before a long review, not after it, whether the page can be written.
    pub fn new(path: &Path) -> anyhow::Result<Self> {
        let page = Self { file: ReviewPage::file(path), unsaved: Arc::default() };
        page.file.check().map_err(|error| page.failure(error))?;
        Ok(page)
    }

    pub fn add(&self, record: &Record, review: &Review) {
        self.lock().get_or_insert_default().add(record, review);
    }

    /// Writes the page, if it has a game. A second caller waits for the first to finish.
    pub fn save(&self) -> anyhow::Result<()> {
        let mut unsaved = self.lock();
        let saved = unsaved.take().map_or(Ok(()), |page| self.file.write(page.to_string()));
        saved.map_err(|error| self.failure(error))
    }

    /// Saves for a program that is about to be ended.
    pub fn rescue(&self) {
        if let Err(error) = self.save() {
            let _ = writeln!(io::stderr(), "error: {error}");
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<ReviewPage>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The error is not kept as a cause: a closed pipe here is no reason to end quietly.
    fn failure(&self, error: io::Error) -> anyhow::Error {
        anyhow!("cannot write {}: {error}", self.file.path().display())
    }
}
