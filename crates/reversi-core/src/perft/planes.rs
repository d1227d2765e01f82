//! Many bitboards, turned so that each square has a vector of its own.

use crate::kernel::{Kernel, Lanes};

/// For each square, one bit of every board.
pub(super) type Planes<L> = [L; 64];

/// Transposes a matrix of 64 by 64 bits in each lane, by swapping ever smaller blocks.
#[inline(always)]
pub(super) fn sliced<K: Kernel>(kernel: K, bitboards: &[u64]) -> Planes<K::Lanes> {
    let mut planes = [kernel.splat(0); 64];
    for (plane, source) in planes.iter_mut().zip(bitboards.chunks_exact(K::Lanes::WIDTH)) {
        *plane = plane.refill(K::Lanes::ALL, source);
    }
    for size in [32, 16, 8, 4, 2, 1] {
        let low_halves = kernel.splat(u64::MAX / ((1 << size) + 1));
        for pair in 0..32 {
            let low = pair + (pair & !(size as usize - 1));
            let high = low + size as usize;
            let differing = (planes[low] >> size ^ planes[high]) & low_halves;
            planes[low] = planes[low] ^ differing << size;
            planes[high] = planes[high] ^ differing;
        }
    }
    planes
}

/// Adds to `ends` the squares beyond each run of the opponent's discs that begins beside one of the mover's.
#[inline(always)]
pub(super) fn mark_ends_of_runs<L: Lanes>(
    mover: &Planes<L>,
    opponent: &Planes<L>,
    ends: &mut Planes<L>,
) {
    let mut lines = Lines { mover, opponent, ends };
    for row in 0..8 {
        lines.mark::<8>(8 * row, 1);
    }
    for column in 0..8 {
        lines.mark::<8>(column, 8);
    }
    lines.mark::<8>(0, 9);
    lines.mark::<8>(7, 7);
    lines.mark_diagonals::<7>();
    lines.mark_diagonals::<6>();
    lines.mark_diagonals::<5>();
    lines.mark_diagonals::<4>();
    lines.mark_diagonals::<3>();
}

struct Lines<'a, L> {
    mover: &'a Planes<L>,
    opponent: &'a Planes<L>,
    ends: &'a mut Planes<L>,
}

impl<L: Lanes> Lines<'_, L> {
    #[inline(always)]
    fn mark_diagonals<const LENGTH: usize>(&mut self) {
        let offset = 8 - LENGTH;
        self.mark::<LENGTH>(offset, 9);
        self.mark::<LENGTH>(8 * offset, 9);
        self.mark::<LENGTH>(7 - offset, 7);
        self.mark::<LENGTH>(7 + 8 * offset, 7);
    }

    #[inline(always)]
    fn mark<const LENGTH: usize>(&mut self, first: usize, step: usize) {
        self.mark_onwards::<LENGTH>(|place| first + place * step);
        self.mark_onwards::<LENGTH>(|place| first + (LENGTH - 1 - place) * step);
    }

    #[inline(always)]
    fn mark_onwards<const LENGTH: usize>(&mut self, square: impl Fn(usize) -> usize) {
        let mut run = self.mover[square(0)] & self.opponent[square(1)];
        self.ends[square(2)] = self.ends[square(2)] | run;
        for place in 2..LENGTH - 1 {
            run = (run | self.mover[square(place - 1)]) & self.opponent[square(place)];
            self.ends[square(place + 1)] = self.ends[square(place + 1)] | run;
        }
    }
}
