//! A failed assertion traps, which `run.mjs` reports.

use reversi_ai::{Computer, Engine, Level, Limits, Player, Score};
use reversi_core::{Position, perft};
use reversi_formats::Record;

fn main() {
    assert_eq!(perft(Position::START, 7), 55_092);

    // Threads that cannot start must not be waited for.
    let mut engine = Engine::builder().threads(2).table_megabytes(16).build().unwrap();
    let record: Record = "1. F5 D6 2. C3".parse().unwrap();
    let report = engine.search(record.position(), &Limits::new().depth(12));
    assert_eq!(report.depth(), 12);
    assert!(record.position().play(report.best_move().unwrap()).is_ok());

    let ending = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";
    assert_eq!(engine.search(ending.parse().unwrap(), &Limits::solve()).score(), Score::Exact(32));

    // These would use the system's randomness and its clock.
    for level in [Level::Random, Level::Expert] {
        let chosen = Computer::new(level).choose(record.game(), &Limits::new()).unwrap();
        assert!(record.position().play(chosen).is_ok());
    }
}
