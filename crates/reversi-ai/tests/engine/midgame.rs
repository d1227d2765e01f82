//! Estimates, limits and options.

use std::collections::HashSet;

use proptest::prelude::*;
use reversi_ai::classic::Evaluator;
use reversi_ai::{Engine, EngineError, Limits, Player, StopSignal, Variation};
use reversi_core::{Backend, Game, Position, Symmetry};

use crate::{engine, played, replay, seeded};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn backends_symmetries_and_earlier_searches_change_no_estimate(position in played(12..60_u32), depth in 1..8_u32) {
        let limits = Limits::new().depth(depth);
        let expected = engine().search(position, &limits);
        for backend in Backend::available() {
            let mut engine = Engine::builder().backend(backend).table_megabytes(16).build().unwrap();
            prop_assert_eq!(engine.search(position, &limits).variations().to_vec(), expected.variations());
            for by in Symmetry::ALL {
                prop_assert_eq!(engine.search(position.transform(by), &limits).score(), expected.score());
            }
        }
    }

    #[test]
    fn the_best_moves_are_distinct_ranked_and_playable(position in played(12..60_u32), count in 1..6_usize, threads in 1..=2_usize) {
        let mut engine = Engine::builder().threads(threads).table_megabytes(1).build().unwrap();
        let report = engine.search(position, &Limits::new().depth(8).best_moves(count));
        let variations = report.variations();
        let moves: HashSet<_> = variations.iter().map(|variation| variation.first_move()).collect();
        prop_assert_eq!(moves.len(), count.min(position.legal_moves().len()));
        prop_assert!(variations.is_sorted_by(|a, b| a.score().discs() >= b.score().discs()));
        for variation in variations {
            let end = replay(position, variation.line());
            let plies = position.empty_squares().len() - end.empty_squares().len();
            prop_assert!(plies == 8 || end.outcome().is_some());
        }
    }

    /// A correction keeps values in their order, so the moves must rank as their evaluations do.
    #[test]
    fn incremental_evaluation_ranks_as_evaluation_from_scratch(position in played(12..60_u32)) {
        prop_assume!(!position.legal_squares().is_empty());
        let mut engine = engine();
        let (report, learned) = (engine.search(position, &Limits::new().depth(1).best_moves(usize::MAX)), engine.evaluator());
        let from_scratch = |variation: &Variation| learned.evaluate(position.play(variation.first_move()).unwrap());
        prop_assert!(report.variations().iter().map(from_scratch).is_sorted());
    }
}

#[test]
fn the_four_first_moves_score_alike() {
    let report = engine().search(Position::START, &Limits::new().depth(7).best_moves(usize::MAX));
    let scores: Vec<_> = report.variations().iter().map(|variation| variation.score()).collect();
    assert_eq!(scores, [report.score(); 4]);
}

#[test]
fn moves_stay_ranked_and_equally_deep_wherever_a_search_is_cut() {
    let position = "f5d6c3d3c4f4".parse::<Game>().unwrap().position();
    let mut engine = engine();
    for nodes in (1..40).map(|step| step * 1000) {
        let report = engine.search(position, &Limits::new().nodes(nodes).best_moves(usize::MAX));
        let variations = report.variations();
        assert!(variations.is_sorted_by(|a, b| a.score().discs() >= b.score().discs()), "{nodes}");
        assert!(variations.iter().all(|variation| variation.depth() == report.depth()), "{nodes}");
    }
}

#[test]
fn a_node_limit_is_kept_and_repeatable() {
    let limits = Limits::new().nodes(50_000);
    let [first, second] = [(); 2].map(|()| engine().search(Position::START, &limits));
    assert_eq!((first.variations(), first.nodes()), (second.variations(), second.nodes()));
    assert!((50_000..52_000).contains(&first.nodes()), "{}", first.nodes());
}

#[test]
fn a_signal_ends_an_endless_search_with_a_legal_move() {
    for (threads, last_depth) in [(1, 0), (1, 6), (2, 9)] {
        let signal = StopSignal::new();
        if last_depth == 0 {
            signal.stop();
        }
        let mut engine = Engine::builder().threads(threads).table_megabytes(1).build().unwrap();
        let report =
            engine.search_with(Position::START, &Limits::solve().stop_on(&signal), |progress| {
                if progress.depth() >= last_depth {
                    signal.stop();
                }
            });
        assert!(Position::START.play(report.best_move().unwrap()).is_ok());
        assert!(!report.is_exact());
    }
}

#[test]
fn seeds_vary_the_opening_and_each_repeats_itself() {
    let opening = |seed| {
        let mut engine = Engine::builder().seed(seed).table_megabytes(1).build().unwrap();
        let mut game = Game::new();
        for _ in 0..8 {
            let chosen = engine.choose(&game, &Limits::new().depth(4)).unwrap();
            game.play(chosen).unwrap();
        }
        game.to_string()
    };
    assert_eq!(opening(1), opening(1));
    assert!((0..20).map(opening).collect::<HashSet<_>>().len() > 8);
}

#[test]
fn absurd_options_are_refused() {
    assert_eq!(Engine::builder().threads(0).build().unwrap_err(), EngineError::Threads(0));
    let error = Engine::builder().table_megabytes(usize::MAX).build().unwrap_err();
    assert_eq!(error, EngineError::TableSize(usize::MAX));
}

/// Users move engines between threads, so this must keep compiling.
const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<Engine>();
};
