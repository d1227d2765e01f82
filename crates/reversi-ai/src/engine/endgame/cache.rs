//! Small tables of answers for one thread. They need no locks, and stay in the core's cache.

use reversi_core::kernel::Board;

use super::Target;
use crate::engine::table::hash;

/// More entries would save few nodes, and fall out of the second-level cache.
const INDEX_BITS: u32 = 12;

#[derive(Debug, Clone, Copy, Default)]
struct Answer {
    board: Board,
    generation: u32,
    /// The mover ends with at least so many discs,
    fewest: i16,
    /// and at most so many.
    most: i16,
}

#[derive(Debug)]
pub(in crate::engine) struct Cache {
    answers: Box<[Answer; 1 << INDEX_BITS]>,
    /// Answers of other generations count as absent.
    generation: u32,
}

impl Cache {
    pub(in crate::engine) fn new() -> Self {
        let answers = vec![Answer::default(); 1 << INDEX_BITS].try_into();
        Self { answers: answers.expect("the vector has the array's length"), generation: 1 }
    }

    pub(in crate::engine) fn clear(&mut self) {
        self.generation = self.generation.checked_add(1).unwrap_or(1);
    }

    #[inline(always)]
    pub(super) fn place_of(board: Board) -> usize {
        (hash(board) >> (64 - INDEX_BITS)) as usize
    }

    /// Whether the mover beats `target`, if that is known.
    #[inline(always)]
    pub(super) fn probe(&self, place: usize, board: Board, target: Target) -> Option<bool> {
        let answer = &self.answers[place];
        let differences = (answer.board.mover ^ board.mover)
            | (answer.board.opponent ^ board.opponent)
            | u64::from(answer.generation ^ self.generation);
        if differences != 0 {
            return None;
        }
        let (beats, fails) =
            (i32::from(answer.fewest) > target.0, i32::from(answer.most) <= target.0);
        (beats | fails).then_some(beats)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, place: usize, board: Board, target: Target, beats: bool) {
        let discs = target.0 as i16;
        let (fewest, most) = if beats { (discs + 1, 64) } else { (0, discs) };
        self.answers[place] = Answer { board, generation: self.generation, fewest, most };
    }
}
