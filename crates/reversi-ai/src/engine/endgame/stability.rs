//! Discs that can never be flipped, which put a floor under what their side scores.

use reversi_core::kernel::{Board, Kernel, Lanes};

use super::Margin;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const SIDES: u64 = COLUMN_A | COLUMN_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// Stability spreads by one square a round. Further rounds add little, and a fixed number has no
/// branch to mispredict.
const ROUNDS: u32 = 6;

/// About as many stable discs as one corner brings.
const HANDFUL: i32 = 6;

/// A lower bound above `alpha` on the mover's margin, if a move leaves enough stable discs to prove
/// it. There must be a `legal` square.
#[inline(always)]
pub(in crate::engine) fn stability_floor<K: Kernel>(
    kernel: K,
    board: Board,
    mut legal: u64,
    alpha: Margin,
) -> Option<Margin> {
    let too_few = (alpha + 64).max(0) / 2;
    // Without about a disc to spare for each empty square, the look fails too often to repay itself,
    // unless a handful is enough.
    let spare = board.mover.count_ones() as i32 - too_few;
    if (spare < board.empties() as i32 - 1) & (too_few >= HANDFUL) {
        return None;
    }
    loop {
        let children = kernel.children(board, &mut legal);
        let stable = stable_discs(kernel, children.boards.opponent, children.boards.empty());
        let enough = kernel.splat(too_few as u64).less_than(stable.count_ones());
        if enough & children.placed.nonzero() != 0 {
            return Some(2 * (too_few + 1) - 64);
        }
        if legal == 0 {
            return None;
        }
    }
}

/// A disc is safe along a line that is full, or on which it stands beside the rim or a stable disc
/// of its own side. It is stable if it is safe along all four.
#[inline(always)]
fn stable_discs<K: Kernel>(kernel: K, discs: K::Lanes, empty: K::Lanes) -> K::Lanes {
    let across = full_lines(kernel, empty, 1, COLUMN_H, COLUMN_A) | kernel.splat(SIDES);
    let down = full_lines(kernel, empty, 8, 0, 0) | kernel.splat(ENDS);
    let falling = full_lines(kernel, empty, 9, COLUMN_H, COLUMN_A) | kernel.splat(SIDES | ENDS);
    let rising = full_lines(kernel, empty, 7, COLUMN_A, COLUMN_H) | kernel.splat(SIDES | ENDS);
    let mut stable = discs & across & down & falling & rising;
    for _ in 0..ROUNDS {
        // A shift that wraps round lands on the rim, which is safe along that line anyway.
        stable = discs
            & (across | stable << 1 | stable >> 1)
            & (down | stable << 8 | stable >> 8)
            & (falling | stable << 9 | stable >> 9)
            & (rising | stable << 7 | stable >> 7);
    }
    stable
}

/// The squares whose line in one direction has no empty square. A step up leaves the board from the
/// squares `last`, and a step down from the squares `first`.
#[inline(always)]
fn full_lines<K: Kernel>(kernel: K, empty: K::Lanes, step: u32, last: u64, first: u64) -> K::Lanes {
    let (mut open, mut can_rise, mut can_fall) = (empty, !last, !first);
    for distance in [step, 2 * step, 4 * step] {
        open = open
            | (open << distance) & kernel.splat(can_rise << distance)
            | (open >> distance) & kernel.splat(can_fall >> distance);
        can_rise &= can_rise >> distance;
        can_fall &= can_fall << distance;
    }
    !open
}
