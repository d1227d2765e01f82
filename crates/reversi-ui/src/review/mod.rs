//! A review as people read it.

pub(crate) mod graph;
mod page;
pub(crate) mod remarks;
mod table;

pub use page::ReviewPage;
pub use table::review_table;
