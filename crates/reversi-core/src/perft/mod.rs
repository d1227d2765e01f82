//! Counting the leaves of the game tree, to test and time move generation.
//!
//! The tree is walked a batch of positions at a time. Each lane works through the moves of a position
//! of its own and then takes the next from the batch, so no lane idles and no branch depends on a
//! board. Kernels with few lanes count the last two plies on [`sliced`] boards. A blocked side passes
//! even when the game is over, which keeps that game one leaf.

mod planes;
mod sliced;

use core::mem;

use crate::kernel::{Board, Boards, Kernel, Lanes, MOST_LANES};
use crate::{AnyKernel, Backend, Game, Position, UnavailableBackend, dispatch, enter};

/// Lanes idle only at the end of a batch, and the batches of the last plies still fit the cache.
const LARGEST_BATCH: usize = 256;
const CAPACITY: usize = LARGEST_BATCH + MOST_LANES;

/// A lane holds a bit of so many [`sliced`] boards.
const BOARDS_PER_LANE: usize = 64;
const MOST_SLICED_LANES: usize = LARGEST_BATCH / BOARDS_PER_LANE;

/// Both sides' discs on a board that only fills a spare lane.
const FILLER: u64 = u64::MAX;

/// The number of leaves `depth` plies below `position`, on the fastest backend.
///
/// A pass is a ply, and a game that ends sooner is one leaf.
///
/// ```
/// # use reversi_core::{Position, perft};
/// assert_eq!(perft(Position::START, 6), 8200);
/// ```
pub fn perft(position: Position, depth: u32) -> u64 {
    count(AnyKernel::detect(), position.into(), depth)
}

/// [`perft`] on a chosen backend.
///
/// # Errors
/// If the processor lacks the backend.
pub fn perft_with(
    position: Position,
    depth: u32,
    backend: Backend,
) -> Result<u64, UnavailableBackend> {
    Ok(count(AnyKernel::new(backend)?, position.into(), depth))
}

fn count(kernel: AnyKernel, board: Board, depth: u32) -> u64 {
    dispatch!(kernel, kernel => {
        let legal = enter!(kernel, kernel.legal_squares(board));
        match depth {
            0 => 1,
            1 => legal.count_ones().max(1).into(),
            _ => leaves(kernel, &mut Batch::of(board, legal), depth.min(Game::MOST_PLIES)),
        }
    })
}

/// The leaves 2 or more plies below the boards of a batch, which is left empty.
#[inline(always)]
fn leaves<K: Kernel>(kernel: K, batch: &mut Batch, depth: u32) -> u64 {
    match depth {
        2 if is_sliced::<K>() => replies_in_slices(kernel, batch),
        2 => replies_to_all(kernel, batch),
        _ => leaves_of_children(kernel, batch, depth),
    }
}

/// Eight lanes are quicker without slices in the opening, where so many boards have little in common.
const fn is_sliced<K: Kernel>() -> bool {
    K::Lanes::WIDTH <= MOST_SLICED_LANES
}

#[inline(always)]
fn leaves_of_children<K: Kernel>(kernel: K, batch: &mut Batch, depth: u32) -> u64 {
    enter!(kernel, {
        let (mut total, mut next) = (0, Batch::EMPTY);
        batch.drain_children(
            kernel,
            #[inline(always)]
            |children| {
                // Slices find their own moves.
                let is_needless = depth == 3 && is_sliced::<K>();
                let legal =
                    if is_needless { kernel.splat(0) } else { kernel.legal_in_lanes(children) };
                next.push(children, legal);
                if next.length >= Batch::size::<K>() {
                    total += leaves(kernel, &mut next, depth - 1);
                }
            },
        );
        total + if next.length == 0 { 0 } else { leaves(kernel, &mut next, depth - 1) }
    })
}

#[inline(always)]
fn replies_to_all<K: Kernel>(kernel: K, batch: &mut Batch) -> u64 {
    enter!(kernel, {
        let mut total = kernel.splat(0);
        batch.drain_children(
            kernel,
            #[inline(always)]
            |children| {
                let replies = kernel.legal_in_lanes(children).count_ones().max(kernel.splat(1));
                let is_filler = (children.mover & children.opponent).nonzero();
                total = total.select(is_filler, total + replies);
            },
        );
        total.sum()
    })
}

#[inline(always)]
fn replies_in_slices<K: Kernel>(kernel: K, batch: &mut Batch) -> u64 {
    let (length, size) = (mem::take(&mut batch.length), Batch::size::<K>());
    let (movers, opponents) = (&mut batch.movers[..size], &mut batch.opponents[..size]);
    movers[length..].fill(FILLER);
    opponents[length..].fill(FILLER);
    enter!(kernel, sliced::leaves_two_below(kernel, movers, opponents))
}

/// Boards with their legal squares.
struct Batch {
    movers: [u64; CAPACITY],
    opponents: [u64; CAPACITY],
    legal: [u64; CAPACITY],
    length: usize,
}

impl Batch {
    const EMPTY: Self = Self { movers: [0; _], opponents: [0; _], legal: [0; _], length: 0 };

    const fn size<K: Kernel>() -> usize {
        if is_sliced::<K>() { BOARDS_PER_LANE * K::Lanes::WIDTH } else { LARGEST_BATCH }
    }

    fn of(board: Board, legal: u64) -> Self {
        let mut batch = Self::EMPTY;
        batch.push(Boards { mover: board.mover, opponent: board.opponent }, legal);
        batch
    }

    #[inline(always)]
    fn push<L: Lanes>(&mut self, boards: Boards<L>, legal: L) {
        boards.mover.store(&mut self.movers[self.length..]);
        boards.opponent.store(&mut self.opponents[self.length..]);
        legal.store(&mut self.legal[self.length..]);
        self.length += L::WIDTH;
    }

    /// Empties the batch, and visits the board after each move or pass.
    #[inline(always)]
    fn drain_children<K: Kernel>(&mut self, kernel: K, mut visit: impl FnMut(Boards<K::Lanes>)) {
        let end = self.length.min(Self::size::<K>());
        let mut boards = Boards { mover: kernel.splat(FILLER), opponent: kernel.splat(FILLER) };
        let (mut children, mut untried, mut next) = (boards, kernel.splat(0), 0);
        self.push(boards, untried);
        self.length = 0;
        while next < end || untried.nonzero() != 0 {
            let idle = !untried.nonzero() & K::Lanes::ALL;
            boards.mover = boards.mover.refill(idle, &self.movers[next..]);
            boards.opponent = boards.opponent.refill(idle, &self.opponents[next..]);
            untried = untried.refill(idle, &self.legal[next..]);
            next = end.min(next + idle.count_ones() as usize);
            // Visiting a step late gives the processor two independent chains of work.
            visit(mem::replace(&mut children, kernel.play_lowest(boards, &mut untried)));
        }
        visit(children);
    }
}
