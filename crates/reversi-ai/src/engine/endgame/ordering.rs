//! Move ordering near the end, worked out for all moves at once in the kernel's lanes.

use std::hint::select_unpredictable;

use reversi_core::kernel::{Board, Kernel, Lanes};
use reversi_core::{Bitboard, Square};

use super::{Target, stability};

const CORNERS: u64 = Bitboard::CORNERS.bits();

/// The low bits of a key say which move it belongs to.
const SLOT_BITS: u32 = 4;

/// Forcing a pass only puts the replies off by a move, so it costs about as much as one of them.
const PASS_COST: u64 = 7;

/// A move that costs this much more than the cheapest, or about two replies, is not worth a forecast.
const CONTENDING_COST: u16 = 8;

/// Moves that have no price come after all that have one.
const UNPRICED: u16 = 1 << 15;

/// Up to `ROOM` moves, handed out cheapest first.
pub(super) struct OrderedMoves<const ROOM: usize> {
    movers: [u64; ROOM],
    opponents: [u64; ROOM],
    replies: [u64; ROOM],
    /// Each move's cost, then its slot.
    keys: [u16; ROOM],
    /// The least key, if it was noted while the moves were listed one by one.
    least: Option<u16>,
    /// Keys below this have been handed out.
    floor: u16,
    remaining: u32,
}

impl<const ROOM: usize> OrderedMoves<ROOM> {
    pub(super) const EMPTY: Self = Self {
        movers: [0; ROOM],
        opponents: [0; ROOM],
        replies: [0; ROOM],
        keys: [u16::MAX; ROOM],
        least: None,
        floor: 0,
        remaining: 0,
    };

    /// Lists the moves on the `legal` squares, of which there must be at least one. Returns true, and
    /// stops, if it sees that one of them leaves enough stable discs to beat `target`.
    #[inline(always)]
    pub(super) fn fill_unless_secured<K: Kernel>(
        &mut self,
        kernel: K,
        board: Board,
        mut legal: u64,
        target: Target,
    ) -> bool {
        let is_promising = stability::is_promising(board, legal, target);
        self.remaining = legal.count_ones();
        for slot in (0..ROOM).step_by(K::Lanes::WIDTH) {
            let children = kernel.children(board, &mut legal);
            if is_promising && stability::one_secures(kernel, children, kernel.splat(0), target) {
                return true;
            }
            let replies = kernel.legal_in_lanes(children.boards);
            children.boards.mover.store(&mut self.movers[slot..]);
            children.boards.opponent.store(&mut self.opponents[slot..]);
            replies.store(&mut self.replies[slot..]);
            let key = cost(kernel, board.empty(), children.placed, replies) << SLOT_BITS
                | (kernel.lane_numbers() + kernel.splat(slot as u64));
            key.where_nonzero(children.placed, !kernel.splat(0))
                .store_narrow(&mut self.keys[slot..]);
            if K::Lanes::WIDTH == 1 {
                self.least = Some(self.least.unwrap_or(u16::MAX).min(key.sum() as u16));
            }
            if legal == 0 {
                break;
            }
        }
        false
    }

    /// The slots, a bit each, of the moves that cost little more than the cheapest. After this, moves
    /// go by any [price](Self::set_price) first.
    #[inline(always)]
    pub(super) fn contenders(&mut self) -> u64 {
        let most = self.take_least() + (CONTENDING_COST << SLOT_BITS);
        let mut slots = 0;
        for (slot, key) in self.keys.iter_mut().enumerate() {
            slots |= u32::from(*key <= most) << slot;
            *key |= UNPRICED;
        }
        slots.into()
    }

    #[inline(always)]
    pub(super) fn set_price(&mut self, slot: usize, price: f32) {
        // The leading bits of a float are about its logarithm, here in sixteenths of a doubling.
        let cost = price.to_bits().saturating_sub(1_f32.to_bits()) >> (f32::MANTISSA_DIGITS - 5);
        let cost = cost.min(u32::from(UNPRICED >> SLOT_BITS) - 1) as u16;
        self.keys[slot % ROOM] = cost << SLOT_BITS | slot as u16;
    }

    #[inline(always)]
    pub(super) fn board(&self, slot: usize) -> Board {
        Board { mover: self.movers[slot % ROOM], opponent: self.opponents[slot % ROOM] }
    }

    #[inline(always)]
    pub(super) fn replies(&self, slot: usize) -> u64 {
        self.replies[slot % ROOM]
    }

    /// The slot of the next move.
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<usize> {
        self.remaining = self.remaining.checked_sub(1)?;
        let key = self.take_least();
        self.floor = key + 1;
        Some(usize::from(key) % ROOM)
    }

    #[inline(always)]
    fn take_least(&mut self) -> u16 {
        if let Some(least) = self.least.take() {
            return least;
        }
        // Used keys wrap round to the top, so nothing is written back and the minimum is one vector
        // instruction.
        let mut least = u16::MAX;
        for key in self.keys {
            least = least.min(key.wrapping_sub(self.floor));
        }
        least + self.floor
    }
}

/// How much work each move is expected to cause if it is tried first. The weights come from a search
/// for the fewest nodes.
#[inline(always)]
fn cost<K: Kernel>(kernel: K, empty: u64, placed: K::Lanes, replies: K::Lanes) -> K::Lanes {
    const RISKY: u64 = Bitboard::CORNERS.neighbors().bits();
    let (odd, isolated) = (odd_quadrants(empty), isolated(empty));
    let kinds_of_reply =
        [(u64::MAX, 5), (CORNERS, 4), (isolated, 2), (Bitboard::EDGES.bits() & !RISKY, 1)];
    let mut cost = kernel.splat(0).where_nonzero(replies, kernel.splat(PASS_COST));
    for (squares, weight) in kinds_of_reply {
        cost = cost + (replies & kernel.splat(squares)).count_ones().times(weight);
    }
    for (squares, weight) in [(!odd, 2), (!isolated, 1), (!CORNERS, 2)] {
        cost = cost
            + kernel.splat(weight).where_nonzero(placed & kernel.splat(squares), kernel.splat(0));
    }
    cost
}

/// Removes from `squares` the one that best meets the preferences.
#[inline(always)]
pub(super) fn take_preferred<const COUNT: usize>(
    squares: &mut u64,
    preferences: [u64; COUNT],
) -> Square {
    let mut best = *squares;
    for preferred in preferences {
        best = select_unpredictable(best & preferred != 0, best & preferred, best);
    }
    *squares ^= best & best.wrapping_neg();
    Square::wrapping(best.trailing_zeros())
}

/// The kinds of square to try first when there is no time to look at the replies, most telling first.
#[inline(always)]
pub(super) fn preferences(empty: u64) -> [u64; 3] {
    [odd_quadrants(empty), isolated(empty), CORNERS]
}

/// The squares with no empty neighbour. A move there gives the other side no new square.
#[inline(always)]
fn isolated(empty: u64) -> u64 {
    !Bitboard::from_bits(empty).neighbors().bits()
}

/// The quarters of the board that hold an odd number of these squares. Playing in one tends to win
/// its last move.
#[inline(always)]
pub(super) fn odd_quadrants(squares: u64) -> u64 {
    let mut parity = squares;
    for distance in [1, 2, 8, 16] {
        parity ^= parity >> distance;
    }
    (parity & 0x0000_0011_0000_0011) * 0x0f0f_0f0f
}

/// The quarter of the board that holds `square`.
#[inline(always)]
pub(super) fn quadrant_of(square: Square) -> u64 {
    0x0f0f_0f0f << (square.index() & 0b100_100)
}
