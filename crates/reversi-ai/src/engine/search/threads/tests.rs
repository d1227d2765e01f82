//! More threads than the machine has cores, which the public options do not allow.

use reversi_core::Position;

use super::Pool;
use crate::{Engine, Limits, Score, StopSignal};

/// Endings of 14 to 22 empty squares, smallest first, with the margins that Edax finds.
fn solved() -> Vec<(Position, Score)> {
    let read = |line: &str| {
        let (board, margin) = line.rsplit_once(' ').unwrap();
        (board.parse().unwrap(), Score::Exact(margin.parse().unwrap()))
    };
    include_str!("../../../../tests/engine/positions/solved.txt").lines().map(read).collect()
}

fn engine(threads: usize) -> Engine {
    let mut engine = Engine::builder().table_megabytes(16).build().unwrap();
    engine.pool = Pool::new(threads);
    engine
}

#[test]
fn real_threads_find_the_scores_of_edax() {
    for threads in [3, 16] {
        let mut engine = engine(threads);
        for &(position, score) in &solved()[8..17] {
            let report = engine.search(position, &Limits::solve().best_moves(2));
            assert_eq!(report.score(), score, "{position} on {threads} threads");
        }
    }
}

#[test]
fn a_signal_ends_the_search_of_many_threads() {
    let signal = StopSignal::new();
    let limits = Limits::solve().stop_on(&signal);
    let report = engine(8).search_with(Position::START, &limits, |so_far| {
        if so_far.depth() >= 16 {
            signal.stop();
        }
    });
    assert_eq!(report.depth(), 16);
    assert!(Position::START.play(report.best_move().unwrap()).is_ok());
}

#[test]
fn simulated_threads_agree_and_share_the_work() {
    let (position, score) = solved()[16];
    let [alone, shared] = [1, 16].map(|threads| {
        let (report, time) = engine(1).simulate(position, &Limits::solve(), threads);
        assert_eq!(report.score(), score);
        time
    });
    assert!(shared * 3 < alone, "{shared} against {alone}");
}
