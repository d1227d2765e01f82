//! Discs that can never be flipped, which put a floor under what their side scores.

use reversi_core::Bitboard;
use reversi_core::kernel::{Board, Children, Kernel, Lanes, MOST_LANES};

use super::Target;
use super::edges::stable_on_edges;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const SIDES: u64 = COLUMN_A | COLUMN_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// Stability spreads by one square a round. Further rounds add little, and a fixed number has no
/// branch to mispredict.
const ROUNDS: u32 = 6;

/// A look needs a disc to spare for each empty square, and this many more,
const MIN_SPARE_DISCS: i32 = 6;
/// where a corner that the mover holds or can take counts for this many,
const DISCS_PER_CORNER: i32 = 3;
/// unless this many stable discs are enough.
const HANDFUL: i32 = 6;
/// With five empty squares a look saves so little that it needs this many more.
const SPARE_DISCS_FOR_FIVE: i32 = 5;
/// Where moves are looked at one by one, each must leave this many discs to spare.
const MIN_SPARE_DISCS_OF_A_MOVE: u64 = 8;

/// Whether a move on one of the last five squares leaves enough stable discs to beat the target. There
/// must be a `legal` square.
#[inline(always)]
pub(super) fn is_secured<K: Kernel>(
    kernel: K,
    board: Board,
    mut legal: u64,
    target: Target,
) -> bool {
    if !has_spare_discs(board, legal, target, MIN_SPARE_DISCS + SPARE_DISCS_FOR_FIVE) {
        return false;
    }
    loop {
        let children = kernel.children(board, &mut legal);
        let secured = one_secures(kernel, children, kernel.splat(0), target);
        if secured | (legal == 0) {
            return secured;
        }
    }
}

/// Like [`is_secured`], with every stable disc on the edges. That takes too long for small endings.
#[inline(always)]
pub(in crate::engine) fn is_secured_with_edges<K: Kernel>(
    kernel: K,
    board: Board,
    mut legal: u64,
    target: Target,
) -> bool {
    while legal != 0 && is_promising(board, legal, target) {
        let children = kernel.children(board, &mut legal);
        let (mut own, mut other, mut edges) = ([0; MOST_LANES], [0; MOST_LANES], [0; MOST_LANES]);
        children.boards.opponent.store(&mut own);
        children.boards.mover.store(&mut other);
        for lane in 0..K::Lanes::WIDTH {
            // An idle lane may have a square in both sets.
            edges[lane] =
                stable_on_edges(Board { mover: own[lane], opponent: other[lane] & !own[lane] });
        }
        if one_secures(kernel, children, kernel.splat(0).refill(K::Lanes::ALL, &edges), target) {
            return true;
        }
    }
    false
}

/// Whether a look succeeds often enough to repay itself.
#[inline(always)]
pub(super) fn is_promising(board: Board, legal: u64, target: Target) -> bool {
    has_spare_discs(board, legal, target, MIN_SPARE_DISCS)
}

#[inline(always)]
fn has_spare_discs(board: Board, legal: u64, Target(too_few): Target, fewest: i32) -> bool {
    let corners = ((board.mover | legal) & Bitboard::CORNERS.bits()).count_ones() as i32;
    let spare = board.mover.count_ones() as i32 - too_few + DISCS_PER_CORNER * corners;
    (spare >= board.empties() as i32 + fewest) | (too_few < HANDFUL)
}

/// Whether one of these moves leaves enough stable discs to beat the target, if some are `known` to be.
#[inline(always)]
pub(super) fn one_secures<K: Kernel>(
    kernel: K,
    children: Children<K::Lanes>,
    known: K::Lanes,
    Target(too_few): Target,
) -> bool {
    let discs = children.boards.opponent;
    let too_few_to_look = too_few as u64 + MIN_SPARE_DISCS_OF_A_MOVE;
    if K::Lanes::WIDTH == 1 && too_few >= HANDFUL && discs.count_ones().sum() <= too_few_to_look {
        return false;
    }
    let stable = stable_discs(kernel, discs, children.boards.empty(), known);
    kernel.splat(too_few as u64).less_than(stable.count_ones()) & children.placed.nonzero() != 0
}

/// A disc is safe along a line that is full, or on which it stands beside the rim or a stable disc
/// of its own side. It is stable if it is safe along all four.
#[inline(always)]
fn stable_discs<K: Kernel>(
    kernel: K,
    discs: K::Lanes,
    empty: K::Lanes,
    known: K::Lanes,
) -> K::Lanes {
    let across = full_lines(kernel, empty, 1, COLUMN_H, COLUMN_A) | kernel.splat(SIDES);
    let down = full_lines(kernel, empty, 8, 0, 0) | kernel.splat(ENDS);
    let falling = full_lines(kernel, empty, 9, COLUMN_H, COLUMN_A) | kernel.splat(SIDES | ENDS);
    let rising = full_lines(kernel, empty, 7, COLUMN_A, COLUMN_H) | kernel.splat(SIDES | ENDS);
    let mut stable = known | discs & across & down & falling & rising;
    for _ in 0..ROUNDS {
        // A shift that wraps round lands on the rim, which is safe along that line anyway.
        stable = known
            | discs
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
