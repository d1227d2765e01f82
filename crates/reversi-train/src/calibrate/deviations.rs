//! Measuring how well cheap searches predict deep ones, which tells the engine what it may skip.

use std::collections::BTreeMap;

use reversi_ai::network::{Deviations, STAGES, probe_depth};
use reversi_ai::{Engine, Limits};
use reversi_core::Position;
use reversi_core::kernel::Board;

use super::Effort;
use super::regression::{least_squares, weighted};
use crate::evaluation::Evaluation;

/// Decided positions have large errors that no search window cares about.
const MOST_DISCS: f64 = 24.0;

/// The difference between two searches of a position.
pub struct Observation {
    empties: u32,
    shallow: u32,
    deep: u32,
    discs: f64,
}

/// Searches a position to each depth that `effort` allows, and to the end if that is near.
pub fn observe(
    engine: &mut Engine,
    evaluation: &Evaluation,
    position: Position,
    effort: Effort,
) -> Vec<Observation> {
    let board = Board::from(position);
    let empties = board.empties();
    let evaluation = evaluation.of_board(board).in_discs();
    if evaluation.abs() > MOST_DISCS || empties < 3 {
        return Vec::new();
    }
    let mut values = BTreeMap::from([(0, evaluation)]);
    // The engine leaves the midgame well before the end, unless a small depth is asked for.
    let depth = effort.depth.min(empties - 1).min(empties.saturating_sub(8).max(10));
    engine.search_with(position, &Limits::new().depth(depth), |report| {
        values.insert(report.depth(), report.score().discs());
    });
    if empties <= effort.solved {
        values.insert(empties, engine.search(position, &Limits::solve()).score().discs());
    }
    let mut observations = Vec::new();
    for (&deep, value) in values.range(1..) {
        for (&shallow, prediction) in values.range(..deep) {
            if shallow == 0
                || shallow.abs_diff(probe_depth(empties, deep)) <= 2 && (deep - shallow) % 2 == 0
            {
                observations.push(Observation {
                    empties,
                    shallow,
                    deep,
                    discs: value - prediction,
                });
            }
        }
    }
    observations
}

/// Prints how the fitted deviations fit the searches that the engine predicts, and how heavy the
/// tails are: how often a search lies so many deviations to one given side of its prediction.
pub fn print_fit(observations: &[Observation], table: &[[Deviations; STAGES]]) {
    const BARS: [f64; 5] = [1.0, 1.5, 2.0, 3.0, 4.0];
    println!(
        "{:20}{:>9}{:>7}{}",
        "errors in deviations",
        "searches",
        "size",
        BARS.map(|bar| format!("{:>8}", format!("> {bar}"))).concat()
    );
    let print = |name: &str, belongs: &dyn Fn(&Observation) -> bool| {
        let relative = |seen: &Observation| {
            let pair = table[seen.empties as usize][seen.deep as usize];
            let deviation = match seen.shallow {
                0 => pair.from_evaluation,
                probe if probe == probe_depth(seen.empties, seen.deep) => pair.from_probe,
                _ => return None,
            };
            Some(100.0 * seen.discs.abs() / f64::from(deviation))
        };
        let errors: Vec<f64> =
            observations.iter().filter(|seen| belongs(seen)).filter_map(relative).collect();
        if errors.is_empty() {
            return;
        }
        let count = errors.len() as f64;
        let size = (errors.iter().map(|error| error * error).sum::<f64>() / count).sqrt();
        let beyond =
            |bar: f64| 50.0 * errors.iter().filter(|&&error| error > bar).count() as f64 / count;
        println!(
            "  {name:18}{count:9}{size:7.2}{}",
            BARS.map(|bar| format!("{:7.2}%", beyond(bar))).concat()
        );
    };
    for depths in [1..=4, 5..=10, 11..=14, 15..=60] {
        let name = format!("depth {} to {}", depths.start(), depths.end());
        print(&name, &|seen| seen.deep < seen.empties && depths.contains(&seen.deep));
    }
    for sizes in [13..=20, 21..=60] {
        let name = format!("solving {} to {}", sizes.start(), sizes.end());
        print(&name, &|seen| seen.deep == seen.empties && sizes.contains(&seen.deep));
    }

    println!("deviation of a search from the evaluation / from its probe, in discs:");
    for empties in [12, 20, 28, 36, 44, 52] {
        let cell = |depth: usize| {
            let Deviations { from_evaluation, from_probe } = table[empties][depth];
            let [first, second] = [from_evaluation, from_probe].map(|it| f32::from(it) / 100.0);
            format!("  depth {depth:2}: {first:.1} / {second:.1}")
        };
        println!("  {empties} empty{}", [4, 8, 12, empties].map(cell).concat());
    }
}

