//! Games that the engine plays against itself, and the labels that they give.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use reversi_ai::{Engine, Limits};
use reversi_core::{Move, Position};

use crate::files::Sample;

/// A game opens with up to this many random moves.
const MOST_OPENING_MOVES: u32 = 12;

/// The chance of a random move later on. A search meets many bad moves, so the network must too.
const BLUNDER_RATE: f64 = 0.05;
/// The chance grows by this for each disc that the mover leads, which keeps most games close.
const BLUNDER_RATE_PER_DISC: f64 = 0.012;

/// The share of a label that comes from the label after the best move, not from the search. The
/// later label sees further, but depends on the play in between.
const LOOK_AHEAD_SHARE: f64 = 0.75;

/// Earlier positions recur in so many games that only a share of them is kept.
const MOST_EMPTIES_ALWAYS_KEPT: u32 = 52;

/// A position of a game, with the search's view of it.
pub struct Step {
    pub position: Position,
    pub discs: f64,
    exact: bool,
    played_best: bool,
}

/// Plays a game to its end, or to `last_empties` empty squares. Passes are left out of the steps.
pub fn play(
    engine: &mut Engine,
    limits: &Limits,
    last_empties: u32,
    random: &mut ChaCha8Rng,
) -> Vec<Step> {
    let opening = random.random_range(1..=MOST_OPENING_MOVES) as usize;
    let mut position = Position::START;
    let mut steps = Vec::new();
    while position.empty_squares().len() >= last_empties {
        position = position.play(Move::Pass).unwrap_or(position);
        let report = engine.search(position, limits);
        let discs = report.score().discs();
        let rate = BLUNDER_RATE + BLUNDER_RATE_PER_DISC * discs.clamp(0.0, 40.0);
        let blunders = steps.len() < opening || random.random_bool(rate);
        let played =
            if blunders { position.legal_moves().choose(random) } else { report.best_move() };
        let Some(next) = played.and_then(|played| position.play(played).ok()) else { break };
        steps.push(Step {
            position,
            discs,
            exact: report.is_exact(),
            played_best: played == report.best_move(),
        });
        position = next;
    }
    steps
}

/// Labels the steps of a game, working back from its end.
pub fn label(steps: &[Step], random: &mut ChaCha8Rng, samples: &mut Vec<Sample>) {
    let mut later: Option<(Position, f64)> = None;
    for step in steps.iter().rev() {
        let label = match later {
            Some((next, label)) if step.played_best && !step.exact => {
                let for_mover = if next.turn() == step.position.turn() { label } else { -label };
                step.discs + LOOK_AHEAD_SHARE * (for_mover - step.discs)
            }
            _ => step.discs,
        };
        later = Some((step.position, label));
        let surplus = step.position.empty_squares().len().saturating_sub(MOST_EMPTIES_ALWAYS_KEPT);
        if random.random_ratio(1, 1 << surplus) {
            samples.push(Sample::new(step.position.into(), label));
        }
    }
}
