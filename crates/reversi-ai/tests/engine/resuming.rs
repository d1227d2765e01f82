//! Searches that are done in slices.

use std::cell::Cell;

use reversi_ai::{Engine, Limits, Report, StopSignal};
use reversi_core::{Game, Position};

use crate::{engine, replay, solved, with_margins};

thread_local!(static POLLS_LEFT: Cell<u32> = const { Cell::new(0) });

/// The last report, and the slices and nodes that it took.
fn in_slices(engine: &mut Engine, position: Position, limits: &Limits) -> (Report, u32, u64) {
    let mut nodes = 0;
    for slices in 1..1000 {
        POLLS_LEFT.set(200);
        let signal =
            StopSignal::polling(|| POLLS_LEFT.replace(POLLS_LEFT.get().saturating_sub(1)) == 0);
        let report = engine.search(position, &limits.clone().resume().stop_on(&signal));
        nodes += report.nodes();
        if !signal.is_stopped() {
            return (report, slices, nodes);
        }
    }
    panic!("the search makes no progress");
}

#[test]
fn a_solve_in_slices_scores_every_move_as_a_whole_one_does() {
    let limits = Limits::solve().best_moves(usize::MAX);
    let scores = |report: &Report| {
        let mut scores: Vec<_> =
            report.variations().iter().map(|it| (it.first_move(), it.score().margin())).collect();
        scores.sort();
        scores
    };
    let mut all_slices = 0;
    for (position, score) in solved().into_iter().skip(8).take(4) {
        let whole = engine().search(position, &limits);
        let (report, slices, nodes) = in_slices(&mut engine(), position, &limits);
        assert_eq!(scores(&report), scores(&whole));
        assert!(nodes < 2 * whole.nodes(), "{nodes} against {}", whole.nodes());

        let (best, ..) = in_slices(&mut engine(), position, &Limits::solve());
        let margin = replay(position, best.line()).outcome().unwrap().margin(position.turn());
        assert_eq!((best.score(), Some(margin)), (score, score.margin()));
        all_slices += slices;
    }
    assert!(all_slices > 20, "{all_slices}");
}

#[test]
fn a_lopsided_solve_in_slices_comes_to_its_end() {
    let (position, score) = with_margins(include_str!("positions/lopsided.txt"))[5];
    assert_eq!(in_slices(&mut engine(), position, &Limits::solve()).0.score(), score);
}

#[test]
fn only_the_same_search_is_resumed() {
    let position = "f5d6c3d3c4f4f6f3e3b4".parse::<Game>().unwrap().position();
    let (mut engine, limits) = (engine(), Limits::new().depth(12).resume());
    let first = engine.search(position, &limits);
    let again = engine.search(position, &limits);
    assert_eq!((again.variations(), again.nodes()), (first.variations(), 0));
    assert_eq!(engine.search(position, &limits.clone().best_moves(2)).variations().len(), 2);
    assert_eq!(engine.search(position, &limits.clone().depth(13)).depth(), 13);
    let next = position.play(first.best_move().unwrap()).unwrap();
    assert!(next.play(engine.search(next, &limits).best_move().unwrap()).is_ok());
}
