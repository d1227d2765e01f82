//! Files that are written whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// So much of a file is looked at to tell its kind.
const FIRST_BYTES: u64 = 4096;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A place for a file that is written whole or not at all: a draft beside it is renamed, so neither
/// a full disk nor a kill spoils what was there.
///
/// A file that is replaced keeps its permissions, and a read-only one is refused. A link stays a link,
/// and the file behind it is written, even if it has yet to be made. A pipe or a device is written to.
///
/// ```
/// # use reversi_formats::WholeFile;
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("games");
/// let ggf = WholeFile::new(&path).replacing_only("a GGF file", |first| first.starts_with(b"(;"));
/// ggf.write("(;GM[Othello];)")?;
///
/// std::fs::write(&path, "something else")?;
/// assert!(ggf.write("(;GM[Othello];)").is_err());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct WholeFile {
    path: PathBuf,
    kind: Option<Kind>,
}

#[derive(Debug, Clone)]
struct Kind {
    name: &'static str,
    is_one: fn(&[u8]) -> bool,
}

impl WholeFile {
    /// Nothing is opened yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), kind: None }
    }

    /// Protects files of other kinds from a slip on the command line. A file is replaced only if it
    /// is empty, or `is_one` says so from its first 4,096 bytes. The error says that it is not `name`.
    #[must_use]
    pub fn replacing_only(self, name: &'static str, is_one: fn(&[u8]) -> bool) -> Self {
        Self { kind: Some(Kind { name, is_one }), ..self }
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Finds out before long work, and without changing anything, whether its result can be written.
    ///
    /// # Errors
    /// If [`write`](Self::write) would fail, as far as that can be told.
    pub fn check(&self) -> io::Result<()> {
        self.draft().map(drop)
    }

    /// Makes or replaces the file.
    ///
    /// # Errors
    /// If it cannot be written, or is of another kind. A file that was there is then unchanged.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> io::Result<()> {
        let Some(draft) = self.draft()? else { return fs::write(&self.path, contents) };
        Ok(fill(draft, contents.as_ref())?.persist(self.target()?).map(drop)?)
    }

    /// Makes the file.
    ///
    /// # Errors
    /// If it cannot be written, or exists already.
    pub fn write_new(&self, contents: impl AsRef<[u8]>) -> io::Result<()> {
        let draft = self.draft()?.ok_or(ErrorKind::AlreadyExists)?;
        Ok(fill(draft, contents.as_ref())?.persist_noclobber(self.target()?).map(drop)?)
    }

    /// It is deleted when dropped. `None` for a pipe or a device.
    fn draft(&self) -> io::Result<Option<NamedTempFile>> {
        let permissions = match fs::metadata(&self.path) {
            Ok(existing) if existing.is_dir() => {
                return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
            }
            Ok(existing) if !existing.is_file() => return Ok(None),
            Ok(existing) => Some(self.replaceable(existing.permissions())?),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            Err(_) => None,
        };
        let target = self.target()?;
        let names_a_folder = self.path.to_string_lossy().ends_with(path::is_separator);
        let folder = target.parent().filter(|folder| folder.is_dir() && !names_a_folder);
        let folder =
            folder.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such folder"))?;
        // Made by us, it has the permissions of any new file, and not those of a private one.
        let draft = (Builder::new().prefix(".reversi-").suffix(".part"))
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        Ok(Some(draft))
    }

    /// Passes on the permissions of the existing file, if that may be replaced.
    fn replaceable(&self, permissions: Permissions) -> io::Result<Permissions> {
        if permissions.readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        if let Some(Kind { name, is_one }) = self.kind {
            let mut first = Vec::new();
            File::open(&self.path)?.take(FIRST_BYTES).read_to_end(&mut first)?;
            if !first.is_empty() && !is_one(&first) {
                let reason = format!("it is not {name}, so it is left as it is");
                return Err(io::Error::new(ErrorKind::AlreadyExists, reason));
            }
        }
        Ok(permissions)
    }

    /// Where the links lead. Unlike `fs::canonicalize`, this needs no file at their end.
    fn target(&self) -> io::Result<PathBuf> {
        let mut target = path::absolute(&self.path)?;
        for _ in 0..MOST_LINKS {
            let Ok(linked) = fs::read_link(&target) else { break };
            target.pop();
            target.push(linked);
        }
        Ok(target)
    }
}

fn fill(mut draft: NamedTempFile, contents: &[u8]) -> io::Result<NamedTempFile> {
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
