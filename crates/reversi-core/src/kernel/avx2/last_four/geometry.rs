//! The lines through four squares: the runs of discs in them, and how they meet.

use super::tables::{self, PLACES};
use super::vector::{Group, Vector};
use crate::Square;
use crate::kernel::Avx2;

/// The places in the lines through the `squares` that hold none of these `discs`.
#[inline(always)]
pub(super) fn places_without(kernel: Avx2, discs: u64, squares: [Square; 4]) -> Vector<1> {
    let [low, high] = [(discs as u32).to_le_bytes(), ((discs >> 32) as u32).to_le_bytes()];
    let board = Vector::<1>::new(kernel, &[[[low, high, low, high]; 2]]);
    let mut lines = Group::default();
    for (lines, square) in lines.iter_mut().zip(squares) {
        let places = &PLACES[square.index()];
        let rows = board.bytes_at(board.of(&[places.rows]));
        *lines = (rows & board.of(&[places.column_bits])).zero_bytes().to_le_bytes();
    }
    board.of_group(lines)
}

/// The [fields](tables::fields) of each square and the one at an offset, which is given for each group.
#[inline(always)]
fn fields<const PAIRS: usize>(
    kernel: Avx2,
    squares: [Square; 4],
    offsets: [[usize; 2]; PAIRS],
) -> [Vector<PAIRS>; 4] {
    let mut groups = [[Group::default(); 2]; PAIRS];
    let mut by_square = [Vector::new(kernel, &groups); 4];
    for (index, vector) in by_square.iter_mut().enumerate() {
        for (group, offset) in groups.as_flattened_mut().iter_mut().zip(offsets.as_flattened()) {
            *group = tables::fields(squares[index], squares[index ^ offset]);
        }
        *vector = Vector::new(kernel, &groups);
    }
    Vector::transpose(by_square)
}

/// The shuffles that fetch a word from the square at an offset, and turn its lines by 0 to 3.
#[derive(Clone, Copy)]
pub(super) struct Across([[[Group; 2]; 3]; 4]);

impl Across {
    /// From an offset for each group.
    pub(super) const fn new(offsets: [[usize; 2]; 3]) -> Self {
        let mut indices = [[[[[0; 4]; 4]; 2]; 3]; 4];
        let mut byte = 0;
        while byte < 4 * 96 {
            let (turn, pair, group) = (byte / 96, byte / 32 % 3, byte / 16 % 2);
            let (word, line) = (byte / 4 % 4, byte % 4);
            indices[turn][pair][group][word][line] =
                (4 * (word ^ offsets[pair][group]) + (line + turn) % 4) as u8;
            byte += 1;
        }
        Self(indices)
    }

    #[inline(always)]
    pub(super) fn take<const PAIRS: usize>(self, words: Vector<PAIRS>) -> Vector<PAIRS> {
        self.take_turned(words, 0)
    }

    #[inline(always)]
    fn take_turned<const PAIRS: usize>(self, words: Vector<PAIRS>, turn: usize) -> Vector<PAIRS> {
        words.bytes_at(words.of(&self.0[turn]))
    }
}

/// The lines through a square, on a board that is otherwise full.
#[derive(Clone, Copy)]
pub(super) struct Star<const PAIRS: usize> {
    /// The joints between two discs, on either side of the square.
    joints_above: Vector<PAIRS>,
    joints_below: Vector<PAIRS>,
    place: Vector<PAIRS>,
    places_below: Vector<PAIRS>,
}

impl Star<1> {
    #[inline(always)]
    pub(super) fn new(kernel: Avx2, squares: [Square; 4]) -> Self {
        let [joints_above, joints_below, place, places_below] = fields(kernel, squares, [[0, 0]]);
        Self { joints_above, joints_below, place, places_below }
    }
}

impl<const PAIRS: usize> Star<PAIRS> {
    /// See [`Vector::pick`].
    #[inline(always)]
    pub(super) fn pick<const COUNT: usize>(self, groups: [usize; COUNT]) -> Star<COUNT> {
        Star {
            joints_above: self.joints_above.pick(groups),
            joints_below: self.joints_below.pick(groups),
            place: self.place.pick(groups),
            places_below: self.places_below.pick(groups),
        }
    }

    /// What either side would flip, given one side's `discs`. A run is of one colour, and ends at the
    /// first of the `open` joints where the colour changes.
    #[inline(always)]
    pub(super) fn runs(self, discs: Vector<PAIRS>, open: Vector<PAIRS>) -> Vector<PAIRS> {
        let changes = (discs ^ discs.add_bytes(discs)) & open;
        let above = changes & self.joints_above;
        let anchor = above & !above.add_bytes(above.of_word(-1));
        let up = anchor.subtract_bytes(self.place.add_bytes(self.place));
        up | (changes & self.joints_below).highest_bit_and_above() & self.places_below
    }
}

/// How the lines through a square meet those through another.
#[derive(Clone, Copy)]
pub(super) struct Link<const PAIRS: usize> {
    /// The joints that are not cut off while the other square is empty. Bit 0, which is no joint, is
    /// clear if the two squares share the line.
    pub(super) open: Vector<PAIRS>,
    /// Where each line is crossed by the other square's next line, and by the two after that.
    crossings: [Vector<PAIRS>; 3],
}

impl Link<2> {
    /// With the offsets of second moves.
    #[inline(always)]
    pub(super) fn new(kernel: Avx2, squares: [Square; 4]) -> Self {
        let [open, crossings @ ..] = fields(kernel, squares, [[1, 1], [2, 3]]);
        Self { open, crossings }
    }
}

impl<const PAIRS: usize> Link<PAIRS> {
    /// See [`Vector::pick`].
    #[inline(always)]
    pub(super) fn pick<const COUNT: usize>(self, groups: [usize; COUNT]) -> Link<COUNT> {
        let [first, second, third] = self.crossings;
        let crossings = [first.pick(groups), second.pick(groups), third.pick(groups)];
        Link { open: self.open.pick(groups), crossings }
    }

    /// The places in these lines of the other square and of its `runs`.
    #[inline(always)]
    pub(super) fn carry(
        self,
        across: Across,
        star: Star<PAIRS>,
        runs: Vector<PAIRS>,
    ) -> Vector<PAIRS> {
        let is_shared = !self.open & runs.of_word(0x0101_0101);
        let mut places = across.take(runs | star.place).bytes_where_nonzero(is_shared);
        for turn in 1..4 {
            // Seen from the other square, the same crossing is turned the opposite way.
            let crossed = across.take_turned(runs & self.crossings[3 - turn], turn);
            places = places | self.crossings[turn - 1].bytes_where_nonzero(crossed);
        }
        places
    }
}
