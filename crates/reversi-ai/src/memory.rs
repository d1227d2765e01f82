//! Sharing out the memory of a container or a machine. The system reserves far more than there is,
//! and kills the program once that is in use, so a table or a book has to ask first.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What must be left beside the tables: the weights, the code and the program's small allocations.
const SPARE_MEGABYTES: usize = 48;

/// By the tables of this process, which take up their memory only as searches fill them.
static CLAIMED_MEGABYTES: AtomicUsize = AtomicUsize::new(0);

/// A table's share of the memory, until it is dropped.
#[derive(Debug)]
pub(crate) struct Claim(usize);

impl Claim {
    /// `None` if the table could not be filled.
    pub(crate) fn exactly(megabytes: usize) -> Option<Self> {
        static LIMIT: LazyLock<usize> =
            LazyLock::new(|| Memory::now().map_or(usize::MAX, |it| it.limit));
        let limit = *LIMIT;
        let add = |claimed: usize| {
            Some(claimed + megabytes).filter(|&all| all <= limit.saturating_sub(SPARE_MEGABYTES))
        };
        CLAIMED_MEGABYTES.fetch_update(Relaxed, Relaxed, add).ok().map(|_| Self(megabytes))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED_MEGABYTES.fetch_sub(self.0, Relaxed);
    }
}

/// The megabytes that are neither in use, by any process, nor promised to a table.
pub(crate) fn megabytes_at_hand() -> usize {
    let free = Memory::now().map_or(usize::MAX, |memory| memory.free);
    free.saturating_sub(SPARE_MEGABYTES + CLAIMED_MEGABYTES.load(Relaxed))
}

/// In megabytes.
struct Memory {
    limit: usize,
    free: usize,
}

impl Memory {
    #[cfg(target_os = "linux")]
    fn now() -> Option<Self> {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        let (total, available) = (system.total_memory(), system.available_memory());
        let container = (total > 0).then(|| system.cgroup_limits())?;
        let (limit, used) = container.map_or((total, 0), |it| (it.total_memory, it.rss));
        let free = available.min(limit.saturating_sub(used));
        Some(Self { limit: (limit >> 20) as usize, free: (free >> 20) as usize })
    }

    /// Other systems refuse what they cannot give, or make room on the disk.
    #[cfg(not(target_os = "linux"))]
    fn now() -> Option<Self> {
        None
    }
}
