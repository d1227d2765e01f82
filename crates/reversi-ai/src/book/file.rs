//! Reading a book in any format, and writing ours: a line with the version, the entries in the order
//! of their keys, and the CRC-32 of all that. `docs/openings.md` has the layout.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;

use reversi_core::kernel::Board;
use reversi_core::{Move, Square};

use super::{Book, Entry, Exit, Key, foreign};
use crate::Estimate;
use crate::memory::megabytes_at_hand;

const NAME: &[u8] = b"reversi book ";
const VERSION: &[u8] = b"1\n";
const ENTRY_BYTES: usize = 22;
const CHECKSUM_BYTES: usize = 4;

/// The program whose kind of file a [`Book`] was read from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BookFormat {
    /// Our own, which is the only one that we write.
    #[default]
    Reversi,
    /// The `book.dat` of Edax 4.
    Edax,
    /// Egaroucid's `.egbk3`.
    Egaroucid,
}

impl fmt::Display for BookFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Reversi => "Reversi",
            Self::Edax => "Edax",
            Self::Egaroucid => "Egaroucid",
        })
    }
}

/// Why a [`Book`] cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file cannot be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is in none of the [formats](BookFormat).
    #[error("this is not a book of reversi, Edax or Egaroucid")]
    Foreign,
    /// It has a later format.
    #[error("this book is of a later version than this release reads")]
    LaterVersion,
    /// It is one of ours that is cut short, or whose bytes have changed.
    #[error("this book is damaged or cut short")]
    Damaged,
    /// It is another program's, and is cut short, damaged or of an unknown version.
    #[error("this {format} book cannot be read at byte {byte}: {reason}")]
    #[non_exhaustive]
    Unreadable {
        /// Whose it is.
        format: BookFormat,
        /// Where the faulty record or header begins, from 0.
        byte: u64,
        /// What is wrong there.
        reason: String,
    },
    /// It does not fit in the memory at hand.
    #[error("there is not enough memory for this book, which needs {0} megabytes")]
    OutOfMemory(u64),
}

impl Book {
    /// Reads a book from a file, in any of the [formats](BookFormat), which is told by its content.
    /// Each position takes 24 bytes of memory.
    ///
    /// # Errors
    /// If the file cannot be read, is not a whole book, or is too large for the memory at hand.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BookError> {
        // A pipe or a device could keep us waiting for ever.
        if !fs::metadata(&path)?.is_file() {
            return Err(BookError::Foreign);
        }
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        Self::read(BufReader::with_capacity(1 << 16, file.take(length)), length)
    }

    /// Reads the contents of such a file, such as [`to_bytes`](Self::to_bytes) wrote in this or any
    /// earlier release.
    ///
    /// # Errors
    /// If the bytes are not a whole book.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        Self::read(bytes, bytes.len() as u64)
    }

    fn read(mut input: impl Read, length: u64) -> Result<Self, BookError> {
        let mut start = Vec::new();
        input.by_ref().take((NAME.len() + VERSION.len()) as u64).read_to_end(&mut start)?;
        let (format, entries) = match start.strip_prefix(NAME) {
            Some(VERSION) => (BookFormat::Reversi, read_entries(input, length)?),
            Some([b'2'..=b'9', ..] | [b'1', b'0'..=b'9']) => return Err(BookError::LaterVersion),
            Some(_) => return Err(BookError::Damaged),
            None => foreign::read(&start, input, length)?,
        };
        let mut book = Self { entries, format };
        book.entries.sort_unstable_by_key(|entry| entry.key);
        // A file may hold a board twice. Which one stays should not depend on the sorting.
        book.entries.dedup_by(|other, kept| {
            let is_twin = other.key == kept.key;
            if is_twin && (other.depth, other.value) > (kept.depth, kept.value) {
                *kept = *other;
            }
            is_twin
        });
        Ok(book)
    }

    /// The contents of a book file in our own format.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [NAME, VERSION].concat();
        bytes.reserve_exact(ENTRY_BYTES * self.len() + CHECKSUM_BYTES);
        for &Entry { key: Key(board), value, exit_value, exit, depth } in &self.entries {
            bytes.extend([board.mover, board.opponent].map(u64::to_le_bytes).as_flattened());
            bytes.extend([value, exit_value].map(i16::to_le_bytes).as_flattened());
            bytes.extend([exit.map_or(Move::Pass, Move::from).index() as u8, depth]);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

/// An empty list that can hold `count` entries.
pub(super) fn room_for(count: u64) -> Result<Vec<Entry>, BookError> {
    let megabytes = count.saturating_mul(size_of::<Entry>() as u64) >> 20;
    let mut entries = Vec::new();
    let fits = (megabytes == 0 || megabytes <= megabytes_at_hand() as u64)
        && usize::try_from(count).is_ok_and(|count| entries.try_reserve_exact(count).is_ok());
    if fits { Ok(entries) } else { Err(BookError::OutOfMemory(megabytes + 1)) }
}

/// What follows the line with the version, in a file of this `length`.
fn read_entries(mut input: impl Read, length: u64) -> Result<Vec<Entry>, BookError> {
    let body = length.checked_sub((NAME.len() + VERSION.len() + CHECKSUM_BYTES) as u64);
    let body = body.filter(|body| body.is_multiple_of(ENTRY_BYTES as u64));
    let count = body.ok_or(BookError::Damaged)? / ENTRY_BYTES as u64;
    let (mut entries, mut checksum) = (room_for(count)?, crc32fast::Hasher::new());
    checksum.update(&[NAME, VERSION].concat());
    let (mut bytes, mut stored) = ([0; ENTRY_BYTES], [0; CHECKSUM_BYTES]);
    for _ in 0..count {
        input.read_exact(&mut bytes)?;
        checksum.update(&bytes);
        entries.push(read_entry(&bytes).ok_or(BookError::Damaged)?);
    }
    input.read_exact(&mut stored)?;
    (checksum.finalize() == u32::from_le_bytes(stored)).then_some(entries).ok_or(BookError::Damaged)
}

fn read_entry(bytes: &[u8; ENTRY_BYTES]) -> Option<Entry> {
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
    Some(Entry::new(key, estimate(value)?, exit, depth))
}
