//! Fitting the network to samples.

use std::mem;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::{Features, Network, ROWS, Weights};
use reversi_core::kernel::Kernel;
use reversi_core::{AnyKernel, dispatch, enter};

use crate::files::{Sample, read_samples};
use crate::model::{Model, Rates, Selection};
use crate::progress_bar;

/// The first step of a rarely used row, and that of a head.
const ROW_RATE: f32 = 20.0;
const HEAD_RATE: f32 = 0.000_5;

/// A row is rare if less than this share of the samples use it.
const RARE: f32 = 0.000_1;

/// The rates are adjusted after this many samples.
const STRETCH: usize = 1 << 16;

/// The end of each file, which is whole games but for one, is held out: one sample in this many.
const HELD_OUT_ONE_IN: usize = 200;

/// Continues training `weights` on the samples in `files`, and prints the held-out error.
///
/// `rate` scales the steps: 1 suits untrained weights, and less preserves what trained ones know.
pub fn fit(
    weights: &mut Weights,
    files: &[PathBuf],
    epochs: usize,
    rate: f32,
    random: &mut ChaCha8Rng,
) -> Result<()> {
    let (mut samples, mut held_out) = (Vec::new(), Vec::new());
    for file in files {
        let mut read = read_samples(file)?;
        held_out.extend(read.drain(read.len() - read.len() / HELD_OUT_ONE_IN..));
        samples.append(&mut read);
    }
    ensure!(!held_out.is_empty(), "there are too few samples to fit");

    let mut model = Model::new(weights);
    dispatch!(AnyKernel::detect(), kernel => {
        descend(kernel, &mut model, &mut samples, epochs, rate, random);
        model.round_into(weights);
        print_errors(kernel, &Network::new(weights).context("out of memory")?, &held_out);
    });
    Ok(())
}

/// Stochastic gradient descent, with steps that shrink steadily to nothing.
fn descend<K: Kernel>(
    kernel: K,
    model: &mut Model,
    samples: &mut [Sample],
    epochs: usize,
    rate: f32,
    random: &mut ChaCha8Rng,
) {
    samples.shuffle(random);
    let by_row = row_rates(kernel, samples);
    let total = samples.len() * epochs;
    let bar = progress_bar("fitting", total as u64);
    let mut done = 0;
    for epoch in 1..=epochs {
        let mut squares = 0.0;
        for stretch in samples.chunks(STRETCH) {
            let rate = rate * (1.0 - done as f32 / total as f32);
            let rates = &Rates { by_row: &by_row, rows: ROW_RATE * rate, head: HEAD_RATE * rate };
            let model = &mut *model;
            squares += f64::from(enter!(kernel, learn(kernel, model, stretch, rates)));
            done += stretch.len();
            bar.set_position(done as u64);
        }
        let error = (squares / samples.len() as f64).sqrt();
        bar.suspend(|| {
            println!("epoch {epoch}: {} samples, root mean square error {error:.3}", samples.len())
        });
        samples.shuffle(random);
    }
    bar.finish_and_clear();
}

/// Learns from each sample while the rows of the next are fetched. Returns the sum of squared errors.
#[inline(always)]
fn learn(kernel: impl Kernel, model: &mut Model, samples: &[Sample], rates: &Rates<'_>) -> f32 {
    let mut squares = 0.0;
    let mut upcoming = Selection::new(kernel, samples[0].board());
    for (index, sample) in samples.iter().enumerate() {
        let next = samples.get(index + 1).unwrap_or(sample);
        let selection = mem::replace(&mut upcoming, Selection::new(kernel, next.board()));
        model.prefetch(kernel, &upcoming);
        squares += model.learn(&selection, sample.discs(), rates).powi(2);
    }
    squares
}

/// A row that few samples use must learn from each of them; a common one must average over many.
fn row_rates(kernel: impl Kernel, shuffled: &[Sample]) -> Vec<f32> {
    let counted = &shuffled[..shuffled.len().min(1 << 22)];
    let mut counts = vec![0_u32; ROWS];
    let tally = &mut counts;
    enter!(
        kernel,
        for sample in counted {
            Selection::new(kernel, sample.board()).for_each_row(|row| tally[row] += 1);
        }
    );
    let share = |count: u32| count as f32 / counted.len() as f32;
    counts.into_iter().map(|count| 1.0 / (1.0 + share(count) / RARE).sqrt()).collect()
}

/// Measures the engine's own integer evaluation, so that rounding is included.
fn print_errors(kernel: impl Kernel, network: &Network, held_out: &[Sample]) {
    let mut phases = [(0.0, 0.0, 0.0_f64); 7];
    for sample in held_out {
        let board = sample.board();
        let value = enter!(kernel, {
            let legal = [kernel.legal_squares(board), kernel.legal_squares(board.pass())];
            network.evaluate(board, &Features::of(board), legal)
        });
        let error = f64::from(value) / 100.0 - f64::from(sample.discs());
        for phase in [(board.empties() as usize - 1) / 10, 6] {
            let (count, sum, squares) = phases[phase];
            phases[phase] = (count + 1.0, sum + error, squares + error * error);
        }
    }
    let names = ["1-10", "11-20", "21-30", "31-40", "41-50", "51-60", "all"];
    println!("held out, by empty squares:{}", names.map(|name| format!("{name:>8}")).concat());
    let errors = phases.map(|(count, _, squares)| format!("{:8.3}", (squares / count).sqrt()));
    println!("  root mean square error   {}", errors.concat());
    println!(
        "  bias                     {}",
        phases.map(|(count, sum, _)| format!("{:+8.3}", sum / count)).concat()
    );
}
