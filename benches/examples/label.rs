//! Prints the seconds that the Rust API takes to score every move of the boards on stdin, which
//! `python_speed.py` sets beside `reversi.label`. Usage: `label DEPTH THREADS`.

use std::error::Error;
use std::time::Instant;
use std::{env, hint, io};

use reversi_ai::{Batch, Engine, EngineError, Limits};
use reversi_core::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, depth, threads] = &Vec::from_iter(env::args())[..] else {
        return Err("expected a depth and a number of threads".into());
    };
    let text = io::read_to_string(io::stdin())?;
    let positions = text.lines().map(str::parse).collect::<Result<Vec<Position>, _>>()?;
    let options = Engine::builder().threads(threads.parse()?);
    // The first engine of a process unpacks the weights, which Python has done before it is timed.
    options.clone().build()?;

    let started = Instant::now();
    let batch = Batch::new(options, Limits::new().depth(depth.parse()?).best_moves(usize::MAX));
    batch.search(positions, |_, report| {
        hint::black_box(report);
        Ok::<(), EngineError>(())
    })?;
    println!("{}", started.elapsed().as_secs_f64());
    Ok(())
}
