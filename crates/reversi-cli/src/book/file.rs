//! The file of a book that is being grown. It is only ever replaced by a whole book.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, ensure};
use reversi_ai::{Book, BookError};
use reversi_formats::WholeFile;

const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(3);

pub struct BookFile {
    path: PathBuf,
    saved_at: Instant,
    /// As we last read or wrote it.
    modified: Option<SystemTime>,
}

impl BookFile {
    /// Reads the book, or begins one.
    pub fn open(path: &Path) -> anyhow::Result<(Self, Book)> {
        let book = match Book::open(path) {
            Err(BookError::Io(error)) if error.kind() == ErrorKind::NotFound => Book::new(),
            read => read.with_context(|| format!("{} is left as it is", path.display()))?,
        };
        Ok((Self { modified: modified(path), path: path.into(), saved_at: Instant::now() }, book))
    }

    pub fn save_now_and_then(&mut self, book: &Book) -> anyhow::Result<()> {
        if self.saved_at.elapsed() < TIME_BETWEEN_SAVES { Ok(()) } else { self.save(book) }
    }

    pub fn save(&mut self, book: &Book) -> anyhow::Result<()> {
        self.replace(book).with_context(|| format!("cannot save {}", self.path.display()))?;
        (self.saved_at, self.modified) = (Instant::now(), modified(&self.path));
        Ok(())
    }

    fn replace(&self, book: &Book) -> anyhow::Result<()> {
        ensure!(modified(&self.path) == self.modified, "another program has changed it");
        Ok(WholeFile::new(&self.path).write(book.to_bytes())?)
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|about| about.modified()).ok()
}
