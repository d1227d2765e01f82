//! Long solves: stop one and go on later, spread it over many machines, and check it.
//!
//! A [`Proof`] collects the dearest findings of the searches that are [kept in](crate::Limits::keep_in)
//! it, and a later search begins with them. A [`ProofFile`] keeps one on disk.
//!
//! ```
//! use reversi_ai::proof::Proof;
//! use reversi_ai::{Engine, Limits, Score};
//!
//! let position = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X".parse()?;
//! let (mut engine, proof) = (Engine::new(), Proof::new());
//! loop {
//!     let jobs = engine.split(position, &Limits::solve(), &proof, 100_000)?;
//!     if jobs.is_empty() {
//!         break;
//!     }
//!     // Jobs and answers are lines of text, so this part may run anywhere.
//!     proof.merge(jobs.into_iter().filter_map(|job| {
//!         job.answer(&engine.search(job.position(), &job.apply(Limits::solve())))
//!     }))?;
//! }
//! assert_eq!(proof.bounds(position), Score::Exact(32).into());
//! proof.leaves(position)?.iter().for_each(|leaf| println!("{leaf}"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod bounds;
mod contents;
mod error;
mod fact;
mod file;
mod leaves;
mod question;
mod record;
mod task;
mod text;

use std::fmt;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use reversi_core::{Move, Position};

pub use answer::{Answer, Merged, ParseAnswerError};
pub use bounds::Bounds;
use contents::Contents;
pub use error::{Contradiction, ProofError};
pub(crate) use fact::{CERTAIN, Fact, LIKELY, PLANNED};
pub use file::ProofFile;
pub use question::{Claim, Question};
pub(crate) use record::{Record, Source};
pub(crate) use task::Task;

/// What has been found so far of one position or of several. Clones share it, also between threads.
#[derive(Clone, Default)]
pub struct Proof(Arc<Mutex<Contents>>);

impl Proof {
    /// One in which nothing is proven.
    pub fn new() -> Self {
        Self::default()
    }

    fn of(contents: Contents) -> Self {
        Self(Arc::new(Mutex::new(contents)))
    }

    /// Reads what [`write`](Self::write) or a [`ProofFile`] wrote. A torn last line is left out.
    ///
    /// # Errors
    /// If the source fails, is no proof of a known version, is damaged, or contradicts itself.
    pub fn read(source: impl Read) -> Result<Self, ProofError> {
        text::read(source).map(|(contents, _)| Self::of(contents))
    }

    /// Writes all of it, in the format of a [`ProofFile`].
    ///
    /// # Errors
    /// If the target fails.
    pub fn write(&self, mut target: impl Write) -> io::Result<()> {
        let records = self.contents().records.clone();
        write!(target, "{}\n{}", text::HEADER, text::lines(&records))
    }

    /// Makes it belong to `position` too, as a search would, so that [`ProofFile::open`] accepts that.
    pub fn adopt(&self, position: Position) {
        // Only a fact can contradict another.
        let _ = self.contents().add(Record::Position(position));
    }

    /// The positions that it belongs to, in the order in which they were begun.
    pub fn positions(&self) -> Vec<Position> {
        self.contents().positions.clone()
    }

    /// What is proven of a position's margin.
    pub fn bounds(&self, position: Position) -> Bounds {
        match position.play(Move::Pass) {
            Ok(passed) => -self.bounds(passed),
            Err(_) => self
                .fact(position)
                .map_or_else(|| self.contents().facts.stated(position), |fact| fact.bounds),
        }
    }

    /// A move that secures the lower of the [bounds](Self::bounds), once there is one.
    pub fn best_move(&self, position: Position) -> Option<Move> {
        let has_lower_bound = self.bounds(position).lower() > Bounds::ANY.lower();
        let best = self.fact(position).map(|fact| fact.best.into());
        best.or_else(|| position.legal_moves().next()).filter(|_| has_lower_bound)
    }

    /// Whether a search has found something in it to be false. That search then stopped, with an estimate.
    pub fn contradiction(&self) -> Option<Contradiction> {
        self.contents().contradiction
    }

    /// The proven fact of a position in which the mover has a move, helped by those of its moves.
    pub(crate) fn fact(&self, position: Position) -> Option<Fact> {
        self.contents().facts.deduce(position).ok().flatten()
    }

    /// No code panics while it holds the lock, so poison means nothing.
    pub(crate) fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let records = self.contents().records.len();
        formatter.debug_struct("Proof").field("records", &records).finish_non_exhaustive()
    }
}
