//! Discs that can never be flipped, which cap what the other side can score.

use reversi_core::kernel::Board;

use super::Margin;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const SIDES: u64 = COLUMN_A | COLUMN_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// Unless a side has a disc to spare for each empty square, and this many more, too few of its discs
/// are likely to be stable to repay the look.
const SPARE_DISCS: i32 = 6;

/// An upper bound of at most `alpha` on the mover's margin, if the opponent's stable discs prove one.
#[inline(always)]
pub(in crate::engine) fn stability_ceiling(board: Board, alpha: Margin) -> Option<Margin> {
    let needed = (65 - alpha) / 2;
    let spare = board.opponent.count_ones() as i32 - needed;
    if spare < SPARE_DISCS + board.empties() as i32 {
        return None;
    }
    let ceiling = 64 - 2 * stable_discs(board.opponent, board.empty()).count_ones() as i32;
    (ceiling <= alpha).then_some(ceiling)
}

/// A disc is safe along a line that is full, or on which it stands beside the rim or a stable disc
/// of its own side. It is stable if it is safe along all four.
#[inline(always)]
fn stable_discs(discs: u64, empty: u64) -> u64 {
    let across = full_lines(empty, 1, COLUMN_H, COLUMN_A) | SIDES;
    let down = full_lines(empty, 8, 0, 0) | ENDS;
    let falling = full_lines(empty, 9, COLUMN_H, COLUMN_A) | SIDES | ENDS;
    let rising = full_lines(empty, 7, COLUMN_A, COLUMN_H) | SIDES | ENDS;
    let mut stable = discs & across & down & falling & rising;
    loop {
        // A shift that wraps round lands on the rim, which is safe along that line anyway.
        let grown = discs
            & (across | stable << 1 | stable >> 1)
            & (down | stable << 8 | stable >> 8)
            & (falling | stable << 9 | stable >> 9)
            & (rising | stable << 7 | stable >> 7);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The squares whose line in one direction has no empty square. A step up leaves the board from the
/// squares `last`, and a step down from the squares `first`.
#[inline(always)]
fn full_lines(empty: u64, step: u32, last: u64, first: u64) -> u64 {
    let (mut open, mut can_rise, mut can_fall) = (empty, !last, !first);
    for distance in [step, 2 * step, 4 * step] {
        open |= (open & can_rise) << distance | (open & can_fall) >> distance;
        can_rise &= can_rise >> distance;
        can_fall &= can_fall << distance;
    }
    !open
}
