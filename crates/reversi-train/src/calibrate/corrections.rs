//! Measuring how the value of a search relates to the true margin, which corrects what it reports.
//!
//! The engine plays a game on until it can be solved. From there the margin is exact. Before, it is
//! the true one but for the mistakes of two equal sides, which cancel on average.

use std::array;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::{Correction, STAGES};
use reversi_ai::{Engine, Limits};
use reversi_core::{Color, Position};

use super::Effort;
use super::regression::{least_squares, weighted};
use crate::accuracy::Agreement;

/// Within these bounds, corrected values keep their order.
const MOST_GAIN: f64 = 0.3;
const MOST_OFFSET: f64 = 4.0;

/// A gain is fitted as the discs that it adds to a lead of so many, which puts all terms on one scale.
const TYPICAL_LEAD: f64 = 16.0;
/// As many observations say that no correction is needed, so that a handful of games does no harm.
const STIFFNESS: f64 = 20.0;

/// The value of one search, and the margin that its mover went on to get.
pub struct Observation {
    empties: u32,
    depth: u32,
    discs: f64,
    margin: f64,
}

/// Where the engine takes a game over from the weaker play of training.
pub fn first_empties(random: &mut ChaCha8Rng) -> u32 {
    random.random_range(24..=56)
}

/// Plays a game to its end, and notes what every depth made of each position.
pub fn observe(engine: &mut Engine, mut position: Position, effort: Effort) -> Vec<Observation> {
    let (mut searches, mut best_line) = (Vec::new(), Vec::new().into_iter());
    let outcome = loop {
        if let Some(outcome) = position.outcome() {
            break outcome;
        }
        let empties = position.empty_squares().len();
        if empties <= effort.solved && best_line.len() == 0 {
            best_line = Vec::from(engine.search(position, &Limits::solve()).line()).into_iter();
        }
        let limits = Limits::new().depth(effort.depth.min(empties - 1));
        let report = engine.search_with(position, &limits, |report| {
            if !report.is_exact() && !position.legal_squares().is_empty() {
                searches.push((position.turn(), empties, report.depth(), report.score().discs()));
            }
        });
        let played = best_line.next().or(report.best_move());
        let Some(Ok(next)) = played.map(|played| position.play(played)) else { return Vec::new() };
        position = next;
    };
    let observation = |(mover, empties, depth, discs): (Color, _, _, _)| Observation {
        empties,
        depth,
        discs,
        margin: outcome.margin(mover).into(),
    };
    searches.into_iter().map(observation).collect()
}

const GAIN_TERMS: usize = 11;
const TERMS: usize = GAIN_TERMS + 12;

/// What the correction of a value of so many `discs` is taken to be linear in. Most of it goes by the
/// stage of the leaves, and by which side moves there. Each term levels off with depth, so that the
/// fit holds far beyond the depths measured.
fn terms(empties: u32, depth: u32, discs: f64) -> [f64; TERMS] {
    let left = empties - depth;
    let leaves = f64::from(left.min(50)) / 25.0 - 1.0;
    let root = f64::from(empties.min(56)) / 28.0 - 1.0;
    let shallowness = 2.0 / f64::from(depth + 1);
    let [mover, last_move] = [depth, left].map(|count| if count % 2 == 0 { 1.0 } else { -1.0 });
    let curve = [1.0, leaves, leaves.powi(2), leaves.powi(3)];

    let gain = curve.into_iter().chain([shallowness, shallowness * leaves, shallowness * root]);
    let gain = gain.chain((1..=4).map(|power| root.powi(power)));
    let for_the_leaves_mover = curve.into_iter().chain([shallowness]).map(|term| mover * term);
    let parities = [last_move, last_move * mover].into_iter().flat_map(|it| [it, it * leaves]);
    let mut all = gain
        .map(|term| term * discs / TYPICAL_LEAD)
        .chain(for_the_leaves_mover)
        .chain(curve.into_iter().take(3))
        .chain(parities);
    // A search that nearly reaches the end needs no correction.
    let openness = f64::from(left) / f64::from(left + 3);
    array::from_fn(|_| openness * all.next().unwrap_or_default())
}

/// The corrections for every number of empty squares and every depth.
pub fn corrections(observations: &[Observation]) -> [[Correction; STAGES]; STAGES] {
    let point = |&Observation { empties, depth, discs, margin }: &Observation| {
        let share = Correction::share_at(discs);
        (terms(empties, depth, discs).map(|term| share * term), margin - discs, 1.0)
    };
    let coefficients = least_squares(observations.iter().map(point), STIFFNESS);
    let at = |empties: u32, depth: u32| {
        if depth >= empties {
            return Correction::default();
        }
        let [offset, ahead] =
            [0.0, 1.0].map(|discs| weighted(terms(empties, depth, discs), coefficients));
        Correction {
            gain: (1000.0 * (ahead - offset).clamp(-MOST_GAIN, MOST_GAIN)).round() as i16,
            offset: (100.0 * offset.clamp(-MOST_OFFSET, MOST_OFFSET)).round() as i16,
        }
    };
    array::from_fn(|empties| array::from_fn(|depth| at(empties as u32, depth as u32)))
}

/// Prints the slope and the bias before and after the correction.
pub fn print_fit(observations: &[Observation], table: &[[Correction; STAGES]]) {
    println!("margins against values: slope and bias, then both after the correction");
    for stage in [10..=19, 20..=29, 30..=39, 40..=60] {
        for (name, parity) in [("even", 0), ("odd", 1)] {
            let (mut before, mut after) = (Agreement::default(), Agreement::default());
            let belongs =
                |seen: &&Observation| stage.contains(&seen.empties) && seen.depth % 2 == parity;
            for seen in observations.iter().filter(belongs) {
                let correction = table[seen.empties as usize][seen.depth as usize];
                before.add(seen.discs, seen.margin);
                after.add(correction.of_discs(seen.discs), seen.margin);
            }
            let cell = |it: Agreement| format!("{:9.3}{:+7.2}", it.slope(), it.bias());
            let (first, last) = (stage.start(), stage.end());
            println!(
                "  {first} to {last} empty, {name:4} depths{}",
                [before, after].map(cell).concat()
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn understated_leads_and_flattered_movers_are_corrected_at_depths_never_seen() {
        let margin = |depth: u32, discs: f64| 1.1 * discs - f64::from(depth % 2);
        let mut observations = Vec::new();
        for (empties, depth) in
            (24..60).flat_map(|empties| (1..13).map(move |depth| (empties, depth)))
        {
            for discs in (-20..=20).map(f64::from) {
                observations.push(Observation {
                    empties,
                    depth,
                    discs,
                    margin: margin(depth, discs),
                });
            }
        }
        let table = corrections(&observations);
        for (depth, discs) in [(20, 10.0), (21, 10.0), (21, -15.0)] {
            let corrected = table[45][depth as usize].of_discs(discs);
            assert!((corrected - margin(depth, discs)).abs() < 0.2, "{corrected} at depth {depth}");
        }
        assert_eq!(table[24][24], Correction::default());
    }
}
