//! Games that the network plays against itself, and the labels that they give.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::Value;
use reversi_ai::{Engine, Limits};
use reversi_core::kernel::Kernel;
use reversi_core::{Color, Move, Position, Square};

use crate::samples::Sample;
use crate::teacher::{Moves, Teacher};

const ANY_LOSS: Value = Value::discs(128);

/// A game opens with up to this many random moves.
const MOST_OPENING_MOVES: u32 = 12;
/// In this share of the games they are twice as many, and each loses at most this. Such games are as
/// close as those of good players.
const EVEN_OPENING_SHARE: f64 = 0.6;
const EVEN_OPENING_LOSS: Value = Value::discs(3);

/// The chance of any random move later on. A search meets many bad moves, so the network must too.
const BLUNDER_RATE: f64 = 0.015;

/// The chance of a slip: a random move among those that look nearly best. Neither it nor its size may
/// depend on the score, or the network would learn that leads melt away.
const SLIP_RATE: f64 = 0.05;
const SLIP_LOSS: Value = Value::discs(4);

/// In this share of the games one side never slips, and the other blunders at up to this rate. They
/// bring wipe-outs and sides with few discs.
const LOPSIDED_SHARE: f64 = 0.15;
const MOST_LOPSIDED_BLUNDER_RATE: f64 = 0.5;

/// The share of a label that comes from the label after the best move, not from the search. The
/// later label sees further, but depends on the play in between.
const LOOK_AHEAD_SHARE: f64 = 0.8;

/// Earlier positions recur in so many games that only a share of them is kept.
const MOST_EMPTIES_ALWAYS_KEPT: u32 = 52;
/// Later ones are nearly always solved, not evaluated.
const FEWEST_EMPTIES_ALWAYS_KEPT: u32 = 9;
const LATE_KEPT_ONE_IN: u32 = 4;

/// A position of a game, with the search's view of it.
pub struct Step {
    pub position: Position,
    pub discs: f64,
    played_best: bool,
}

/// How the two sides stray from their best moves.
#[derive(Clone, Copy)]
enum Style {
    Close,
    Lopsided { weaker: Color, blunder_rate: f64 },
}

impl Style {
    fn random(random: &mut ChaCha8Rng) -> Self {
        if !random.random_bool(LOPSIDED_SHARE) {
            return Self::Close;
        }
        let weaker = if random.random() { Color::Black } else { Color::White };
        Self::Lopsided {
            weaker,
            blunder_rate: random.random_range(0.0..MOST_LOPSIDED_BLUNDER_RATE),
        }
    }

    /// How much a random move may lose, if the mover is to make one.
    fn allowed_loss(self, mover: Color, random: &mut ChaCha8Rng) -> Option<Value> {
        match self {
            Self::Lopsided { weaker, blunder_rate } => {
                (mover == weaker && random.random_bool(blunder_rate)).then_some(ANY_LOSS)
            }
            Self::Close if random.random_bool(BLUNDER_RATE) => Some(ANY_LOSS),
            Self::Close => random.random_bool(SLIP_RATE).then_some(SLIP_LOSS),
        }
    }
}

fn any_within(loss: Value, moves: &Moves, random: &mut ChaCha8Rng) -> Square {
    let near = moves.partition_point(|scored| moves[0].value - scored.value <= loss);
    moves[random.random_range(0..near as u32) as usize].square
}

/// Plays until `last_empties` squares are empty or the game is over, and returns the steps and the
/// position after them. Passes are left out of the steps.
pub fn play(
    teacher: &mut Teacher<'_, impl Kernel>,
    depth: u32,
    last_empties: u32,
    random: &mut ChaCha8Rng,
) -> (Vec<Step>, Position) {
    let (most_moves, opening_loss) = match random.random_bool(EVEN_OPENING_SHARE) {
        true => (2 * MOST_OPENING_MOVES, EVEN_OPENING_LOSS),
        false => (MOST_OPENING_MOVES, ANY_LOSS),
    };
    let opening = random.random_range(1..=most_moves) as usize;
    let style = Style::random(random);
    let mut position = Position::START;
    let mut steps = Vec::with_capacity(60);
    while position.empty_squares().len() > last_empties && !position.legal_squares().is_empty() {
        let (best, moves) = teacher.search(position.into(), depth);
        let loss = if steps.len() < opening {
            Some(opening_loss)
        } else {
            style.allowed_loss(position.turn(), random)
        };
        let played = loss.map_or(best.square, |loss| any_within(loss, &moves, random));
        let discs = best.value.in_discs();
        steps.push(Step { position, discs, played_best: played == best.square });
        let Ok(next) = position.play(played.into()) else { break };
        position = next.play(Move::Pass).unwrap_or(next);
    }
    (steps, position)
}

/// Adds the steps of perfect play from `position`. Among equally good moves, the evaluation chooses.
/// The solver's own line would change with its order of moves, and the weights with it.
pub fn finish(
    teacher: &mut Teacher<'_, impl Kernel>,
    engine: &mut Engine,
    mut position: Position,
    steps: &mut Vec<Step>,
) {
    let mut solve = |position| engine.search(position, &Limits::solve()).score().discs();
    let mut discs = solve(position);
    loop {
        if let Ok(passed) = position.play(Move::Pass) {
            (position, discs) = (passed, -discs);
        }
        if position.legal_squares().is_empty() {
            return;
        }
        steps.push(Step { position, discs, played_best: true });
        let (_, moves) = teacher.search(position.into(), 1);
        let mut children = moves.iter().flat_map(|scored| position.play(scored.square.into()));
        let Some(best) = children.find(|&child| solve(child) == -discs) else { return };
        (position, discs) = (best, -discs);
    }
}

/// Labels the steps of a game, working back from its end.
pub fn label(steps: &[Step], random: &mut ChaCha8Rng, samples: &mut Vec<Sample>) {
    let mut later: Option<(Position, f64)> = None;
    for step in steps.iter().rev() {
        let label = match later {
            Some((next, label)) if step.played_best => {
                let for_mover = if next.turn() == step.position.turn() { label } else { -label };
                step.discs + LOOK_AHEAD_SHARE * (for_mover - step.discs)
            }
            _ => step.discs,
        };
        later = Some((step.position, label));
        let kept_one_in = match step.position.empty_squares().len() {
            ..FEWEST_EMPTIES_ALWAYS_KEPT => LATE_KEPT_ONE_IN,
            empties => 1 << empties.saturating_sub(MOST_EMPTIES_ALWAYS_KEPT),
        };
        if random.random_ratio(1, kept_one_in) {
            samples.push(Sample::new(step.position.into(), label));
        }
    }
}
