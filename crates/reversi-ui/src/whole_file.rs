//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process;

/// Writes a draft beside `path` and renames it, so that a failure spoils no existing file.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A pipe or a device must be written to, not replaced.
        return fs::write(path, text);
    }
    let permissions = existing.map(|existing| existing.permissions());
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link stays a link, and the file behind it changes.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".reversi-{}.part", process::id()));
    let file = File::create_new(&draft)?;
    fill(file, permissions, text).and_then(|()| fs::rename(&draft, &target)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}

fn fill(mut file: File, permissions: Option<fs::Permissions>, text: &str) -> io::Result<()> {
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
