//! Bounds that keep time and memory small on any input. Passing one ends the reading.

const MEBIBYTE: usize = 1 << 20;

/// Roomy enough for an export that puts ten thousand games on one line.
pub(crate) const LINE_BYTES: usize = 16 * MEBIBYTE;

/// The text of one GGF, SGF, PGN or JSON game, which in real files takes a few kilobytes.
pub(crate) const GAME_BYTES: usize = MEBIBYTE;

/// Brackets within brackets. An SGF game with a variation at every move needs about 60.
pub(crate) const NESTING: usize = 1000;

/// Variations within variations: one for each move of a game. In JSON each takes two of the 128 levels that
/// the parser allows.
pub(crate) const VARIATIONS: usize = 60;

/// How far to look ahead in telling a list of games from a game that is wrapped.
pub(crate) const LOOK_AHEAD_LINES: usize = 128;
pub(crate) const LOOK_AHEAD_BYTES: usize = 64 * 1024;
