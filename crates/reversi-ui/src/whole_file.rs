//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// Writes a draft beside `path` and renames it, so that a failure spoils no existing file.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    match Draft::beside(path)? {
        Some(draft) => Ok(draft.fill(text)?.persist(target_of(path)).map(drop)?),
        None => fs::write(path, text),
    }
}

/// Like [`write()`], but fails if the file exists.
pub(crate) fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let draft = Draft::beside(path)?.ok_or(ErrorKind::AlreadyExists)?;
    Ok(draft.fill(text)?.persist_noclobber(path).map(drop)?)
}

/// Fails if [`write()`] would, as far as that can be told without changing anything.
pub(crate) fn check(path: &Path) -> io::Result<()> {
    Draft::beside(path).map(drop)
}

/// A link stays a link, and the file behind it changes.
fn target_of(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// It is deleted when dropped.
struct Draft(NamedTempFile);

impl Draft {
    /// `None` for a pipe or a device, which must be written to and not replaced.
    fn beside(path: &Path) -> io::Result<Option<Self>> {
        let permissions = match fs::metadata(path) {
            Ok(existing) if existing.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(existing) if !existing.is_file() => return Ok(None),
            Ok(existing) if existing.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            Ok(existing) => Some(existing.permissions()),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            Err(error) if path.to_string_lossy().ends_with(path::is_separator) => {
                return Err(error);
            }
            Err(_) => None,
        };
        let target = path::absolute(target_of(path))?;
        // Made by us, it has the permissions of any new file, and not those of a private one.
        let draft = (Builder::new().prefix(".reversi-").suffix(".part"))
            .make_in(target.parent().unwrap_or(&target), |draft| File::create_new(draft))?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        Ok(Some(Self(draft)))
    }

    fn fill(mut self, text: &str) -> io::Result<NamedTempFile> {
        self.0.as_file_mut().write_all(text.as_bytes())?;
        self.0.as_file().sync_all()?;
        Ok(self.0)
    }
}
