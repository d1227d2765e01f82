//! The last two plies of a count, on boards that are sliced into bits.
//!
//! A plane holds one square of many boards, a bit from each, so one operation on it does a step for
//! hundreds of boards and needs no shift. Each square is played on all boards where it is legal.
//! Neighbours in the tree have mostly the same moves, so that leaves few bits idle.

use super::planes::{Planes, mark_ends_of_runs, sliced};
use crate::Bitboard;
use crate::kernel::{FLIPPABLE, Kernel, Lanes, STEPS};

/// Rows 2 to 7. A disc on the others is flipped only along its row.
const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;

/// The leaves two plies below the first `64 * WIDTH` boards. Those on which both sides hold every
/// square count for nothing.
#[inline(always)]
pub(super) fn leaves_two_below<K: Kernel>(kernel: K, movers: &[u64], opponents: &[u64]) -> u64 {
    let none = kernel.splat(0);
    let (mover, opponent) = (sliced(kernel, movers), sliced(kernel, opponents));
    let (mut closed, mut legal, mut empty) = ([[none; 64]; 8], [none; 64], [none; 64]);
    mark_closed_runs(&mover, &opponent, &mut closed);
    mark_ends_of_runs(&mover, &opponent, &mut legal);
    let (mut unplayed, mut blocked) = (0, !(mover[0] & opponent[0]));
    for square in 0..64 {
        empty[square] = !(mover[square] | opponent[square]);
        legal[square] = legal[square] & empty[square];
        unplayed |= u64::from(legal[square].nonzero() != 0) << square;
        blocked = blocked & !legal[square];
    }

    let mut children = Children { mover: opponent, opponent: mover, empty };
    let mut total = if blocked.nonzero() == 0 { none } else { children.leaves(none, blocked) };
    while unplayed != 0 {
        // Squares are played together if no two of them are legal on the same board.
        let (mut playing, mut changed, mut fitting) = (none, 0, unplayed);
        while fitting != 0 {
            let square = fitting.trailing_zeros() as usize;
            unplayed ^= 1 << square;
            playing = playing | legal[square];
            changed |= children.play(square, legal[square], &closed);
            for other in indices(fitting) {
                fitting ^= u64::from((legal[other] & playing).nonzero() != 0) << other;
            }
        }
        total = total + children.leaves(none, playing);
        for square in indices(changed) {
            (children.mover[square], children.opponent[square]) = (opponent[square], mover[square]);
            children.empty[square] = empty[square];
        }
    }
    total.sum()
}

#[inline(always)]
fn indices(squares: u64) -> impl Iterator<Item = usize> {
    Bitboard::from_bits(squares).into_iter().map(|square| square.index())
}

/// The square a step on in one of the eight directions. Off the board, it is one that cannot be
/// flipped in that direction.
#[inline(always)]
fn next(square: usize, direction: usize) -> usize {
    let step = STEPS[direction / 2] as usize;
    (square + if direction.is_multiple_of(2) { step } else { 64 - step }) % 64
}

/// For each direction, the opponent's discs from which a run leads to one of the mover's.
#[inline(always)]
fn mark_closed_runs<L: Lanes>(
    mover: &Planes<L>,
    opponent: &Planes<L>,
    closed: &mut [Planes<L>; 8],
) {
    for (direction, closed) in closed.iter_mut().enumerate() {
        let is_up = direction.is_multiple_of(2);
        let rows = if direction < 2 { u64::MAX } else { INNER_ROWS };
        // The set is the same after half a turn, so it can be taken from either end.
        for square in indices(FLIPPABLE[direction / 2] & rows) {
            let square = if is_up { 63 - square } else { square };
            let beyond = next(square, direction);
            closed[square] = opponent[square] & (mover[beyond] | closed[beyond]);
        }
    }
}

/// The boards after a pass, until [`play`](Self::play) turns that into a move.
struct Children<L> {
    mover: Planes<L>,
    opponent: Planes<L>,
    empty: Planes<L>,
}

impl<L: Lanes> Children<L> {
    /// Gives `square` and its flips to the opponent on the boards that are `playing`, and returns the
    /// squares that change on any of them.
    #[inline(always)]
    fn play(&mut self, square: usize, playing: L, closed: &[Planes<L>; 8]) -> u64 {
        self.opponent[square] = self.opponent[square] | playing;
        self.empty[square] = self.empty[square] ^ playing;
        let mut changed = 1 << square;
        for (direction, closed) in closed.iter().enumerate() {
            let mut flipped = next(square, direction);
            let mut flipping = playing & closed[flipped];
            while flipping.nonzero() != 0 {
                self.mover[flipped] = self.mover[flipped] ^ flipping;
                self.opponent[flipped] = self.opponent[flipped] ^ flipping;
                changed |= 1 << flipped;
                flipped = next(flipped, direction);
                flipping = flipping & closed[flipped];
            }
        }
        changed
    }

    /// The moves of the `counted` boards, and a pass for each that has none.
    #[inline(always)]
    fn leaves(&self, none: L, counted: L) -> L {
        let mut ends = [none; 64];
        mark_ends_of_runs(&self.mover, &self.opponent, &mut ends);
        // Each board's count is a binary number in planes, as in the method of Harley and Seal.
        let [mut ones, mut twos, mut fours, mut any_eights, mut all_eights] = [none; 5];
        for (ends, empty) in ends.as_chunks::<8>().0.iter().zip(self.empty.as_chunks::<8>().0) {
            let mut pairs = [none; 4];
            for (pair, carry) in pairs.iter_mut().enumerate() {
                let (left, right) = (2 * pair, 2 * pair + 1);
                *carry = add(&mut ones, ends[left] & empty[left], ends[right] & empty[right]);
            }
            let left = add(&mut twos, pairs[0], pairs[1]);
            let right = add(&mut twos, pairs[2], pairs[3]);
            let eights = add(&mut fours, left, right);
            any_eights = any_eights | eights;
            all_eights = all_eights + (eights & counted).count_ones();
        }
        let passes = !(ones | twos | fours | any_eights);
        ((ones | passes) & counted).count_ones()
            + ((twos & counted).count_ones() << 1)
            + ((fours & counted).count_ones() << 2)
            + (all_eights << 3)
    }
}

/// Adds two bits to a `digit` on each board, and returns the carry.
#[inline(always)]
fn add<L: Lanes>(digit: &mut L, left: L, right: L) -> L {
    let differing = left ^ right;
    let carry = left & right | differing & *digit;
    *digit = *digit ^ differing;
    carry
}
