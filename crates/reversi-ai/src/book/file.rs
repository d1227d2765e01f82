//! A book as it is stored: a line with the version, the entries in the order of their keys, and the
//! CRC-32 of all that. `docs/openings.md` has the layout.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use reversi_core::kernel::Board;
use reversi_core::{Move, Square};

use super::{Book, Entry, Exit, Key};
use crate::Estimate;

const NAME: &[u8] = b"reversi book ";
const VERSION: &[u8] = b"1\n";
const ENTRY_BYTES: usize = 22;

/// Why a [`Book`] cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file cannot be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is something else, such as another program's book.
    #[error("this is not a book that reversi made")]
    Foreign,
    /// It has a later format.
    #[error("this book is of a later version than this release reads")]
    LaterVersion,
    /// It is cut short, or its bytes have changed.
    #[error("this book is damaged or cut short")]
    Damaged,
}

impl Book {
    /// Reads a book from a file.
    ///
    /// # Errors
    /// If the file cannot be read, or is not a whole book.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BookError> {
        // A pipe or a device could keep us waiting for ever.
        if !fs::metadata(&path)?.is_file() {
            return Err(BookError::Foreign);
        }
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        file.by_ref().take(NAME.len() as u64).read_to_end(&mut bytes)?;
        // Another program's book may be gigabytes long.
        if bytes == NAME {
            file.read_to_end(&mut bytes)?;
        }
        Self::from_bytes(&bytes)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, in this or any earlier release.
    ///
    /// # Errors
    /// If the bytes are not a whole book.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let named = bytes.strip_prefix(NAME).ok_or(BookError::Foreign)?;
        let body = named.strip_prefix(VERSION).ok_or(match named {
            [b'2'..=b'9', ..] | [b'1', b'0'..=b'9', ..] => BookError::LaterVersion,
            _ => BookError::Damaged,
        })?;
        let (entries, &checksum) = body.split_last_chunk().ok_or(BookError::Damaged)?;
        let (entries, rest) = entries.as_chunks();
        let checked = &bytes[..bytes.len() - checksum.len()];
        if !rest.is_empty() || crc32fast::hash(checked) != u32::from_le_bytes(checksum) {
            return Err(BookError::Damaged);
        }
        let entries = entries.iter().map(read_entry).collect::<Option<_>>();
        Ok(Self { entries: entries.ok_or(BookError::Damaged)? })
    }

    /// The contents of a book file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [NAME, VERSION].concat();
        for (Key(board), entry) in &self.entries {
            let exit = entry.exit.map_or(Move::Pass, |exit| exit.square.into());
            bytes.extend(board.mover.to_le_bytes());
            bytes.extend(board.opponent.to_le_bytes());
            for value in [entry.value, entry.exit.map(|exit| exit.value).unwrap_or_default()] {
                bytes.extend((value.units() as i16).to_le_bytes());
            }
            bytes.extend([exit.index() as u8, entry.depth]);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

fn read_entry(bytes: &[u8; ENTRY_BYTES]) -> Option<(Key, Entry)> {
    let (&[mover, opponent], rest) = bytes.as_chunks() else { return None };
    let (&[value, exit_value, [exit, depth]], _) = rest.as_chunks() else { return None };
    let board = Board { mover: u64::from_le_bytes(mover), opponent: u64::from_le_bytes(opponent) };
    let key = Some(Key(board)).filter(|_| board.mover & board.opponent == 0)?;
    let estimate = |bytes| {
        Some(Estimate::from_units(i16::from_le_bytes(bytes).into()))
            .filter(|value| value.discs().abs() <= 64.0)
    };
    let read_exit =
        |square: Square| key.after(square).and(Some(Exit { square, value: estimate(exit_value)? }));
    let exit = match Move::from_index(exit.into())? {
        Move::Place(square) => Some(read_exit(square)?),
        Move::Pass => None,
    };
    Some((key, Entry { value: estimate(value)?, exit, depth }))
}
