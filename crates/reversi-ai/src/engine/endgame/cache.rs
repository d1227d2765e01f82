//! A small table of proven bounds for one thread. It needs no locks, and stays in the core's cache.

use reversi_core::kernel::Board;

use super::Margin;
use crate::engine::table::hash;

/// More entries would save nodes, but fall out of the second-level cache.
const INDEX_BITS: u32 = 13;

#[derive(Debug, Clone, Copy, Default)]
struct Bounds {
    board: Board,
    generation: u32,
    lower: i16,
    upper: i16,
}

#[derive(Debug)]
pub(in crate::engine) struct Cache {
    entries: Box<[Bounds; 1 << INDEX_BITS]>,
    /// Entries of other generations count as absent.
    generation: u32,
}

impl Cache {
    pub(in crate::engine) fn new() -> Self {
        let entries = vec![Bounds::default(); 1 << INDEX_BITS].try_into();
        Self { entries: entries.expect("the vector has the array's length"), generation: 1 }
    }

    /// Forgets everything. Bounds stay true, but would make node counts depend on earlier searches.
    pub(in crate::engine) fn clear(&mut self) {
        self.generation = self.generation.checked_add(1).unwrap_or(1);
    }

    #[inline(always)]
    pub(super) fn place_of(board: Board) -> usize {
        (hash(board) >> (64 - INDEX_BITS)) as usize
    }

    /// A known bound that tells whether the margin exceeds `alpha`.
    #[inline(always)]
    pub(super) fn cutoff(&self, place: usize, board: Board, alpha: Margin) -> Option<Margin> {
        let entry = &self.entries[place];
        let differences = (entry.board.mover ^ board.mover)
            | (entry.board.opponent ^ board.opponent)
            | u64::from(entry.generation ^ self.generation);
        if differences != 0 {
            None
        } else if Margin::from(entry.lower) > alpha {
            Some(entry.lower.into())
        } else {
            (Margin::from(entry.upper) <= alpha).then_some(entry.upper.into())
        }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, place: usize, board: Board, alpha: Margin, margin: Margin) {
        let (lower, upper) =
            if margin > alpha { (margin as i16, 64) } else { (-64, margin as i16) };
        self.entries[place] = Bounds { board, generation: self.generation, lower, upper };
    }
}
