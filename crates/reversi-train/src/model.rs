//! The network in floating point, and one step of gradient descent on it. Units are those of the
//! engine's integers, so converting either way only rounds.

use std::array;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::{
    Deviations, FIRST_ROW, Features, HEAD_SHIFT, Head, ROWS, SHAPE_COUNT, STAGES, VIEWS, WIDTH,
    Weights, shared_rows,
};
use reversi_core::kernel::{Board, Kernel};

/// A head's integers per disc.
const HEAD_SCALE: f32 = (100 << HEAD_SHIFT) as f32;

/// The engine's sums saturate here.
const LARGEST_UNIT: f32 = i8::MAX as f32;

/// Errors beyond this many discs pull no harder. They come from lopsided positions, where precision
/// matters least.
const LARGEST_ERROR: f32 = 6.0;

#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; WIDTH]);

impl Vector {
    const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn with(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, other);
        }
        self
    }

    #[inline(always)]
    fn plus(self, other: &Self) -> Self {
        self.with(other, |sum, term| (sum + term).clamp(-LARGEST_UNIT, LARGEST_UNIT))
    }

    /// Adds by halves: a fixed order, so that every processor gets the same sum, and a quick one.
    #[inline(always)]
    fn dot(self, other: &Self) -> f32 {
        let mut terms = self.with(other, |a, b| a * b).0;
        let mut half = WIDTH / 2;
        while half > 0 {
            for index in 0..half {
                terms[index] += terms[index + half];
            }
            half /= 2;
        }
        terms[0]
    }
}

/// The rows that one board selects.
pub struct Selection {
    features: Features,
    shared: [usize; 3],
    stage: usize,
}

impl Selection {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board) -> Self {
        let shared =
            shared_rows(board, kernel.legal_squares(board), kernel.legal_squares(board.pass()));
        Self { features: Features::of(board), shared, stage: board.empties() as usize }
    }

    #[inline(always)]
    fn row(&self, shape: usize, view: usize) -> usize {
        FIRST_ROW[shape] + self.features.index(shape, view)
    }

    /// Calls `visit` with each row, as often as the views use it.
    #[inline(always)]
    pub fn for_each_row(&self, mut visit: impl FnMut(usize)) {
        for view in 0..VIEWS {
            (0..SHAPE_COUNT).for_each(|shape| visit(self.row(shape, view)));
            self.shared.into_iter().for_each(&mut visit);
        }
    }
}

/// The size of a step.
pub struct Rates<'a> {
    /// Relative to `rows`, for each row.
    pub by_row: &'a [f32],
    pub rows: f32,
    pub head: f32,
}

pub struct Model {
    rows: Vec<Vector>,
    heads: [(Vector, f32); STAGES],
}

impl Model {
    pub fn new(weights: &Weights) -> Self {
        let head = |head: Head| {
            (
                Vector(head.weights.map(|weight| f32::from(weight) / HEAD_SCALE)),
                head.bias as f32 / HEAD_SCALE,
            )
        };
        Self {
            rows: weights.rows.iter().map(|row| Vector(row.map(f32::from))).collect(),
            heads: weights.heads.map(head),
        }
    }

    /// Replaces the rows and heads of `weights`.
    pub fn round_into(&self, weights: &mut Weights) {
        weights.rows =
            self.rows.iter().map(|row| row.0.map(|weight| weight.round() as i8)).collect();
        weights.heads = self.heads.map(|(vector, bias)| Head {
            weights: vector.0.map(|weight| (weight * HEAD_SCALE).round() as i16),
            bias: (bias * HEAD_SCALE).round() as i32,
        });
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, selection: &Selection) {
        for shape in 0..SHAPE_COUNT {
            for view in 0..VIEWS {
                let row = &self.rows[selection.row(shape, view)].0;
                row.iter().step_by(16).for_each(|line| kernel.prefetch(line));
            }
        }
    }

    /// Moves the prediction for one board towards `discs`, and returns the error that it had.
    #[inline(always)]
    pub fn learn(&mut self, selection: &Selection, discs: f32, rates: &Rates<'_>) -> f32 {
        let mut shared = Vector::ZERO;
        for row in selection.shared {
            shared = shared.plus(&self.rows[row]);
        }
        let mut sums = [Vector::ZERO; VIEWS];
        let mut pooled = Vector::ZERO;
        for (view, sum) in sums.iter_mut().enumerate() {
            for shape in 0..SHAPE_COUNT {
                *sum = sum.plus(&self.rows[selection.row(shape, view)]);
            }
            *sum = sum.plus(&shared);
            pooled = pooled.with(sum, |total, unit| total + if unit > 0.0 { unit } else { 0.0 });
        }
        let (head, bias) = self.heads[selection.stage];
        let error = discs - (pooled.dot(&head) + bias);
        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);

        let mut shared_gradient = Vector::ZERO;
        for (view, sum) in sums.iter().enumerate() {
            let responds = |unit: f32| (unit > 0.0) & (unit < LARGEST_UNIT);
            let gradient =
                head.with(sum, |weight, unit| if responds(unit) { weight * pull } else { 0.0 });
            for shape in 0..SHAPE_COUNT {
                self.step_row(selection.row(shape, view), &gradient, rates);
            }
            shared_gradient = shared_gradient.with(&gradient, |total, term| total + term);
        }
        for row in selection.shared {
            self.step_row(row, &shared_gradient, rates);
        }
        let step = rates.head * pull / (pooled.dot(&pooled) + 1000.0);
        self.heads[selection.stage] = (
            head.with(&pooled, |weight, unit| weight + step * unit),
            bias + 0.1 * rates.head * pull,
        );
        error
    }

    #[inline(always)]
    fn step_row(&mut self, row: usize, gradient: &Vector, rates: &Rates<'_>) {
        let rate = rates.rows * rates.by_row[row];
        self.rows[row] = self.rows[row].with(gradient, |weight, slope| weight + rate * slope);
    }
}

/// Weights that know nothing. The noise in the first shapes lets the units grow apart.
pub fn untrained(random: &mut ChaCha8Rng) -> Weights {
    let mut rows = vec![[0; WIDTH]; ROWS];
    for row in &mut rows[..FIRST_ROW[SHAPE_COUNT / 2]] {
        *row = array::from_fn(|_| random.random_range(-4..=4));
    }
    let weight =
        |unit: usize| (if unit.is_multiple_of(2) { 0.015 } else { -0.015 } * HEAD_SCALE) as i16;
    let cautious = Deviations { from_evaluation: 1500, from_probe: 1000 };
    Weights {
        rows,
        heads: [Head { weights: array::from_fn(weight), bias: 0 }; STAGES],
        deviations: vec![[cautious; STAGES]; STAGES],
    }
}
