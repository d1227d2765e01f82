//! The forecaster in floating point, and one step of gradient descent on it.

use std::array;
use std::f32::consts::LN_2;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use reversi_ai::forecast::{
    DISCS_PER_OUTPUT, FIRST_SHARED_ROW, HEAD_SHIFT, INPUTS, MIN_EMPTIES_TO_EVALUATE, MOST_LEAD,
    OUTPUTS, ROWS, SHARED_INPUTS, STAGES, STEPS, Stage, VIEWS, Weights,
};
use reversi_core::kernel::{Kernel, SHORT_UNITS as UNITS};

type Vector = [f32; UNITS];
type Outputs = [f32; OUTPUTS];

const MARGIN: usize = 0;
const ODDS: usize = 1;
const NODES_IF_ABOVE: usize = 2;
const NODES_IF_BELOW: usize = 3;

/// A unit of one is the largest that the engine's byte holds.
const UNIT: f32 = i8::MAX as f32;

/// The curves are learned as straight pieces of this many discs.
const DISCS_PER_PIECE: f32 = 4.0;
const KNOTS: usize = (MOST_LEAD as f32 / DISCS_PER_PIECE) as usize + 1;

/// The first steps of a row, of a head's weights, and of its curves.
const ROW_RATE: f32 = 0.06;
const HEAD_RATE: f32 = 0.004;
const CURVE_RATE: f32 = 0.02;
/// A stage's own head moves this much as fast as the common one.
const OWN_SHARE: f32 = 0.3;
/// A row starts as if it had taken many steps, so that its first few examples do not throw it.
const FIRST_WEAR: f32 = 100.0;

/// How much each output's error counts.
const EMPHASIS: Outputs = [0.5, 0.5, 1.0, 1.0];
/// An example counts this much more for each empty square above so many, since it is rarer.
const EMPHASIS_PER_SQUARE: f32 = 0.15;
const COMMON_EMPTIES: usize = 9;

/// A proof as the network sees it.
pub struct Example {
    pub rows: [[u16; INPUTS]; VIEWS],
    pub shared: [u16; SHARED_INPUTS],
    pub stage: u8,
    pub alpha: i8,
    pub is_above: bool,
    /// The evaluation in discs, which the margin learns to copy.
    pub discs: f32,
    pub nodes: f32,
}

/// How far off the forecasts of some examples were.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    pub examples: f64,
    pub squared_discs: f64,
    /// The bits that it would take to tell the answers, given the odds.
    pub surprise: f64,
    /// Half the deviance of the nodes, taken as gamma-distributed.
    pub deviance: f64,
}

#[derive(Clone)]
struct Head {
    weights: [Vector; OUTPUTS],
    curves: [Outputs; KNOTS],
}

impl Head {
    const ZERO: Self = Self { weights: [[0.0; UNITS]; OUTPUTS], curves: [[0.0; OUTPUTS]; KNOTS] };
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Vector);

pub struct Model {
    rows: Vec<Row>,
    /// The sum of each row's squared gradients, which shortens its steps (Adagrad).
    wear: Vec<f32>,
    /// Large endings have few examples, so stages share a head: one for those that find their own
    /// lead, and one for those that are evaluated. Each stage adds its own to it.
    common: [Head; 2],
    own: Vec<Head>,
}

fn is_evaluated(stage: usize) -> bool {
    stage >= MIN_EMPTIES_TO_EVALUATE as usize
}

/// The knot below a lead in discs, and how far the lead lies towards the next.
#[inline(always)]
fn piece_of(lead: f32) -> (usize, f32) {
    let place = (lead / DISCS_PER_PIECE + (KNOTS / 2) as f32).clamp(0.0, (KNOTS - 1) as f32);
    let knot = (place as usize).min(KNOTS - 2);
    (knot, place - knot as f32)
}

