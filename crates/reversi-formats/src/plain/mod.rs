//! Text without brackets or tags, as people type and paste it.

mod beside;
pub(crate) mod board;
pub(crate) mod board_line;
pub(crate) mod csv;
pub(crate) mod fold;
pub(crate) mod grid;
pub(crate) mod labels;
pub(crate) mod list;
pub(crate) mod moves;
pub(crate) mod remark;
pub(crate) mod row;
pub(crate) mod tokens;
pub(crate) mod transcript;
