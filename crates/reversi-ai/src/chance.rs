//! Seeded random choices.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

/// A source of random choices that a seed repeats on every platform.
#[derive(Debug, Clone)]
pub(crate) struct Chance(Option<ChaCha8Rng>);

impl Chance {
    /// Without a seed, it asks the system for one at its first choice.
    pub(crate) fn new(seed: Option<u64>) -> Self {
        Self(seed.map(ChaCha8Rng::seed_from_u64))
    }

    fn generator(&mut self) -> &mut ChaCha8Rng {
        self.0.get_or_insert_with(unseeded)
    }

    /// One of the items, each as likely as the next.
    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.choose(self.generator()).cloned()
    }

    /// One of the items, each as likely as its weight makes it.
    pub(crate) fn pick_weighted<T: Clone>(&mut self, items: Vec<(T, f64)>) -> Option<T> {
        let drawn = items.choose_weighted(self.generator(), |&(_, weight)| weight);
        drawn.ok().map(|(item, _)| item.clone())
    }

    /// From 0 up to 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        rand::RngExt::random(self.generator())
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(self.generator());
    }

    /// A seed for another source.
    pub(crate) fn seed(&mut self) -> u64 {
        rand::Rng::next_u64(self.generator())
    }
}

/// Not from the thread's generator, of which a forked process has a copy.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn unseeded() -> ChaCha8Rng {
    ChaCha8Rng::try_from_rng(&mut rand::rngs::SysRng).expect("the system has randomness")
}

/// Bare WebAssembly has no randomness. Counting at least tells the players of one run apart.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn unseeded() -> ChaCha8Rng {
    use std::sync::atomic::{AtomicU64, Ordering};

    static COUNT: AtomicU64 = AtomicU64::new(0);
    ChaCha8Rng::seed_from_u64(COUNT.fetch_add(1, Ordering::Relaxed))
}
