//! The two moments at which a search that keeps a proof turns to it: before and after a large ending.

use reversi_core::kernel::{Board, Kernel};

use super::{Interrupted, Searched, Searcher};
use crate::engine::notebook::{MIN_EMPTIES_TO_NOTE, Notebook};
use crate::engine::reach::{Phase, Reach};
use crate::engine::table::Entry;

/// The search of a node that may turn out worth keeping.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub(super) notebook: &'a Notebook,
    nodes_before: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    #[inline(always)]
    pub(super) fn draft(&self, board: Board, reach: Reach) -> Option<Draft<'a>> {
        let notebook = self.shared.notebook?;
        (reach.depth >= MIN_EMPTIES_TO_NOTE && reach.phase(board) == Phase::Ending)
            .then(|| Draft { notebook, nodes_before: self.nodes() })
    }

    /// Gives what the search of a node found to the table, and to any proof. Its cost includes the nodes
    /// of all threads meanwhile, since that is the time that a kill would lose.
    #[inline(always)]
    pub(super) fn store(&self, board: Board, entry: Entry, draft: Option<Draft>) -> Searched<()> {
        let note =
            |draft: Draft| draft.notebook.note(board, entry, self.nodes() - draft.nodes_before);
        match draft.map(note) {
            None | Some(Ok(false)) => {}
            Some(Ok(true)) => self.shared.budget.set_credit(false),
            Some(Err(_)) => {
                // With a false fact, the windows at the root might never close.
                self.shared.budget.close();
                return Err(Interrupted);
            }
        }
        self.shared.table.store(board, entry);
        Ok(())
    }
}
