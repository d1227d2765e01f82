//! Taking threads and memory only while some is left. A refused thread or table can be done without,
//! but a refused small allocation aborts the program.

use std::hint::black_box;
use std::thread::{Builder, Scope};

/// Besides its stack, a thread may get 64 megabytes of addresses from the allocator.
const MEGABYTES_PER_THREAD: usize = 128;

/// Whether the system would grant this much more. The pages are not touched, so asking is quick.
pub(crate) fn has_spare_megabytes(megabytes: usize) -> bool {
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(megabytes << 20).is_ok()
}

pub(crate) fn can_afford_thread() -> bool {
    // WebAssembly has no threads, and never gives memory back.
    cfg!(not(target_family = "wasm")) && has_spare_megabytes(MEGABYTES_PER_THREAD)
}

/// Starts a thread if the system can afford one. If not, other threads must do the work.
pub(crate) fn offer_thread<'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) {
    if can_afford_thread() {
        let _ = Builder::new().spawn_scoped(scope, work);
    }
}