impl Model {
    /// Starts from rough rules: a lead of two discs doubles the odds, and a square the nodes.
    pub fn new(random: &mut ChaCha8Rng) -> Self {
        let mut noise =
            |size: f32| -> Vector { array::from_fn(|_| random.random_range(-size..size)) };
        let mut rows = vec![Row([0.0; UNITS]); ROWS];
        // Units must start active, and unlike each other.
        for row in &mut rows[FIRST_SHARED_ROW..] {
            row.0 = noise(0.03).map(|weight| weight + 0.04);
        }
        let mut head = Head { weights: array::from_fn(|_| noise(0.3)), ..Head::ZERO };
        head.weights[MARGIN] = noise(1.0);
        for (knot, curves) in head.curves.iter_mut().enumerate() {
            curves[ODDS] = (knot as f32 - (KNOTS / 2) as f32) * DISCS_PER_PIECE / 2.5;
        }
        let own = |stage: usize| {
            let nodes = 1.05 * stage as f32 - 4.5;
            Head { curves: [[0.0, 0.0, nodes, nodes]; KNOTS], ..Head::ZERO }
        };
        Self {
            rows,
            wear: vec![FIRST_WEAR; ROWS],
            common: [head.clone(), head],
            own: (0..STAGES).map(own).collect(),
        }
    }

    /// Moves the forecast towards the example by steps of a `rate` from 0 to 1, and adds its errors.
    #[inline(always)]
    pub fn learn(&mut self, example: &Example, rate: f32, errors: &mut Errors) {
        let stage = usize::from(example.stage);
        let views = self.views(example);
        let mut pooled = [0.0; UNITS];
        for view in &views {
            for (sum, unit) in pooled.iter_mut().zip(view) {
                *sum += unit * unit;
            }
        }
        let (common, own) =
            (&mut self.common[usize::from(is_evaluated(stage))], &mut self.own[stage]);
        let (mut heads, mut outputs) = (common.weights, [0.0; OUTPUTS]);
        for output in 0..OUTPUTS {
            add(&mut heads[output], 1.0, &own.weights[output]);
            outputs[output] = dot(&heads[output], &pooled);
        }
        let discs = outputs[MARGIN] * DISCS_PER_OUTPUT as f32;
        let known = if is_evaluated(stage) { example.discs } else { discs };
        let (knot, beyond) = piece_of(known - f32::from(example.alpha) - 1.0);
        let knots = [(knot, 1.0 - beyond), (knot + 1, beyond)];
        for (knot, share) in knots {
            for (output, sum) in outputs.iter_mut().enumerate().skip(ODDS) {
                *sum += share * (common.curves[knot][output] + own.curves[knot][output]);
            }
        }

        let pulls = pulls(example, outputs, errors);
        let emphasis = 1.0 + EMPHASIS_PER_SQUARE * stage.saturating_sub(COMMON_EMPTIES) as f32;
        let mut back = [0.0; UNITS];
        for output in 0..OUTPUTS {
            let pull = pulls[output] * EMPHASIS[output] * emphasis;
            add(&mut back, 2.0 * pull, &heads[output]);
            for (head, share) in [(&mut *common, rate), (&mut *own, rate * OWN_SHARE)] {
                add(&mut head.weights[output], share * HEAD_RATE * pull, &pooled);
                for (knot, nearness) in knots {
                    head.curves[knot][output] += share * CURVE_RATE * nearness * pull;
                }
            }
        }
        self.step_rows(example, &views, &back, rate * ROW_RATE);
    }

    /// `back` is the pull on each unit, for each step that it is above zero.
    #[inline(always)]
    fn step_rows(&mut self, example: &Example, views: &[Vector; VIEWS], back: &Vector, rate: f32) {
        let mut shared = [0.0; UNITS];
        for (view, rows) in views.iter().zip(&example.rows) {
            let mut gradient = [0.0; UNITS];
            for unit in 0..UNITS {
                let push = back[unit] * view[unit];
                gradient[unit] = if view[unit] < 1.0 { push } else { push.min(0.0) };
            }
            add(&mut shared, 1.0, &gradient);
            self.step(rows, &gradient, rate);
        }
        self.step(&example.shared, &shared, rate);
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, example: &Example) {
        for &row in example.rows.as_flattened() {
            kernel.prefetch(&self.rows[usize::from(row)].0[0]);
            kernel.prefetch(&self.rows[usize::from(row)].0[UNITS / 2]);
        }
    }