const TERMS: usize = 10;
const SCORING_ROUNDS: usize = 20;

/// What the logarithm of a deviation is taken to be linear in. Each term levels off with depth, so
/// that the fit holds far beyond the depths measured.
fn terms(empties: u32, shallow: u32, deep: u32) -> [f64; TERMS] {
    let stage = f64::from(empties.clamp(6, 54)) / 30.0 - 1.0;
    let known = f64::from(shallow + 2).ln();
    let gap = 1.0 / f64::from(deep - shallow + 2);
    let nearness = f64::from(deep) / f64::from(empties);
    let to_the_end = f64::from(u8::from(deep == empties));
    [
        1.0,
        to_the_end,
        stage,
        stage.powi(2),
        stage.powi(3),
        known,
        gap,
        nearness,
        stage * known,
        stage * gap,
    ]
}

/// The deviations for every number of empty squares and every depth.
pub fn deviations(observations: &[Observation]) -> [[Deviations; STAGES]; STAGES] {
    let mut groups: BTreeMap<_, (f64, f64)> = BTreeMap::new();
    for seen in observations {
        let (count, squares) = groups.entry((seen.empties, seen.shallow, seen.deep)).or_default();
        *count += 1.0;
        *squares += seen.discs.powi(2);
    }
    // The most likely coefficients, by Fisher scoring. A line through the groups' logarithms would
    // lie too low, since most groups are small.
    let mut coefficients = [0.0; TERMS];
    coefficients[0] = 4_f64.ln();
    for _ in 0..SCORING_ROUNDS {
        coefficients = least_squares(
            groups.iter().map(|(&(empties, shallow, deep), &(count, squares))| {
                let terms = terms(empties, shallow, deep);
                let logarithm = weighted(terms, coefficients).clamp(-3.0, 4.0);
                let surplus = squares / count / (2.0 * logarithm).exp() - 1.0;
                (terms, logarithm + surplus / 2.0, count)
            }),
            1e-6,
        );
    }
    let hundredths = |empties, shallow, deep| {
        let logarithm = weighted(terms(empties, shallow, deep), coefficients);
        (100.0 * logarithm.exp()).clamp(50.0, 2000.0) as u16
    };
    let at = |empties: u32, depth: u32| match depth {
        1.. if depth <= empties => Deviations {
            from_evaluation: hundredths(empties, 0, depth),
            from_probe: hundredths(empties, probe_depth(empties, depth), depth),
        },
        _ => Deviations::default(),
    };
    std::array::from_fn(|empties| std::array::from_fn(|depth| at(empties as u32, depth as u32)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_constant_error_is_recovered_at_depths_never_seen() {
        let observations: Vec<_> = (8..60)
            .flat_map(|empties| {
                (2..8).flat_map(move |deep| (0..deep).map(move |shallow| (empties, shallow, deep)))
            })
            .map(|(empties, shallow, deep)| Observation { empties, shallow, deep, discs: 3.005 })
            .collect();
        assert_eq!(
            deviations(&observations)[40][20],
            Deviations { from_evaluation: 300, from_probe: 300 }
        );
    }
}
