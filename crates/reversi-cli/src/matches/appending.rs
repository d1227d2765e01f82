//! Files that grow by whole entries.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// Appends without buffering, and takes back a write that the disk had room for only part of.
#[derive(Debug)]
pub struct AllOrNothing {
    path: PathBuf,
    file: File,
    /// Goes before the next write, to keep it apart from what an earlier run or an editor left.
    separator: &'static [u8],
}

impl AllOrNothing {
    pub fn append_to(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).create(true).open(path)?;
        let has_content = file.metadata()?.len() > 0;
        let needs_line_break = has_content && !ends_with_line_break(path)?;
        Ok(Self { path: path.into(), file, separator: if needs_line_break { b"\n" } else { b"" } })
    }
}

impl Write for AllOrNothing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.file.metadata()?.len();
        self.file.write_all(&[self.separator, bytes].concat()).inspect_err(|_| {
            // On Windows, a handle that appends cannot truncate.
            let _ =
                File::options().write(true).open(&self.path).and_then(|file| file.set_len(length));
        })?;
        self.separator = b"";
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn ends_with_line_break(path: &Path) -> io::Result<bool> {
    let (mut file, mut last) = (File::open(path)?, [0]);
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last == *b"\n")
}
