//! The network in finer numbers, and one step of gradient descent on it.
//!
//! Fitting is bound by memory, so a weight of a row has only 16 bits: the engine's byte, and eight
//! more. Steps finer than that are rounded at random, which is right on average. Every operation has
//! a fixed order, so every processor gets the same weights.

use std::array;

use anyhow::{Context, Result};
use memmap2::MmapMut;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::{
    Correction, Deviations, FIRST_ROW, Features, HEAD_SHIFT, Head, INPUTS, ROWS, STAGES, Selection,
    Stages, VIEWS, Weights,
};
use reversi_core::kernel::{Board, Kernel, UNITS};

/// A row in 256ths of the engine's units.
type FineRow = [i16; UNITS];
const FINE: f32 = 256.0;

type Vector = [f32; UNITS];

/// A head's integers per disc, for activations that are scaled to about the size of a unit.
const HEAD_SCALE: f32 = 102_400.0;

/// A bias's integers per disc.
const BIAS_SCALE: f32 = (100 << HEAD_SHIFT) as f32;

/// Half its units count for the mover, and half against.
pub const UNTRAINED_HEAD: Head = {
    let mut weights = [0; UNITS];
    let mut unit = 0;
    while unit < UNITS {
        weights[unit] = (if unit % 2 == 0 { 0.01 } else { -0.01 } * HEAD_SCALE) as i16;
        unit += 1;
    }
    Head { weights, bias: 0 }
};

/// Errors beyond this many discs pull no harder. They come from lopsided positions, where precision
/// matters least.
const LARGEST_ERROR: f32 = 10.0;

const NEARLY_A_WIPE_OUT: f32 = 63.0;

/// A step is worked out with this many more bits than a weight has.
const SPARE_BITS: u32 = 3;
/// A row's steps can be halved so many times.
pub const MOST_HALVINGS: u8 = 8;
/// This leaves room in 16 bits for the noise that rounds a step.
const LARGEST_STEP: f32 = 3800.0;

/// The noise for a step begins at any of so many places.
const NOISE_PLACES: usize = 1 << 11;

/// The rows that one board selects.
pub struct Chosen {
    by_view: [[u32; INPUTS]; VIEWS],
    shared: [usize; 3],
    stage: usize,
}

impl Chosen {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board) -> Self {
        let features = Features::of(kernel, board);
        let legal = [kernel.legal_squares(board), kernel.legal_squares(board.pass())];
        let selection = Selection::new(board, &features, legal);
        let mut by_view = [[0; INPUTS]; VIEWS];
        for (view, rows) in by_view.iter_mut().enumerate() {
            for (input, row) in rows.iter_mut().enumerate() {
                *row = selection.row(input, view) as u32;
            }
        }
        Self { by_view, shared: selection.shared, stage: board.empties() as usize }
    }

    /// Each row, as often as the views use it.
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.by_view.iter().flat_map(|own| own.iter().map(|&row| row as usize).chain(self.shared))
    }
}

/// The size of a step.
pub struct Rates<'a> {
    /// How often to halve `rows`, for each row.
    pub halvings: &'a [u8],
    pub rows: f32,
    pub head: f32,
}

pub struct Model {
    rows: MmapMut,
    heads: [(Vector, f32); STAGES],
    /// Every number that the bits below a step can hold, once each, and then the first ones again.
    noise: Vec<i16>,
    random: ChaCha8Rng,
}

impl Model {
    pub fn new(weights: &Weights, mut random: ChaCha8Rng) -> Result<Self> {
        let mut rows = MmapMut::map_anon(ROWS * size_of::<FineRow>()).context("out of memory")?;
        // If the system refuses, ordinary pages serve, more slowly.
        #[cfg(target_os = "linux")]
        rows.advise(memmap2::Advice::HugePage).ok();
        for (fine, row) in fine_rows(&mut rows).iter_mut().zip(&weights.rows) {
            *fine = row.map(|weight| i16::from(weight) << 8);
        }
        let heads = weights.stages.heads.map(|head| {
            (
                head.weights.map(|weight| f32::from(weight) / HEAD_SCALE),
                head.bias as f32 / BIAS_SCALE,
            )
        });
        let mut noise: Vec<i16> = (0..NOISE_PLACES as i16).collect();
        rand::seq::SliceRandom::shuffle(noise.as_mut_slice(), &mut random);
        noise.extend_from_within(..UNITS * VIEWS);
        Ok(Self { rows, heads, noise, random })
    }

    /// Replaces the rows and heads of `weights`.
    pub fn round_into(mut self, weights: &mut Weights) {
        let round = |row: &FineRow| row.map(|weight| (weight.saturating_add(128) >> 8) as i8);
        weights.rows = fine_rows(&mut self.rows).iter().map(round).collect();
        weights.stages.heads = self.heads.map(|(vector, bias)| Head {
            weights: vector.map(|weight| (weight * HEAD_SCALE).round() as i16),
            bias: (bias * BIAS_SCALE).round() as i32,
        });
    }

    /// Takes a `share` off every weight of the rows.
    pub fn shrink(&mut self, share: f32) {
        let share = (share.clamp(0.0, 1.0) * 32768.0) as i32;
        for weight in fine_rows(&mut self.rows).as_flattened_mut() {
            *weight -= ((i32::from(*weight) * share + (1 << 14)) >> 15) as i16;
        }
    }

