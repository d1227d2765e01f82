//! Tunes the constants of the search together, by SPSA (James Spall).
//!
//! `cargo run --release --example tune --features tuning -- [PAIRS [MILLISECONDS]]`
//!
//! Each pair of games is between two engines whose constants are all a step off, in opposite random
//! directions. The constants then move towards the winner. Copy what it prints last into
//! `crates/reversi-ai/src/engine/tuning.rs`, and confirm it with a match.

use std::env;
use std::error::Error;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_ai::arena::even_openings;
use reversi_ai::{Engine, Limits};
use reversi_core::{Game, Position};

/// Margins tell more than wins do, but a larger one is mostly luck.
const MOST_DISCS: i32 = 8;
/// The steps that a constant moves for each disc of the first pair's margin. It falls to nothing. Chance
/// alone then moves it about half a step in 10,000 pairs.
const FIRST_RATE: f64 = 0.002;
const REPORTS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, default: &str| env::args().nth(index).unwrap_or(default.to_owned());
    let pairs: usize = argument(1, "10000").parse()?;
    let time = Duration::from_millis(argument(2, "5").parse()?);
    let limits = &Limits::new().move_time(time);
    let tunables = Engine::tunables();

    let openings: Vec<Game> = even_openings(1).take(pairs).collect();
    let schedule = &Mutex::new(openings.iter().cycle().take(pairs).enumerate());
    let values = &Mutex::new(Vec::from_iter(tunables.iter().map(|it| f64::from(it.value))));
    let work = move || {
        let mut engines = [Engine::new(), Engine::new()];
        while let Some((pair, opening)) = next(schedule) {
            let mut random = ChaCha8Rng::seed_from_u64(pair as u64);
            let either_way = |step: i32| f64::from(if random.random() { step } else { -step });
            let steps: Vec<f64> = tunables.iter().map(|it| it.step).map(either_way).collect();
            let centre = values.lock().unwrap().clone();
            let settings = [1.0, -1.0].map(|sign: f64| {
                let moved = centre.iter().zip(&steps).map(|(value, step)| value + sign * step);
                moved.map(|value| value.round() as i32).collect()
            });
            let margins = [0, 1].map(|first| {
                let margin = play(&mut engines, &settings, first, opening.position(), limits);
                margin.clamp(-MOST_DISCS, MOST_DISCS)
            });

            let lead = f64::from(margins[0] - margins[1]) / 2.0;
            let rate = FIRST_RATE * (pairs - pair) as f64 / pairs as f64;
            let mut values = values.lock().unwrap();
            values.iter_mut().zip(steps).for_each(|(value, step)| *value += rate * lead * step);
            if (pair + 1) % pairs.div_ceil(REPORTS) == 0 {
                let named = tunables.iter().zip(&*values);
                let named = named.map(|(it, value)| format!(" {} = {value:.0}", it.name));
                println!("after {} pairs:{}", pair + 1, Vec::from_iter(named).join(","));
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    Ok(())
}

fn next<T>(schedule: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    schedule.lock().unwrap().next()
}

/// The margin of the engine that moves `first`. The game ends as soon as one of them has solved it.
fn play(
    engines: &mut [Engine; 2],
    settings: &[Vec<i32>; 2],
    first: usize,
    mut position: Position,
    limits: &Limits,
) -> i32 {
    engines.iter_mut().for_each(Engine::clear);
    let mut mover = first;
    loop {
        Engine::tune_this_thread(&settings[mover]);
        let report = engines[mover].search(position, limits);
        if let Some(margin) = report.score().margin() {
            return if mover == first { margin } else { -margin };
        }
        let best = report.best_move().expect("a finished game has an exact score");
        position = position.play(best).expect("the engine's move is legal");
        mover = 1 - mover;
    }
}
