//! The transposition table that all threads share.
//!
//! A slot holds the whole board, so a hit is never false, and a sequence number, so a reader never
//! mixes the words of two writes. Nobody waits: a reader that meets a write misses, and a writer
//! that meets one drops its own.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use reversi_core::Square;
use reversi_core::kernel::{Board, Kernel};

use super::pages::{Pages, Zeroed};
use super::reach::{Confidence, Reach};
use super::value::{Value, Window};

/// What earlier searches learned about a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) lower: Value,
    pub(super) upper: Value,
    pub(super) reach: Reach,
    pub(super) best: Square,
}

impl Entry {
    /// What a search in `window` showed by returning `value`.
    #[inline(always)]
    pub(super) fn new(value: Value, window: Window, reach: Reach, best: Square) -> Self {
        debug_assert!(value.abs() <= Value::WIPE_OUT, "{value:?} is no value of a game");
        let lower = if value > window.alpha { value } else { -Value::INFINITE };
        let upper = if value < window.beta { value } else { Value::INFINITE };
        Self { lower, upper, reach, best }
    }

    /// A bound outside `window` that spares a search of this `reach`.
    #[inline(always)]
    pub(super) fn cutoff(self, window: Window, reach: Reach) -> Option<Value> {
        if !self.reach.covers(reach) {
            None
        } else if self.lower >= window.beta {
            Some(self.lower)
        } else {
            (self.upper <= window.alpha).then_some(self.upper)
        }
    }

    /// This entry together with an older one for the same board.
    #[inline(always)]
    fn merged(mut self, older: Self, board: Board) -> Self {
        if older.reach > self.reach {
            return older;
        }
        // A search that fails low finds no best move.
        if self.lower == -Value::INFINITE {
            self.best = older.best;
        }
        // Selective searches can contradict each other; the newer one then stands alone.
        let (lower, upper) = (self.lower.max(older.lower), self.upper.min(older.upper));
        debug_assert!(
            lower <= upper || older.reach != self.reach || !self.reach.proves(board),
            "two proofs differ: {self:?} and {older:?}"
        );
        if older.reach == self.reach && lower <= upper {
            Self { lower, upper, ..self }
        } else {
            self
        }
    }

    #[inline(always)]
    fn pack(self, epoch: u16) -> u64 {
        u64::from(self.lower.in_hundredths() as u16)
            | u64::from(self.upper.in_hundredths() as u16) << 16
            | (self.best.index() as u64) << 32
            | u64::from(self.reach.confidence.0) << 38
            | u64::from(self.reach.depth) << 41
            | u64::from(epoch) << 48
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        Self {
            lower: Value::hundredths((word as i16).into()),
            upper: Value::hundredths(((word >> 16) as i16).into()),
            best: Square::wrapping((word >> 32) as u32),
            reach: Reach {
                confidence: Confidence((word >> 38) as u8 & 7),
                depth: (word >> 41) as u32 & 127,
            },
        }
    }
}

#[inline(always)]
fn epoch_of(word: u64) -> u16 {
    (word >> 48) as u16
}

#[derive(Debug, Default)]
struct Slot {
    /// Odd during a write.
    sequence: AtomicU64,
    mover: AtomicU64,
    opponent: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    /// The packed entry, if the slot holds `board`.
    #[inline(always)]
    fn read(&self, board: Board) -> Option<u64> {
        let sequence = self.sequence.load(Acquire);
        let held = Board { mover: self.mover.load(Relaxed), opponent: self.opponent.load(Relaxed) };
        if (held.mover ^ board.mover) | (held.opponent ^ board.opponent) != 0 {
            return None;
        }
        let entry = self.entry.load(Relaxed);
        fence(Acquire);
        (sequence & 1 == 0 && self.sequence.load(Relaxed) == sequence).then_some(entry)
    }

    #[inline(always)]
    fn write(&self, board: Board, entry: u64) {
        let idle = self.sequence.load(Relaxed) & !1;
        if self.sequence.compare_exchange(idle, idle + 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.mover.store(board.mover, Relaxed);
            self.opponent.store(board.opponent, Relaxed);
            self.entry.store(entry, Relaxed);
            self.sequence.store(idle + 2, Release);
        }
    }
}

/// The slots that a board can go to, in one cache line.
#[derive(Debug, Default)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

#[allow(unsafe_code, reason = "the table is allocated zeroed")]
// SAFETY: a bucket is made of atomic integers only.
unsafe impl Zeroed for Bucket {}

/// Mixes every bit of a board into the high bits of the result.
#[inline(always)]
pub(super) fn hash(board: Board) -> u64 {
    let fold = |bits: u64, factor: u64| {
        // WebAssembly has no wide product, so there the high bits are folded in beforehand.
        if cfg!(target_family = "wasm") {
            return (bits ^ bits >> 32).wrapping_mul(factor);
        }
        let product = u128::from(bits) * u128::from(factor);
        product as u64 ^ (product >> 64) as u64
    };
    fold(board.mover, 0x9e37_79b9_7f4a_7c15)
        .wrapping_add(fold(board.opponent, 0xd6e8_feb8_6659_fd93))
}

