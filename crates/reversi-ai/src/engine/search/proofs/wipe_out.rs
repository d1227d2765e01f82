//! Proving that one side can take all the other's discs within a few plies.
//!
//! The evaluation rates few discs highly, rightly as a rule, so the selective search may skip just
//! the lines that end in a wipe-out. This search skips none. It needs no evaluation, and the
//! victim's first move nearly always escapes, so it costs little.

use reversi_core::kernel::{Board, Kernel, RAYS};
use reversi_core::{Bitboard, Move, enter};

use crate::engine::search::principal::Line;
use crate::engine::search::{Searched, Searcher};

/// A disc in a corner is never flipped.
const CORNERS: u64 = Bitboard::CORNERS.bits();

/// The plies, passes included, to which an iteration of `depth` rules wipe-outs out. They grow so
/// slowly because the selective search costs far less for each ply.
pub(in crate::engine::search) fn plies_to_prove(depth: u32) -> u32 {
    (depth / 2 + 1).min(depth / 6 + 4)
}

/// Whether some empty square is in line with all the opponent's discs.
#[inline(always)]
fn one_move_could_take_all(board: Board) -> bool {
    let mut squares = board.empty();
    for disc in Bitboard::from_bits(board.opponent) {
        let rays = &RAYS[disc.index()];
        squares &= rays.up.iter().chain(&rays.down).fold(0, |star, ray| star | ray);
        if squares == 0 {
            return false;
        }
    }
    true
}

impl<K: Kernel> Searcher<'_, K> {
    /// Whether the mover can force a wipe-out within `plies`. If so, `line` shows one way.
    pub(in crate::engine::search) fn wipes_out(
        &mut self,
        board: Board,
        plies: u32,
        line: &mut Line,
    ) -> Searched<bool> {
        if plies == 0 || board.opponent & CORNERS != 0 {
            return Ok(false);
        }
        enter!(self.kernel, {
            if plies <= 2 && !one_move_could_take_all(board) {
                return Ok(false);
            }
            self.visit()?;
            let legal = self.kernel.legal_squares(board);
            if legal == 0 {
                let forced = self.is_wiped_out(board.pass(), plies - 1, line)?;
                return Ok(extend(forced, line, Move::Pass));
            }
            for square in Bitboard::from_bits(legal) {
                let child = board.play(square, self.kernel.flips(board, square));
                if self.is_wiped_out(child, plies - 1, line)? {
                    return Ok(extend(true, line, square.into()));
                }
            }
            Ok(false)
        })
    }

    /// Whether the mover cannot escape a wipe-out within `plies`. If so, `line` shows one way.
    #[inline(always)]
    pub(in crate::engine::search) fn is_wiped_out(
        &mut self,
        board: Board,
        plies: u32,
        line: &mut Line,
    ) -> Searched<bool> {
        if board.mover == 0 {
            line.clear();
            return Ok(true);
        }
        if plies <= 1 || board.mover & CORNERS != 0 {
            return Ok(false);
        }
        let legal = self.kernel.legal_squares(board);
        if legal == 0 {
            let forced = self.wipes_out(board.pass(), plies - 1, line)?;
            return Ok(extend(forced, line, Move::Pass));
        }
        let mut last = Move::Pass;
        for square in Bitboard::from_bits(legal) {
            let child = board.play(square, self.kernel.flips(board, square));
            if !self.wipes_out(child, plies - 1, line)? {
                return Ok(false);
            }
            last = square.into();
        }
        Ok(extend(true, line, last))
    }
}

/// Puts `played` before a line that was `proven`.
#[inline(always)]
fn extend(proven: bool, line: &mut Line, played: Move) -> bool {
    if proven {
        line.push(played);
    }
    proven
}
