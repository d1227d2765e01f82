//! The latest evaluations of one thread. Iterations, probes and reduced searches meet the same boards
//! again and again, and one look here is far quicker than the network's hundred.

use reversi_core::kernel::{Board, Kernel};

use super::table::hash;
use super::value::Value;

const INDEX_BITS: u32 = 16;

/// What is found here counts as a node too, so a search is the same whatever earlier ones left.
///
/// An entry is the part of a board's hash that its place does not tell, and then the value. So a hit is
/// false only if two hashes are equal, and no proof rests on one.
#[derive(Debug)]
pub(super) struct Evaluations(Box<[u64; 1 << INDEX_BITS]>);

/// Where a board's evaluation belongs.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Self {
        Self(hash(board))
    }

    #[inline(always)]
    fn place(self) -> usize {
        (self.0 >> (64 - INDEX_BITS)) as usize
    }

    #[inline(always)]
    fn check(self) -> u64 {
        self.0 << u16::BITS
    }
}

impl Evaluations {
    pub(super) fn new() -> Self {
        Self(vec![0; 1 << INDEX_BITS].try_into().expect("the vector has the array's length"))
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, key: Key) {
        kernel.prefetch(&self.0[key.place()]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Value> {
        let entry = self.0[key.place()];
        ((entry ^ key.check()) >> u16::BITS == 0)
            .then_some(Value::hundredths((entry as i16).into()))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, key: Key, value: Value) {
        self.0[key.place()] = key.check() | u64::from(value.in_hundredths() as u16);
    }
}