    /// Moves the prediction for one board towards `discs`, and returns the error that it had. The
    /// rows of the `next` board are fetched meanwhile.
    #[inline(always)]
    pub fn learn(
        &mut self,
        kernel: impl Kernel,
        [chosen, next]: [&Chosen; 2],
        discs: f32,
        rates: &Rates<'_>,
    ) -> f32 {
        let rows = fine_rows(&mut self.rows);
        let (pooled, slopes) = activate(&sum_views(rows, chosen));
        let (head, bias) = &mut self.heads[chosen.stage];
        let predicted = dot(&pooled, head) + *bias;
        // No prediction overshoots a wipe-out, since the engine cuts it off there.
        let overshoots = discs.abs() >= NEARLY_A_WIPE_OUT && predicted / discs > 1.0;
        let error = if overshoots { 0.0 } else { discs - predicted };
        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);

        let scale = pull * rates.rows * FINE * f32::from(1_u8 << SPARE_BITS);
        let first_place = self.random.random::<u32>() as usize % NOISE_PLACES;
        let noise: &[FineRow] = self.noise[first_place..].as_chunks().0;
        let mut shared_step = [0; UNITS];
        for view in 0..VIEWS {
            let mut step = [0; UNITS];
            for unit in 0..UNITS {
                step[unit] = nearest(scale * head[unit] * slopes[view][unit]);
            }
            add(&mut shared_step, &step);
            for (&row, &wanted) in chosen.by_view[view].iter().zip(&next.by_view[view]) {
                let row = row as usize;
                take_step(&mut rows[row], &step, rates.halvings[row], &noise[view]);
                kernel.prefetch(&rows[wanted as usize][0]);
                kernel.prefetch(&rows[wanted as usize][UNITS / 2]);
            }
        }
        for row in chosen.shared {
            take_step(&mut rows[row], &shared_step, rates.halvings[row], &noise[0]);
        }

        let step = rates.head * pull / (dot(&pooled, &pooled) + 1000.0);
        for (weight, unit) in head.iter_mut().zip(pooled) {
            *weight += step * unit;
        }
        *bias += 0.1 * rates.head * pull;
        error
    }
}

#[inline(always)]
fn fine_rows(memory: &mut MmapMut) -> &mut [FineRow] {
    bytemuck::cast_slice_mut(memory)
}

#[inline(always)]
fn add(sums: &mut FineRow, terms: &FineRow) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = sum.saturating_add(term);
    }
}

/// Adds in the engine's order, since the sums saturate as its bytes do.
#[inline(always)]
fn sum_views(rows: &[FineRow], chosen: &Chosen) -> [FineRow; VIEWS] {
    let mut shared = [0; UNITS];
    for row in chosen.shared {
        add(&mut shared, &rows[row]);
    }
    let mut sums = [[0; UNITS]; VIEWS];
    for (sum, own) in sums.iter_mut().zip(&chosen.by_view) {
        let mut total = [0; UNITS];
        for &row in own {
            add(&mut total, &rows[row as usize]);
        }
        add(&mut total, &shared);
        *sum = total;
    }
    sums
}

/// The activations summed over the views, and the slope of each.
#[inline(always)]
fn activate(sums: &[FineRow; VIEWS]) -> (Vector, [Vector; VIEWS]) {
    const LARGEST_UNIT: f32 = i8::MAX as f32;
    let scale = HEAD_SCALE / BIAS_SCALE;
    let (mut pooled, mut slopes) = ([0.0; UNITS], [[0.0; UNITS]; VIEWS]);
    for (sum, slopes) in sums.iter().zip(&mut slopes) {
        for index in 0..UNITS {
            let unit = f32::from(sum[index].clamp(0, i16::from(i8::MAX) << 8)) / FINE;
            pooled[index] += scale * unit * unit;
            slopes[index] = if unit < LARGEST_UNIT { scale * (2.0 * unit) } else { 0.0 };
        }
    }
    (pooled, slopes)
}

/// Adds by halves, which vectors do quickly.
#[inline(always)]
fn dot(left: &Vector, right: &Vector) -> f32 {
    let mut terms = *left;
    for (term, factor) in terms.iter_mut().zip(right) {
        *term *= factor;
    }
    for half in [32, 16, 8, 4, 2, 1] {
        for index in 0..half {
            terms[index] += terms[index + half];
        }
    }
    terms[0]
}

/// Rounds by adding a number so large that its last bit is one. Unlike a cast, that is vectorised.
#[inline(always)]
fn nearest(step: f32) -> i16 {
    const LARGE: f32 = (3 << 22) as f32;
    (step.clamp(-LARGEST_STEP, LARGEST_STEP) + LARGE).to_bits() as i16
}

#[inline(always)]
fn take_step(row: &mut FineRow, step: &FineRow, halvings: u8, noise: &FineRow) {
    let bits = SPARE_BITS + u32::from(halvings.min(MOST_HALVINGS));
    let mut rounded = [0; UNITS];
    for unit in 0..UNITS {
        rounded[unit] = (step[unit] + (noise[unit] & ((1 << bits) - 1))) >> bits;
    }
    add(row, &rounded);
}

/// Weights that know nothing. The noise in the first shapes lets the units grow apart.
pub fn untrained(random: &mut ChaCha8Rng) -> Weights {
    let mut rows = vec![[0; UNITS]; ROWS];
    for row in &mut rows[..FIRST_ROW[5]] {
        *row = array::from_fn(|_| random.random_range(-12..=12));
    }
    let cautious = Deviations { from_evaluation: 1500, from_probe: 1000 };
    let stages = Stages {
        heads: [UNTRAINED_HEAD; STAGES],
        deviations: [[cautious; STAGES]; STAGES],
        corrections: [[Correction::default(); STAGES]; STAGES],
    };
    Weights { rows, stages: Box::new(stages) }
}
