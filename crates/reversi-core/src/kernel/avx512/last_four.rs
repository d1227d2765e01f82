//! The last four empty squares, by playing all 24 orders of them at once.
//!
//! Alpha-beta would visit a fifth of these positions, but one after another, and with a
//! mispredicted branch at every other one. Here there is no branch at all.
//!
//! Each pair of lanes belongs to one first move. Of the three squares that it leaves, each lane has
//! one as its `own`, and the two share the `third`. Values are the discs that a side ends with.

use super::star::Star;
use super::{Avx512, Eight, byte_table};
use crate::kernel::{Board, Boards, Kernel, LaneSet, Lanes};

/// Whether the mover can end with more than so many discs, unless the mover is blocked.
#[inline(always)]
pub(super) fn exceeds(kernel: Avx512, board: Board, empty: u64, discs: u64) -> Option<bool> {
    let indices = kernel.indices_of(empty).bytes_at(kernel.bytes(byte_table!(|byte| byte / 16)));
    let first = Star::new(kernel, indices);
    let own = first.lanes_at([2, 4, 0, 6, 6, 0, 4, 2]);
    let partners = first.lanes_at([4, 2, 6, 0, 0, 6, 2, 4]);
    let third = first.lanes_at([6, 6, 4, 4, 2, 2, 0, 0]);

    let boards = kernel.splat_board(board);
    // This method needs no stars, so it runs while they are being made.
    let first_flips = kernel.flips_in_lanes(boards, indices);
    if first_flips.nonzero() == 0 {
        return None;
    }
    let boards = boards.play(first.bit(), first_flips);

    let seconds = [Choice::new(own, boards), Choice::new(third, boards)];
    let turn = Turn::new(boards, seconds[0].or(seconds[0].partners()).or(seconds[1]));

    let boards = turn.play(seconds[0]);
    let thirds = [Choice::new(third, boards), Choice::new(partners, boards)];
    let next = Turn::new(boards, thirds[0].or(thirds[1]));
    let best = next.finish(kernel, thirds[0], partners).max(next.finish(kernel, thirds[1], third));
    let after_own = turn.if_legal(kernel, seconds[0], next.for_previous(kernel, best, 2));

    let boards = turn.play(seconds[1]);
    let choice = Choice::new(own, boards);
    let next = Turn::new(boards, choice.or(choice.partners()));
    let best = next.finish(kernel, choice, partners);
    let best = best.max(best.swap_pairs());
    let after_third = turn.if_legal(kernel, seconds[1], next.for_previous(kernel, best, 2));

    let best = after_own.max(after_own.swap_pairs()).max(after_third);
    Some(
        kernel.splat(discs).less_than(turn.for_previous(kernel, best, 3)) & first_flips.nonzero()
            != 0,
    )
}

/// An empty square, before it is known whose turn it is.
#[derive(Clone, Copy)]
struct Choice {
    placed: Eight,
    /// What either side would flip.
    flips: Eight,
    /// Not zero if the mover can play here.
    movers_runs: Eight,
}

impl Choice {
    #[inline(always)]
    fn new(square: Star, boards: Boards<Eight>) -> Self {
        let [movers_runs, opponents_runs] = square.runs(boards);
        Self {
            placed: square.bit(),
            flips: square.scatter(movers_runs | opponents_runs),
            movers_runs,
        }
    }

    #[inline(always)]
    fn partners(self) -> Self {
        Self { flips: self.flips.swap_pairs(), movers_runs: self.movers_runs.swap_pairs(), ..self }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self {
            flips: self.flips | other.flips,
            movers_runs: self.movers_runs | other.movers_runs,
            ..self
        }
    }
}

/// Boards after any forced pass.
#[derive(Clone, Copy)]
struct Turn {
    boards: Boards<Eight>,
    passed: LaneSet,
    goes_on: LaneSet,
}

impl Turn {
    /// `all` is the union of the boards' choices.
    #[inline(always)]
    fn new(boards: Boards<Eight>, all: Choice) -> Self {
        let passed = !all.movers_runs.nonzero();
        Self { boards: boards.pass(passed), passed, goes_on: all.flips.nonzero() }
    }

    #[inline(always)]
    fn play(self, choice: Choice) -> Boards<Eight> {
        self.boards.play(choice.placed, choice.flips & self.boards.opponent)
    }

    /// `discs` where the choice is a legal move, and elsewhere the worst value.
    #[inline(always)]
    fn if_legal(self, kernel: Avx512, choice: Choice, discs: Eight) -> Eight {
        discs.select((choice.flips & self.boards.opponent).nonzero(), kernel.splat(0))
    }

    /// The value of a choice after which only `last` is empty.
    #[inline(always)]
    fn finish(self, kernel: Avx512, choice: Choice, last: Star) -> Eight {
        let boards = self.play(choice);
        let [lost, gained] = last.runs(boards);
        let held = boards.opponent.count_ones();
        // After a pass the square is this side's if it can play there, or else if it leads.
        let takes_last = gained.nonzero() | kernel.splat(31).less_than(held);
        let after_pass = (held + kernel.splat(1) + gained.count_ones()).select(takes_last, held);
        self.if_legal(kernel, choice, (held - lost.count_ones()).select(lost.nonzero(), after_pass))
    }

    /// The value for the side that moved last, given the `best` of this turn's choices.
    #[inline(always)]
    fn for_previous(self, kernel: Avx512, best: Eight, empties: u64) -> Eight {
        let (own, other) = (self.boards.mover.count_ones(), self.boards.opponent.count_ones());
        let unless_ahead = own.select(own.less_than(other), kernel.splat(32));
        let if_over = (own + kernel.splat(empties)).select(other.less_than(own), unless_ahead);
        let discs = best.select(self.goes_on, if_over);
        discs.select(self.passed, kernel.splat(64) - discs)
    }
}
