//! The file of a book that is being grown. It is only ever replaced by a whole book.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, ensure};
use reversi_ai::{Book, BookError};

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
        // A link stays a link, and the file behind it changes.
        let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
        Ok((Self { modified: modified(&path), path, saved_at: Instant::now() }, book))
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
        let folder = self.path.parent().unwrap_or(&self.path);
        let mut draft = tempfile::Builder::new()
            .prefix(".reversi-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(existing) = fs::metadata(&self.path) {
            ensure!(!existing.permissions().readonly(), "it is read-only");
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(&book.to_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|about| about.modified()).ok()
}
