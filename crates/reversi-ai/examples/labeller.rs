//! Labels board strings from stdin with their scores, on all cores and in their order: exactly up
//! to 20 empty squares, and otherwise by a search of 10 plies.
//!
//! Run it with `cargo run --release --example labeller < boards.txt`.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Write};
use std::thread;

use reversi_ai::{Batch, Engine, Limits};
use reversi_core::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let engine = Engine::builder().threads(thread::available_parallelism()?.get().min(256));
    let batch = Batch::new(engine, Limits::new().depth(10).solve_from(20));

    let lines = BufReader::new(io::stdin()).lines().map_while(Result::ok);
    let positions = lines.zip(1..).filter_map(|(line, number)| {
        line.parse::<Position>().inspect_err(|error| eprintln!("line {number}: {error}")).ok()
    });
    batch.search(positions, |position, report| {
        Ok(writeln!(io::stdout(), "{position} {}", report.score())?)
    })
}
