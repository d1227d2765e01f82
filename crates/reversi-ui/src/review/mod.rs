//! A review as people read it.

pub(crate) mod graph;
mod page;
mod records;
pub(crate) mod remarks;
mod summary;
mod table;

pub use page::ReviewPage;
pub use records::{annotated, problems};
pub use summary::{SummarizedGame, SummaryReport};
pub use table::review_table;
