//! What each thread remembers by itself, beside the shared table.

use super::endgame::Cache;
use super::evaluations::Evaluations;

/// Small endings are so many more that they would soon push the large ones out of a common table.
#[derive(Debug)]
pub(super) struct Caches {
    pub(super) small: Cache,
    pub(super) large: Cache,
    pub(super) evaluations: Evaluations,
}

impl Caches {
    pub(super) fn new() -> Self {
        Self { small: Cache::new(), large: Cache::new(), evaluations: Evaluations::new() }
    }

    /// Forgets the answers. They stay true, but would make node counts depend on earlier searches.
    pub(super) fn clear(&mut self) {
        self.small.clear();
        self.large.clear();
    }
}
