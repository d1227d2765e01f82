//! Taking threads and memory only while some is left. A refused thread or table can be done without,
//! but a refused small allocation aborts the program.

use std::hint::black_box;
use std::iter;
use std::thread::{Builder, Scope, available_parallelism};

/// Besides its stack, a thread may get 64 megabytes of addresses from the allocator, which for a moment
/// takes twice as many to align them. Threads start together, so those moments overlap.
const MEGABYTES_PER_THREAD: usize = 136;

/// A block of memory whose pages are not touched, so asking for it is quick.
fn reserve(megabytes: usize) -> Option<Vec<u8>> {
    let mut block = Vec::new();
    black_box(&mut block).try_reserve_exact(megabytes << 20).ok().map(|()| block)
}

/// Whether the system would grant this much more.
pub(crate) fn has_spare_megabytes(megabytes: usize) -> bool {
    // In WebAssembly, asking would keep the memory for good.
    cfg!(target_family = "wasm") || reserve(megabytes).is_some()
}

/// How many of the `wanted` threads can run at once. In a shared search, any more would hold the
/// others up whenever they lost their core in the middle of a move.
pub(crate) fn useful_threads(wanted: usize) -> usize {
    if wanted == 1 {
        1
    } else {
        available_parallelism().map_or(wanted, |cores| wanted.min(cores.get()))
    }
}

/// How many of the `wanted` threads there is memory for, with a share left over.
pub(crate) fn affordable_threads(wanted: usize) -> usize {
    // WebAssembly has no threads, and never gives memory back.
    if cfg!(target_family = "wasm") {
        return 0;
    }
    let shares: Vec<_> = iter::from_fn(|| reserve(MEGABYTES_PER_THREAD)).take(wanted + 1).collect();
    shares.len().saturating_sub(1)
}

/// Gives each job a thread, as far as the system can afford. Other threads must do the rest.
pub(crate) fn offer_threads<'scope>(
    scope: &'scope Scope<'scope, '_>,
    jobs: impl ExactSizeIterator<Item = impl FnOnce() + Send + 'scope>,
) {
    let affordable = affordable_threads(jobs.len());
    for job in jobs.take(affordable) {
        let _ = Builder::new().spawn_scoped(scope, job);
    }
}