/// A clone shares the slots, and keeps to the search that had begun when it was made.
#[derive(Debug, Clone)]
pub(super) struct Table {
    buckets: Arc<Pages<Bucket>>,
    /// Small searches keep to the first buckets, which stay in the processor's cache.
    in_use: usize,
    /// Counts searches, so that entries age and the table can be emptied without being touched.
    epoch: u16,
    oldest_visible: u16,
}

impl Table {
    /// `None` if the system refuses the memory.
    pub(super) fn new(bytes: usize) -> Option<Self> {
        let buckets = Pages::new((bytes / size_of::<Bucket>()).max(1))?;
        Some(Self { buckets: Arc::new(buckets), in_use: 1, epoch: 0, oldest_visible: 1 })
    }

    pub(super) fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }

    /// Forgets everything.
    pub(super) fn clear(&mut self) {
        self.oldest_visible = self.epoch + 1;
        self.in_use = 1;
    }

    /// Starts a search that expects to store about this many entries.
    pub(super) fn begin_search(&mut self, entries: u64) {
        if self.epoch == u16::MAX - 1 {
            // Reading an untouched page costs no memory, unlike writing it.
            let slots = self.buckets.iter().flat_map(|bucket| &bucket.0);
            let written = slots.filter(|slot| slot.entry.load(Relaxed) != 0);
            written.for_each(|slot| slot.write(Board::default(), 0));
            (self.epoch, self.oldest_visible) = (0, 1);
        }
        self.epoch += 1;
        let wanted = entries.min(self.buckets.len() as u64).next_power_of_two() as usize;
        self.in_use = wanted.clamp(self.in_use, self.buckets.len());
    }

    #[inline(always)]
    fn bucket(&self, board: Board) -> &Bucket {
        &self.buckets[((u128::from(hash(board)) * self.in_use as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(self.bucket(board));
    }

    #[inline(always)]
    fn read(&self, slot: &Slot, board: Board) -> Option<Entry> {
        slot.read(board).filter(|&word| epoch_of(word) >= self.oldest_visible).map(Entry::unpack)
    }

    #[inline(always)]
    pub(super) fn probe(&self, board: Board) -> Option<Entry> {
        let [first, second] = &self.bucket(board).0;
        self.read(first, board).or_else(|| self.read(second, board))
    }

    #[inline(always)]
    pub(super) fn store(&self, board: Board, entry: Entry) {
        let [first, second] = &self.bucket(board).0;
        let (slot, entry) = if let Some(older) = self.read(first, board) {
            (first, entry.merged(older, board))
        } else if let Some(older) = self.read(second, board) {
            (second, entry.merged(older, board))
        } else {
            (if self.worth(first) <= self.worth(second) { first } else { second }, entry)
        };
        slot.write(board, entry.pack(self.epoch));
    }

    /// Deep entries cost most to make again, but those of earlier searches are less likely needed.
    #[inline(always)]
    fn worth(&self, slot: &Slot) -> i32 {
        let word = slot.entry.load(Relaxed);
        if epoch_of(word) < self.oldest_visible {
            return i32::MIN;
        }
        Entry::unpack(word).reach.depth as i32
            - 4 * i32::from(self.epoch.wrapping_sub(epoch_of(word)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board_and_entry(number: u64) -> (Board, Entry) {
        let value = Value::hundredths(number as i32 - 50);
        let reach = Reach { depth: number as u32 % 65, confidence: Confidence::CERTAIN };
        let entry = Entry::new(value, Window::FULL, reach, Square::wrapping(number as u32));
        (Board { mover: 1 + number / 10, opponent: (1 + number % 10) << 32 }, entry)
    }

    #[test]
    fn threads_that_fight_over_one_bucket_never_read_a_mixed_entry() {
        let mut table = Table::new(1).unwrap();
        table.begin_search(1);
        let table = &table;
        let fight = |stride: u64| {
            let mut hits = 0;
            for step in 0..300_000 {
                let (board, entry) = board_and_entry(step * stride % 100);
                table.store(board, entry);
                if let Some(found) = table.probe(board) {
                    assert_eq!(found, entry);
                    hits += 1;
                }
            }
            hits
        };
        let hits: u32 = std::thread::scope(|scope| {
            let threads = [1, 3, 7, 11].map(|stride| scope.spawn(move || fight(stride)));
            threads.into_iter().map(|thread| thread.join().unwrap()).sum()
        });
        assert!(hits > 1000, "{hits}");
    }

    #[test]
    fn cleared_entries_stay_gone_when_the_epoch_wraps() {
        let mut table = Table::new(1).unwrap();
        let (board, entry) = board_and_entry(7);
        table.begin_search(1);
        table.store(board, entry);
        assert_eq!(table.probe(board), Some(entry));
        table.clear();
        for _ in 0..70_000 {
            table.begin_search(1);
            assert_eq!(table.probe(board), None);
        }
    }
}
