//! The last four empty squares, by playing all 24 orders of them at once in vectors of bytes.
//!
//! Alpha-beta would visit a fifth of these positions, but with a mispredicted branch at every other
//! one. Here there is no branch, and no bitboard: a move sees only the four lines through its
//! square, which fit a word. Its flips are carried to where those cross the lines of later moves.
//!
//! The squares are numbered from 0 to 3, and word `x` of each group is a move on square `x`. Each
//! other square is `x ^ offset`, so it is one shuffle away. These are the offsets of the earlier
//! moves, in the order of play:
//!
//! | Group | 0 | 1 | 2 | 3 | 4 | 5 |
//! |---|---|---|---|---|---|---|
//! | Second move | 1 | 1 | 2 | 3 | | |
//! | Third move | 3 1 | 2 1 | 1 2 | 1 3 | 2 3 | 3 2 |
//! | Fourth move | 1 3 2 | 1 2 3 | 2 1 3 | 3 1 2 | 3 2 1 | 2 3 1 |

mod geometry;
mod ply;
mod tables;
mod vector;

use super::Avx2;
use crate::Square;
use crate::kernel::Board;
use geometry::{Across, Link, Star};
use ply::Situation;
use vector::Vector;

/// From the move before. A second move has the first four of a third move's offsets.
const BEFORE_THIRD: Across = Across::new([[1, 1], [2, 3], [3, 2]]);
const BEFORE_SECOND: Across = BEFORE_THIRD;
const BEFORE_FOURTH: Across = Across::new([[2, 3], [3, 2], [1, 1]]);

/// For each pair of third moves, the group of second moves that has its earlier offset,
const EARLIER: [usize; 3] = [3, 0, 2];
/// its later one,
const LATER: [usize; 3] = [0, 2, 3];
/// and the one that is left.
const LEFT: [usize; 3] = [2, 3, 0];
/// The group of third moves that has its two offsets the other way round.
const MIRRORED: [usize; 3] = [3, 1, 5];

/// Whether the mover can end with more than so many discs. `None` if some order may end the game
/// with two or more squares empty, which is rare.
#[inline(always)]
pub(super) fn exceeds(kernel: Avx2, board: Board, empty: u64, discs: u64) -> Option<bool> {
    let squares = lowest_four(empty);
    let (star, links) = (Star::new(kernel, squares), Link::new(kernel, squares));
    let open = links.open.pick([2, 0]) & links.open.pick([3, 3]);

    let situation = Situation::first(geometry::places_without(kernel, board.mover, squares));
    let runs = star.runs(situation.others, open.pick([0]) & links.open.pick([0]));
    let first = situation.play(runs, any_first(situation.choices(runs)));

    let (before, star) = (first.pick([0, 0]), star.pick([0, 0]));
    let situation = before.leads_to(before.opponents, star, links, BEFORE_SECOND);
    let runs = star.runs(situation.others, open);
    let second = situation.play(runs, any_second(situation.choices(runs)));

    let (before, star) = (second.pick(LEFT), star.pick([0, 0, 0]));
    let opponents = second.opponents.pick(EARLIER);
    let situation = before.leads_to(opponents, star, links.pick(LATER), BEFORE_THIRD);
    let runs = star.runs(situation.others, links.open.pick(LEFT));
    let third = situation.play(runs, any_third(situation.choices(runs)));

    let opponents = third.opponents.pick(MIRRORED);
    let situation = third.leads_to(opponents, star, links.pick(LEFT), BEFORE_FOURTH);
    let runs = star.runs(situation.others, opponents.of_word(-1));
    let verdicts = situation.finish(runs, board.mover.count_ones(), discs as u32);

    let thirds = any_third(third.successes(BEFORE_FOURTH.take(verdicts)));
    let verdicts = BEFORE_THIRD.take(third.verdicts(thirds)).pick([4, 0]);
    let seconds = any_second(second.successes(verdicts));
    let verdicts = BEFORE_SECOND.take(second.verdicts(seconds)).pick([0]);
    let firsts = any_first(first.successes(verdicts));

    let has_no_move = thirds.pick([0]).is_zero()
        | thirds.pick([4]).is_zero()
        | seconds.pick([0]).is_zero()
        | firsts.is_zero();
    (has_no_move.zero_bytes() == u32::MAX).then_some(first.verdicts(firsts).first_word() < 0)
}

#[inline(always)]
fn lowest_four(mut squares: u64) -> [Square; 4] {
    let mut lowest = [Square::wrapping(0); 4];
    for square in &mut lowest {
        *square = Square::wrapping(squares.trailing_zeros());
        squares &= squares.wrapping_sub(1);
    }
    lowest
}

/// For each first move, the union of the `words` of all that are played from the same position.
#[inline(always)]
fn any_first(words: Vector<1>) -> Vector<1> {
    let two = words | const { Across::new([[1; 2]; 3]) }.take(words);
    two | const { Across::new([[2; 2]; 3]) }.take(two)
}

#[inline(always)]
fn any_second(words: Vector<2>) -> Vector<2> {
    let by_first = BEFORE_SECOND.take(words);
    let any = by_first.pick([0]) | by_first.pick([2]) | by_first.pick([3]);
    BEFORE_SECOND.take(any.pick([0, 0]))
}

#[inline(always)]
fn any_third(words: Vector<3>) -> Vector<3> {
    words | BEFORE_FOURTH.take(words.pick(MIRRORED))
}
