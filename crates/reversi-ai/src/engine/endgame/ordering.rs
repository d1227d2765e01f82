//! Move ordering near the end, worked out for all moves at once in the kernel's lanes.

use reversi_core::Bitboard;
use reversi_core::kernel::{Board, Kernel, Lanes};

const CORNERS: u64 = Bitboard::CORNERS.bits();

/// The low bits of a key say which move it belongs to.
const SLOT_BITS: u32 = 4;

/// Forcing a pass only puts the replies off by a move, so it costs about as much as one of them.
const PASS_COST: u64 = 7;

/// Up to `ROOM` moves, handed out cheapest first.
pub(super) struct OrderedMoves<const ROOM: usize> {
    movers: [u64; ROOM],
    opponents: [u64; ROOM],
    replies: [u64; ROOM],
    /// Each move's cost, then its slot.
    keys: [u16; ROOM],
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
        floor: 0,
        remaining: 0,
    };

    /// Lists the moves on the `legal` squares, of which there must be at least one.
    #[inline(always)]
    pub(super) fn fill<K: Kernel>(&mut self, kernel: K, board: Board, mut legal: u64) {
        self.remaining = legal.count_ones();
        for slot in (0..ROOM).step_by(K::Lanes::WIDTH) {
            let children = kernel.children(board, &mut legal);
            let replies = kernel.legal_in_lanes(children.boards);
            children.boards.mover.store(&mut self.movers[slot..]);
            children.boards.opponent.store(&mut self.opponents[slot..]);
            replies.store(&mut self.replies[slot..]);
            let key = cost(kernel, board.empty(), children.placed, replies) << SLOT_BITS
                | (kernel.lane_numbers() + kernel.splat(slot as u64));
            key.where_nonzero(children.placed, !kernel.splat(0))
                .store_narrow(&mut self.keys[slot..]);
            if legal == 0 {
                break;
            }
        }
    }

    /// The board after the next move, and its legal squares.
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<(Board, u64)> {
        self.remaining = self.remaining.checked_sub(1)?;
        // Used keys wrap round to the top, so nothing is written back and the minimum is one vector
        // instruction.
        let mut least = u16::MAX;
        for key in self.keys {
            least = least.min(key.wrapping_sub(self.floor));
        }
        let key = least + self.floor;
        self.floor = key + 1;
        let slot = usize::from(key) % ROOM;
        Some((
            Board { mover: self.movers[slot], opponent: self.opponents[slot] },
            self.replies[slot],
        ))
    }
}

/// How much work each move is expected to cause if it is tried first. The weights come from a search
/// for the fewest nodes.
#[inline(always)]
fn cost<K: Kernel>(kernel: K, empty: u64, placed: K::Lanes, replies: K::Lanes) -> K::Lanes {
    const RISKY: u64 = Bitboard::CORNERS.neighbors().bits();
    let (odd, isolated) = (odd_quadrants(empty), isolated(empty));
    let terms = [
        (replies, u64::MAX, 5),
        (replies, CORNERS, 4),
        (replies, isolated, 2),
        (replies, Bitboard::EDGES.bits() & !RISKY, 1),
        (placed, !odd, 2),
        (placed, !isolated, 1),
        (placed, !CORNERS, 2),
    ];
    let mut cost = kernel.splat(0).where_nonzero(replies, kernel.splat(PASS_COST));
    for (moves, squares, weight) in terms {
        cost = cost + (moves & kernel.splat(squares)).count_ones().times(weight);
    }
    cost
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
