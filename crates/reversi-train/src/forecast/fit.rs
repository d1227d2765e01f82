//! Fitting the forecaster to proofs.

use std::array;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use reversi_ai::forecast::{Inputs, STAGES, Weights};
use reversi_ai::network::Value;
use reversi_core::kernel::Kernel;
use reversi_core::{AnyKernel, Symmetry, dispatch, enter};

use super::model::{Errors, Example, Model};
use super::proofs::{self, Proof};
use crate::evaluation::Evaluation;
use crate::progress_bar;

/// The last proofs of each file are held out: one in this many.
const HELD_OUT_ONE_IN: usize = 25;

/// The rate is adjusted after this many examples.
const STRETCH: usize = 1 << 12;

/// A proof, and the evaluation of its board.
type Evaluated = (Proof, Value);

/// Fits new weights to the proofs in `files` by stochastic gradient descent, with steps that shrink
/// steadily to nothing, and prints the held-out errors.
pub fn fit(
    evaluation: &Evaluation,
    files: &[PathBuf],
    epochs: usize,
    random: &mut ChaCha8Rng,
) -> Result<Weights> {
    let kernel = AnyKernel::detect();
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in files {
        let evaluated = |proof: Proof| (proof, evaluation.of_board(proof.board));
        let mut all: Vec<Evaluated> = proofs::read(path)?.into_par_iter().map(evaluated).collect();
        held_out.extend(all.drain(all.len() - all.len() / HELD_OUT_ONE_IN..));
        training.append(&mut all);
    }
    ensure!(!held_out.is_empty(), "there are too few proofs to fit");

    let total = training.len().saturating_mul(epochs);
    let bar = progress_bar("fitting", total as u64);
    let mut model = Model::new(random);
    for _ in 0..epochs {
        training.shuffle(random);
        for stretch in training.chunks(STRETCH) {
            let rate = 1.0 - bar.position() as f32 / total as f32;
            dispatch!(kernel, kernel => learn(kernel, &mut model, stretch, rate, random));
            bar.inc(stretch.len() as u64);
        }
    }
    bar.finish_and_clear();
    print_errors(&dispatch!(kernel, kernel => learn(kernel, &mut model, &held_out, 0.0, random)));
    Ok(model.rounded())
}

/// Returns the errors for each stage.
fn learn(
    kernel: impl Kernel,
    model: &mut Model,
    proofs: &[Evaluated],
    rate: f32,
    random: &mut ChaCha8Rng,
) -> [Errors; STAGES] {
    enter!(kernel, {
        let mut examples = Vec::with_capacity(proofs.len());
        for &(proof, value) in proofs {
            // The views turn the board, but do not mirror it.
            let by = if random.random() { Symmetry::MirrorRows } else { Symmetry::Identity };
            examples.push(example(
                kernel,
                Proof { board: proof.board.transform(by), ..proof },
                value,
            ));
        }
        let mut errors = [Errors::default(); STAGES];
        for (index, example) in examples.iter().enumerate() {
            model.prefetch(kernel, examples.get(index + 1).unwrap_or(example));
            model.learn(example, rate, &mut errors[usize::from(example.stage)]);
        }
        errors
    })
}

#[inline(always)]
fn example(kernel: impl Kernel, proof: Proof, value: Value) -> Example {
    let Proof { board, alpha, is_above, nodes } = proof;
    let legal = [kernel.legal_squares(board), kernel.legal_squares(board.pass())];
    let inputs = Inputs::new(kernel, board, legal, alpha.into());
    Example {
        rows: array::from_fn(|view| array::from_fn(|input| inputs.row(input, view) as u16)),
        shared: array::from_fn(|input| inputs.shared_row(input) as u16),
        stage: inputs.stage() as u8,
        alpha,
        is_above,
        discs: value.in_discs() as f32,
        nodes: nodes.max(1) as f32,
    }
}

fn print_errors(stages: &[Errors]) {
    println!("empty  held out  discs off  bits of surprise  deviance of nodes");
    for (empties, errors) in stages.iter().enumerate().filter(|(_, errors)| errors.examples > 0.0) {
        let mean = |sum: f64| sum / errors.examples;
        println!(
            "{empties:5}  {:8}  {:9.2}  {:16.3}  {:17.3}",
            errors.examples,
            mean(errors.squared_discs).sqrt(),
            mean(errors.surprise),
            2.0 * mean(errors.deviance)
        );
    }
}
