//! Discs on an edge that no play along it can flip, such as those wedged between two of the other side.

use std::sync::LazyLock;

use reversi_core::kernel::{Board, Kernel, Portable};
use reversi_core::{Bitboard, Symmetry};

/// By [`index`]: the first side's discs that stay its own, whoever takes the empty squares in any order.
static STABLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut known = vec![None; 3_usize.pow(8)];
    work_out(0, 0, &mut known);
    known.into_iter().map(Option::unwrap_or_default).collect()
});

/// Each byte's bits as ternary digits.
static TERNARY: [u16; 256] = {
    let mut ternary = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        ternary[bits] = 3 * ternary[bits / 2] + (bits % 2) as u16;
        bits += 1;
    }
    ternary
};

#[inline(always)]
fn index(own: u8, other: u8) -> usize {
    usize::from(TERNARY[usize::from(own)] + 2 * TERNARY[usize::from(other)])
}

/// A move may be legal by another line alone, so it need not flip anything on the edge. Edges that
/// this never reaches from the empty one cannot arise in a game, and count as having no stable disc.
fn work_out(own: u8, other: u8, known: &mut [Option<u8>]) -> u8 {
    if let Some(stable) = known[index(own, other)] {
        return stable;
    }
    let board = Board { mover: own.into(), opponent: other.into() };
    let mut stable = own;
    for square in Bitboard::from_bits((!(own | other)).into()) {
        let ours = board.play(square, Portable.flips(board, square)).pass();
        let theirs = board.pass().play(square, Portable.flips(board.pass(), square));
        for next in [ours, theirs] {
            stable &= work_out(next.mover as u8, next.opponent as u8, known);
        }
    }
    known[index(own, other)] = Some(stable);
    stable
}

/// The mover's stable discs on the four edges.
#[inline(always)]
pub(super) fn stable_on_edges(board: Board) -> u64 {
    let table = &**STABLE;
    let top_and_bottom = |Board { mover, opponent }: Board| {
        let row = |shift: u32| {
            u64::from(table[index((mover >> shift) as u8, (opponent >> shift) as u8)]) << shift
        };
        Bitboard::from_bits(row(0) | row(56))
    };
    let by = Symmetry::MirrorDiagonal;
    (top_and_bottom(board) | top_and_bottom(board.transform(by)).transform(by)).bits()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wedge_is_stable_only_if_no_forced_move_can_undo_it() {
        let squares = |edge: &str, disc| {
            edge.bytes().rev().fold(0, |bits, at| 2 * bits + u64::from(at == disc))
        };
        for (edge, stable) in [
            ("-XOXXOOO", "---SS---"),
            ("XX-X----", "SS------"),
            ("-XXXXXX-", "--------"),
            ("--OXOOOO", "--------"),
        ] {
            let board = Board { mover: squares(edge, b'X'), opponent: squares(edge, b'O') };
            let stable = Bitboard::from_bits(squares(stable, b'S'));
            for by in Symmetry::ALL {
                assert_eq!(
                    stable_on_edges(board.transform(by)),
                    stable.transform(by).bits(),
                    "{edge}"
                );
            }
        }
    }
}
