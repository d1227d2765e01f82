//! Simulates how solving speeds up on more cores than this machine has. It reads a board string from
//! each line of stdin, and prints a Markdown table.
//!
//! Time is virtual and counted in nodes, so the result is the same on every run. It shows idle
//! threads and needless nodes, but not what threads cost each other in memory and cache.

use std::error::Error;
use std::io;

use reversi_ai::{Engine, Limits};
use reversi_core::Position;

const THREADS: [usize; 6] = [1, 2, 4, 8, 16, 32];

fn main() -> Result<(), Box<dyn Error>> {
    let positions = io::read_to_string(io::stdin())?
        .lines()
        .map(|line| line.split_once(';').map_or(line, |(board, _)| board).parse())
        .collect::<Result<Vec<Position>, _>>()?;
    let mut engine = Engine::builder().build()?;
    let mut alone = None;

    println!("| Threads | Speed-up | Nodes | Busy |\n|--:|--:|--:|--:|");
    for threads in THREADS {
        let (mut nodes, mut time) = (0.0, 0.0);
        for &position in &positions {
            let (report, virtual_time) = engine.simulate(position, &Limits::solve(), threads);
            (nodes, time) = (nodes + report.nodes() as f64, time + virtual_time as f64);
        }
        let alone = *alone.get_or_insert(nodes);
        let busy = 100.0 * nodes / time / threads as f64;
        println!("| {threads} | {:.2} | {:.2} | {busy:.0}% |", alone / time, nodes / alone);
    }
    Ok(())
}
