//! Seeded random choices.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

/// A source of random choices that a seed repeats on every platform.
#[derive(Debug, Clone)]
pub(crate) struct Chance(ChaCha8Rng);

impl Chance {
    /// Without a seed, it takes the randomness of the standard library's hash maps, which needs no
    /// further crate and still runs where the system has none.
    pub(crate) fn new(seed: Option<u64>) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(|| RandomState::new().hash_one(()))))
    }

    /// One of the items, each as likely as the next.
    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.choose(&mut self.0).cloned()
    }

    /// From 0 up to 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        rand::RngExt::random(&mut self.0)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// A seed for another source.
    pub(crate) fn seed(&mut self) -> u64 {
        rand::Rng::next_u64(&mut self.0)
    }
}
