//! The back end of a GUI: it analyses in a thread of its own, and drops a position as soon as the
//! user moves on.
//!
//! Run it with `cargo run --release --example analysis_thread`.

use std::error::Error;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use reversi_ai::{Engine, Limits, Report, StopSignal};
use reversi_core::{Game, Position};

struct Analyst {
    requests: Sender<(Position, Limits)>,
    current: StopSignal,
}

impl Analyst {
    fn new(mut engine: Engine, show: impl Fn(Position, &Report) + Send + 'static) -> Self {
        let (requests, queue) = mpsc::channel();
        thread::spawn(move || {
            for (position, limits) in queue {
                engine.search_with(position, &limits, |report| show(position, report));
            }
        });
        Self { requests, current: StopSignal::new() }
    }

    /// Cancels the analysis under way, and works on `position` until it is solved.
    fn analyze(&mut self, position: Position) -> Result<(), Box<dyn Error>> {
        self.current.stop();
        self.current = StopSignal::new();
        let limits = Limits::solve().best_moves(3).stop_on(&self.current);
        Ok(self.requests.send((position, limits))?)
    }
}

impl Drop for Analyst {
    fn drop(&mut self) {
        self.current.stop();
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut analyst = Analyst::new(Engine::builder().threads(2).build()?, |position, report| {
        print!("{} to move, depth {:2}:", position.turn(), report.depth());
        for variation in report.variations() {
            print!("  {} {:>6}", variation.first_move(), variation.score());
        }
        println!();
    });

    let mut game = Game::new();
    for clicked in ["f5", "d6", "c3"] {
        game.play(clicked.parse()?)?;
        analyst.analyze(game.position())?;
        thread::sleep(Duration::from_millis(100));
    }
    Ok(())
}
