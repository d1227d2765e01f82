//! The flips of one move, by extracting its four lines and looking them up. The method is known from
//! Toshihiko Okuhara's published notes on bitboards.
//!
//! It needs no vector unit, so it runs while those are still busy with the position before.

use core::arch::x86_64::{_pdep_u64, _pext_u64};

use super::Avx2;
use crate::Square;
use crate::kernel::{Board, RAYS};

/// For a move on one place of a line.
struct Place {
    /// By the opponent's discs: the first place on either side that is none of them.
    stops: [u8; 256],
    /// By the stops that are the mover's: the places between those and the move.
    flips: [u8; 256],
}

static PLACES: [Place; 8] = {
    let mut places = [const { Place { stops: [0; 256], flips: [0; 256] } }; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, line) = (entry / 256, (entry % 256) as u8);
        let (below, above) = ((1 << place) - 1, 0xfe << place);
        let stops = lowest(!line & above) | highest(!line & below);
        let up = lowest(line & above).saturating_sub(1) & above;
        let down = (highest(line & below) << 1).wrapping_neg() & below;
        places[place].stops[line as usize] = stops;
        places[place].flips[line as usize] = up | down;
        entry += 1;
    }
    places
};

const fn lowest(bits: u8) -> u8 {
    bits & bits.wrapping_neg()
}

const fn highest(bits: u8) -> u8 {
    lowest(bits.reverse_bits()).reverse_bits()
}

/// The squares of each line through a square, and its place among them. It fills one cache line.
#[repr(align(64))]
struct Lines([(u64, &'static Place); 4]);

static LINES: [Lines; 64] = {
    let mut lines = [const { Lines([(0, &PLACES[0]); 4]) }; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (square, line) = (entry / 4, entry % 4);
        let (up, down) = (RAYS[square].up[line], RAYS[square].down[line]);
        lines[square].0[line] = (up | down | 1 << square, &PLACES[down.count_ones() as usize]);
        entry += 1;
    }
    lines
};

#[inline(always)]
pub(super) fn flips<const EXTENDED: bool>(
    _proof: Avx2<EXTENDED>,
    board: Board,
    square: Square,
) -> u64 {
    let mut flips = 0;
    for (squares, place) in LINES[square.index()].0 {
        // SAFETY: the token proves BMI2.
        flips |= unsafe {
            let stops = place.stops[usize::from(_pext_u64(board.opponent, squares) as u8)];
            let anchors = stops & _pext_u64(board.mover, squares) as u8;
            _pdep_u64(place.flips[usize::from(anchors)].into(), squares)
        };
    }
    flips
}
