//! Counting the leaves of the game tree, to test and time move generation.

use crate::kernel::{AnyKernel, Board, Children, Kernel, Lanes};
use crate::{Backend, Bitboard, Position, UnavailableBackend, dispatch, enter};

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
            _ => leaves(kernel, board, legal, depth),
        }
    })
}

/// The leaves below a board whose legal squares are known, for a depth of 2 or more.
#[inline(always)]
fn leaves<K: Kernel>(kernel: K, board: Board, legal: u64, depth: u32) -> u64 {
    enter!(kernel, leaves_in_context(kernel, board, legal, depth))
}

#[inline(always)]
fn leaves_in_context<K: Kernel>(kernel: K, board: Board, legal: u64, depth: u32) -> u64 {
    if legal == 0 {
        return match kernel.legal_squares(board.pass()) {
            0 => 1,
            replies if depth == 2 => replies.count_ones().into(),
            replies => leaves(kernel, board.pass(), replies, depth - 1),
        };
    }
    if depth == 2 {
        return replies_to_all(kernel, board, legal);
    }
    let mut total = 0;
    for square in Bitboard::from_bits(legal) {
        let child = board.play(square, kernel.flips(board, square));
        let replies = kernel.legal_squares(child);
        total += if depth == 3 && replies != 0 {
            replies_to_all(kernel, child, replies)
        } else {
            leaves(kernel, child, replies, depth - 1)
        };
    }
    total
}

/// The leaves two plies down. A child without replies has one: a pass, or the end of the game.
#[inline(always)]
fn replies_to_all<K: Kernel>(kernel: K, board: Board, mut legal: u64) -> u64 {
    let mut total = kernel.splat(0);
    while legal != 0 {
        let Children { placed, boards, .. } = kernel.children(board, &mut legal);
        let replies = kernel.legal_in_lanes(boards);
        total = (total + replies.count_ones().max(kernel.splat(1))).select(placed.nonzero(), total);
    }
    total.sum()
}
