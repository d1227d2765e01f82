//! A proof that is kept on disk as it grows.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use reversi_core::Position;

use super::record::Record;
use super::text::{self, Extent, HEADER};
use super::{Proof, ProofError};

/// Between two saves lies this share of the time so far,
const SHARE_BETWEEN_SAVES: f64 = 0.01;
/// but at least this much,
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
/// and at most this.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// Keeps a [`Proof`] in a file. A thread of its own adds what is new, at least every ten seconds and
/// when it is dropped, so that a search never waits for the disk. The file only grows, and is locked
/// against other processes.
///
/// ```no_run
/// use reversi_ai::{Engine, Limits, proof::ProofFile};
/// # let position = reversi_core::Position::START;
///
/// let file = ProofFile::open("ending.proof", position)?;
/// let report = Engine::new().search(position, &Limits::solve().keep_in(file.proof()));
/// file.save()?;
/// # Ok::<(), reversi_ai::proof::ProofError>(())
/// ```
#[derive(Debug)]
pub struct ProofFile {
    proof: Proof,
    writer: Arc<Mutex<Writer>>,
    /// It ends when the sender is dropped.
    saver: Option<(Sender<()>, JoinHandle<()>)>,
}

impl ProofFile {
    /// Opens the proof of `position`, or begins one. The same proof may then serve further positions.
    ///
    /// # Errors
    /// If the file cannot be used, is damaged, or belongs to other positions only. It is then left alone.
    pub fn open(path: impl AsRef<Path>, position: Position) -> Result<Self, ProofError> {
        let writer = Writer::open(path.as_ref(), true)?;
        let mut contents = writer.proof.contents();
        match contents.positions.first() {
            None => drop(contents.add(Record::Position(position))?),
            Some(_) if contents.belongs_to(position) => {}
            Some(&other) => return Err(ProofError::OtherPosition(other)),
        }
        drop(contents);
        Self::start(writer)
    }

    /// Opens a proof that has been begun, whatever its positions.
    ///
    /// # Errors
    /// If the file is missing, cannot be used, or is damaged. It is then left alone.
    pub fn reopen(path: impl AsRef<Path>) -> Result<Self, ProofError> {
        Self::start(Writer::open(path.as_ref(), false)?)
    }

    fn start(mut writer: Writer) -> Result<Self, ProofError> {
        writer.save()?;
        let (proof, writer) = (writer.proof.clone(), Arc::new(Mutex::new(writer)));
        let (shared, (sender, closing), began) = (writer.clone(), mpsc::channel(), Instant::now());
        let pause = move || {
            began.elapsed().mul_f64(SHARE_BETWEEN_SAVES).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
        };
        let saver = thread::Builder::new().spawn(move || {
            while closing.recv_timeout(pause()) == Err(RecvTimeoutError::Timeout) {
                // What fails is tried again, and `save` reports it if it still does.
                let _ = save(&shared);
            }
        })?;
        Ok(Self { proof, writer, saver: Some((sender, saver)) })
    }

    /// The proof, for [`Limits::keep_in`](crate::Limits::keep_in).
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// Writes what is new, and waits until the disk has it.
    ///
    /// # Errors
    /// If that fails, as on a full disk. The file stays whole, and a later save makes up for it.
    pub fn save(&self) -> io::Result<()> {
        save(&self.writer)
    }
}

impl Drop for ProofFile {
    fn drop(&mut self) {
        if let Some((sender, saver)) = self.saver.take() {
            drop(sender);
            let _ = saver.join();
        }
        let _ = self.save();
    }
}

fn save(writer: &Mutex<Writer>) -> io::Result<()> {
    writer.lock().unwrap_or_else(PoisonError::into_inner).save()
}

#[derive(Debug)]
struct Writer {
    proof: Proof,
    file: File,
    /// The part of the file that is sound, and the records in it.
    extent: Extent,
    records: usize,
}

impl Writer {
    fn open(path: &Path, may_create: bool) -> Result<Self, ProofError> {
        let file = File::options().read(true).write(true).create(may_create).open(path)?;
        if !file.metadata()?.is_file() {
            return Err(ProofError::Foreign);
        }
        // Some shared file systems have no locks, and are of use all the same.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(ProofError::InUse);
        }
        let (contents, extent) = text::read(&file)?;
        if extent.bytes == 0 {
            keep_name_through_power_cut(path);
        }
        Ok(Self { records: contents.records.len(), proof: Proof::of(contents), file, extent })
    }

    fn save(&mut self) -> io::Result<()> {
        let news = self.proof.contents().records[self.records..].to_vec();
        if news.is_empty() {
            return Ok(());
        }
        let lead = match self.extent {
            Extent { bytes: 0, .. } => format!("{HEADER}\n"),
            Extent { lacks_line_break, .. } => "\n".repeat(lacks_line_break.into()),
        };
        let text = lead + &text::lines(&news);
        // This cuts off a torn line, be it from a kill or from a write that failed.
        self.file.set_len(self.extent.bytes)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(text.as_bytes())?;
        self.file.sync_data()?;
        let bytes = self.extent.bytes + text.len() as u64;
        self.extent = Extent { bytes, lacks_line_break: false };
        self.records += news.len();
        Ok(())
    }
}

/// Not every system lets a folder be opened, or needs this.
fn keep_name_through_power_cut(path: &Path) {
    let folder = path.canonicalize().ok().and_then(|path| File::open(path.parent()?).ok());
    let _ = folder.map(|folder| folder.sync_all());
}