    #[inline(always)]
    fn views(&self, example: &Example) -> [Vector; VIEWS] {
        let mut shared = [0.0; UNITS];
        for row in example.shared {
            add(&mut shared, 1.0, &self.rows[usize::from(row)].0);
        }
        let mut views = [shared; VIEWS];
        for (view, rows) in views.iter_mut().zip(&example.rows) {
            for &row in rows {
                add(view, 1.0, &self.rows[usize::from(row)].0);
            }
            for unit in view {
                *unit = unit.clamp(0.0, 1.0);
            }
        }
        views
    }

    #[inline(always)]
    fn step(&mut self, rows: &[u16], gradient: &Vector, rate: f32) {
        let wear = dot(gradient, gradient) / UNITS as f32;
        for &row in rows {
            let row = usize::from(row);
            self.wear[row] += wear;
            add(&mut self.rows[row].0, rate / self.wear[row].sqrt(), gradient);
        }
    }

    /// The weights in the engine's integers.
    pub fn rounded(&self) -> Weights {
        // The engine halves its pooled units.
        let head_scale = (STEPS << HEAD_SHIFT) as f32 * 2.0 / (UNIT * UNIT);
        let stage = |stage: usize| {
            let (common, own) = (&self.common[usize::from(is_evaluated(stage))], &self.own[stage]);
            let weight = |output: usize, unit: usize| {
                let weight = common.weights[output][unit] + own.weights[output][unit];
                (weight * head_scale).round() as i16
            };
            let curve = |lead: usize, output: usize| {
                // The engine rounds a lead down to half a disc.
                let (knot, beyond) = piece_of((lead as f32 - MOST_LEAD as f32 + 0.5) / 2.0);
                let at = |knot: usize| common.curves[knot][output] + own.curves[knot][output];
                ((at(knot) * (1.0 - beyond) + at(knot + 1) * beyond) * STEPS as f32).round() as i16
            };
            Stage {
                heads: array::from_fn(|output| array::from_fn(|unit| weight(output, unit))),
                curves: array::from_fn(|lead| array::from_fn(|output| curve(lead, output))),
            }
        };
        let row = |row: &Row| row.0.map(|weight| (weight * UNIT).round() as i8);
        Weights {
            rows: self.rows.iter().map(row).collect(),
            stages: Box::new(array::from_fn(stage)),
        }
    }
}

/// Which way, and how hard, each output should move.
#[inline(always)]
fn pulls(example: &Example, outputs: Outputs, errors: &mut Errors) -> Outputs {
    let miss = example.discs / DISCS_PER_OUTPUT as f32 - outputs[MARGIN];
    let chance = 1.0 / (1.0 + (-outputs[ODDS]).exp2());
    let answer = if example.is_above { NODES_IF_ABOVE } else { NODES_IF_BELOW };
    let ratio = example.nodes / outputs[answer].exp2();

    errors.examples += 1.0;
    errors.squared_discs += f64::from(miss * DISCS_PER_OUTPUT as f32).powi(2);
    errors.surprise -=
        f64::from(if example.is_above { chance } else { 1.0 - chance }.max(1e-6).log2());
    errors.deviance += f64::from(ratio - 1.0 - ratio.log2() * LN_2);

    let mut pulls = [0.0; OUTPUTS];
    pulls[MARGIN] = miss.clamp(-1.0, 1.0);
    pulls[ODDS] = f32::from(u8::from(example.is_above)) - chance;
    // This learns the mean of the nodes, where least squares on their logarithm would learn less.
    pulls[answer] = (ratio - 1.0).min(5.0);
    pulls
}

#[inline(always)]
fn add(sums: &mut Vector, factor: f32, terms: &Vector) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// Adds by halves, which vectors do quickly.
#[inline(always)]
fn dot(left: &Vector, right: &Vector) -> f32 {
    let mut terms = *left;
    for (term, factor) in terms.iter_mut().zip(right) {
        *term *= factor;
    }
    for half in [16, 8, 4, 2, 1] {
        for index in 0..half {
            terms[index] += terms[index + half];
        }
    }
    terms[0]
}
