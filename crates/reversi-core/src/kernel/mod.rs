//! Move generation and vector arithmetic for each instruction set. Shared with `reversi-ai`, and
//! outside the compatibility promise.
//!
//! A kernel is a token that only CPU detection can make. Code that is generic over
//! [`Kernel`] gets the token's instructions while it is inlined into an [`enter!`](crate::enter),
//! so a function that is not inlined, such as a recursive one, must enter again.

mod arithmetic;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod board;
mod entry;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
mod rays;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub use arithmetic::{Arithmetic, Row, SHORT_UNITS, ShortRow, UNITS, Words};
#[cfg(target_arch = "x86_64")]
pub use avx2::{Avx2, EarlyAvx512};
#[cfg(target_arch = "x86_64")]
pub use avx512::Avx512;
pub use board::Board;
pub use entry::Entry;
pub use lanes::{Boards, Children, LaneSet, Lanes, MOST_LANES};
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub use neon::Neon;
pub use portable::Portable;
pub use rays::RAYS;
pub(crate) use rays::{FLIPPABLE, STEPS};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use simd128::Simd128;

use crate::Square;

/// What `Position`'s own methods run on. Choosing at run time for each call would cost more than
/// the vector code saves.
pub(crate) const BASELINE: Portable = Portable;

/// Move generation on one instruction set.
pub trait Kernel: Arithmetic + Send + Sync + 'static {
    /// As many bitboards as the kernel works on at once.
    type Lanes: Lanes;

    /// Runs `work` in the function of `E` that enables the kernel's instructions.
    #[inline(always)]
    fn enter<E: Entry, R>(self, work: impl FnOnce() -> R) -> R {
        E::plain(work)
    }

    /// Where the mover can play.
    fn legal_squares(self, board: Board) -> u64;

    /// The discs that a move on the empty `square` flips.
    fn flips(self, board: Board, square: Square) -> u64;

    /// `value` in every lane.
    fn splat(self, value: u64) -> Self::Lanes;

    /// 0 in the first lane, 1 in the second, and so on.
    #[inline(always)]
    fn lane_numbers(self) -> Self::Lanes {
        self.splat(0)
    }

    /// Plays as many of the legal `squares` as there are lanes, lowest first, and removes them from
    /// the set, which must not be empty.
    fn children(self, board: Board, squares: &mut u64) -> Children<Self::Lanes>;

    /// In each lane, plays and removes the lowest of the legal `squares`, or passes if there is none.
    fn play_lowest(
        self,
        boards: Boards<Self::Lanes>,
        squares: &mut Self::Lanes,
    ) -> Boards<Self::Lanes>;

    /// [`legal_squares`](Self::legal_squares) in each lane.
    fn legal_in_lanes(self, boards: Boards<Self::Lanes>) -> Self::Lanes;

    /// Whether the mover can end with more than so many discs, when four squares are empty. `None` if
    /// the kernel cannot play all the ways to finish this game at once.
    #[inline(always)]
    fn last_four_exceeds(self, _board: Board, _empty: u64, _discs: u64) -> Option<bool> {
        None
    }

    /// Asks for the memory at `address` to be cached.
    #[inline(always)]
    fn prefetch<T>(self, _address: &T) {}
}

/// The lane methods of a kernel with one lane, whose vectors hold directions and not boards.
macro_rules! one_lane {
    () => {
        type Lanes = u64;

        #[inline(always)]
        fn splat(self, value: u64) -> u64 {
            value
        }

        #[inline(always)]
        fn children(self, board: Board, squares: &mut u64) -> super::Children<u64> {
            let square = Square::wrapping(squares.trailing_zeros());
            *squares &= *squares - 1;
            let flips = self.flips(board, square);
            let Board { mover, opponent } = board.play(square, flips);
            super::Children {
                placed: square.bit(),
                flips,
                boards: super::Boards { mover, opponent },
            }
        }

        #[inline(always)]
        fn play_lowest(self, boards: super::Boards<u64>, squares: &mut u64) -> super::Boards<u64> {
            if *squares == 0 {
                return boards.play(0, 0);
            }
            self.children(Board { mover: boards.mover, opponent: boards.opponent }, squares).boards
        }

        #[inline(always)]
        fn legal_in_lanes(self, super::Boards { mover, opponent }: super::Boards<u64>) -> u64 {
            self.legal_squares(Board { mover, opponent })
        }
    };
}
use one_lane;
