//! Text without brackets or tags, as people type and paste it.

pub(crate) mod board;
pub(crate) mod board_line;
pub(crate) mod csv;
pub(crate) mod fold;
pub(crate) mod grid;
pub(crate) mod labels;
pub(crate) mod moves;
pub(crate) mod remark;
pub(crate) mod row;
mod tokens;
pub(crate) mod transcript;
