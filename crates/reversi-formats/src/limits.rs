//! Bounds that keep time and memory small on any input. Passing one ends the reading.

const MEBIBYTE: usize = 1 << 20;

/// Roomy enough for an export that puts ten thousand games on one line.
pub(crate) const LINE_BYTES: usize = 16 * MEBIBYTE;

/// The text of one GGF, SGF or JSON game, which in real files takes a few kilobytes.
pub(crate) const GAME_BYTES: usize = MEBIBYTE;

/// Brackets within brackets. An SGF game with a variation at every move needs about 60.
pub(crate) const NESTING: usize = 1000;
