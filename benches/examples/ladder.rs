//! Measures the levels 1 to 10 against each other, and prints the table of `docs/levels.md`.
//!
//! `cargo run --release --example ladder -- [HIGHEST_LEVEL [EXPERT_GAMES [EXPERT_SECONDS]]]`
//!
//! It fails if a level scores under 75% or over 92% against the one below.

use std::error::Error;
use std::ops::RangeInclusive;
use std::{env, thread};

use reversi_ai::arena::{Arena, Standing};
use reversi_ai::{Computer, ComputerBuilder, Level, OptionError};

const GOOD_STEP: RangeInclusive<f64> = 0.75..=0.92;
const GAMES: u64 = 400;
/// Each named level plays the numbered one nearest to it in strength.
const NEIGHBORS: [(Level, u8); 6] = [
    (Level::Random, 1),
    (Level::Easy, 1),
    (Level::Minimax, 2),
    (Level::Heuristic, 2),
    (Level::Medium, 4),
    (Level::Hard, 5),
];

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, default: &str| env::args().nth(index).unwrap_or(default.to_owned());
    let highest: u8 = argument(1, "10").parse()?;
    let expert_games: u64 = argument(2, "40").parse()?;
    let expert = at(Level::Expert).set("move-time", &argument(3, "1"))?;
    let numbered = |number| Level::numbered(number).map(at).ok_or("the highest level is 10");

    println!("| Level | Elo | Against | Games | Score | Elo lead |");
    println!("|---|--:|--:|--:|--:|--:|");
    println!("| 1 | 0 | | | | |");
    let (mut elo, mut bad_steps) = (0.0, Vec::new());
    for number in 1..=highest {
        if number > 1 {
            let (options, games) = match number {
                10 => (expert.clone(), expert_games),
                _ => (numbered(number)?, GAMES),
            };
            let standing = play(options, numbered(number - 1)?, games)?;
            elo = print_row(&number.to_string(), number - 1, elo, &standing);
            bad_steps.extend((!GOOD_STEP.contains(&standing.score())).then_some(number));
        }
        for (level, _) in NEIGHBORS.into_iter().filter(|&(_, neighbor)| neighbor == number) {
            let standing = play(at(level), numbered(number)?, GAMES)?;
            print_row(&format!("`{level}`"), number, elo, &standing);
        }
    }
    if bad_steps.is_empty() { Ok(()) } else { Err(format!("out of step: {bad_steps:?}").into()) }
}

fn at(level: Level) -> ComputerBuilder {
    Computer::builder().level(level).table_megabytes(64)
}

fn play(one: ComputerBuilder, other: ComputerBuilder, games: u64) -> Result<Standing, OptionError> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let pairs = (0..cores).map(|_| Ok((one.clone().build()?, other.clone().build()?)));
    let pairs = pairs.collect::<Result<Vec<_>, OptionError>>()?;
    Ok(Arena::new().games(games).seed(1).play_side_by_side(pairs, |_, _| {}))
}

/// Returns the level's own Elo.
fn print_row(level: &str, opponent: u8, opponent_elo: f64, standing: &Standing) -> f64 {
    let (games, percent, lead) = (standing.games(), 100.0 * standing.score(), standing.elo());
    let (elo, error) = (opponent_elo + lead, standing.elo_error().unwrap_or(f64::INFINITY));
    println!(
        "| {level} | {elo:.0} | {opponent} | {games} | {percent:.1}% | {lead:+.0} ± {error:.0} |"
    );
    elo
}
