//! Plays many games in one process while another thread stops searches at random.
//!
//! `cargo run --release --example soak -- [GAMES [THREADS [on]]]`, where `on` is for pondering
//!
//! It fails on an illegal move, and prints the memory in use as it goes (on Linux).

use std::error::Error;
use std::sync::mpsc;
use std::{env, fs, hint, thread};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_ai::{Computer, Limits, Player, StopSignal, arena};

const NODES: u64 = 2000;
/// A search takes about as long as this many turns of a waiting loop.
const MOST_SPINS: u32 = 5000;

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = env::args().nth(1).map_or(Ok(10_000), |text| text.parse())?;
    let threads = env::args().nth(2).map_or(Ok(1), |text| text.parse())?;
    let ponder = env::args().nth(3).unwrap_or_else(|| "off".to_owned());
    let mut computer =
        Computer::builder().nodes(NODES).threads(threads).set("ponder", &ponder)?.build()?;

    let (stopper, searches) = mpsc::sync_channel::<StopSignal>(1);
    thread::spawn(move || {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for signal in searches {
            (0..random.random_range(0..MOST_SPINS)).for_each(|_| hint::spin_loop());
            signal.stop();
        }
    });

    let openings: Vec<_> = arena::even_openings(1).take(1000).collect();
    let (mut moves, mut stopped) = (0_u64, 0_u64);
    for (number, mut game) in (1..=games).zip(openings.into_iter().cycle()) {
        computer.new_game()?;
        while game.position().outcome().is_none() {
            if computer.is_ready_to_ponder() {
                let signal = StopSignal::new();
                stopper.send(signal.clone())?;
                computer.ponder(&game, &signal);
            }
            let signal = StopSignal::new();
            // While the other thread is busy, a search runs to its limit.
            let _ = stopper.try_send(signal.clone());
            game.play(computer.choose(&game, &Limits::new().stop_on(&signal))?)?;
            (moves, stopped) = (moves + 1, stopped + u64::from(signal.is_stopped()));
        }
        if number.is_multiple_of(1000) || number == games {
            let memory = resident_memory().unwrap_or_default();
            println!("{number} games, {moves} legal moves, {stopped} stopped; {memory}");
        }
    }
    Ok(())
}

fn resident_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().to_owned())
}
