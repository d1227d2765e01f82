//! The Smart Game Format, with points spelled `fe` (Quarry), `fd` (GoGui) or `f5` (Cassio, Edax).

mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::{can_write, write};
