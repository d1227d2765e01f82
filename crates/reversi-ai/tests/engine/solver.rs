//! Exact scores, against plain minimax and against each other.

use proptest::prelude::*;
use reversi_ai::{Engine, Limits, Report, Score};
use reversi_core::{Backend, Game, Move, Position, Symmetry};

use crate::{engine, played, replay, scattered, seeded};

fn minimax(position: Position) -> i32 {
    let best = position.successors().map(|(_, next)| -minimax(next)).max();
    best.unwrap_or_else(|| position.outcome().unwrap().margin(position.turn()))
}

/// Textbook alpha-beta, for endings too large for minimax.
fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
    let mut children: Vec<_> = position.successors().map(|(_, next)| next).collect();
    if children.is_empty() {
        return position.outcome().unwrap().margin(position.turn());
    }
    children.sort_by_key(|child| child.legal_squares().len());
    for child in children {
        alpha = alpha.max(-alpha_beta(child, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn assert_lines_replay_to_their_scores(position: Position, report: &Report) {
    for variation in report.variations() {
        let outcome = replay(position, variation.line()).outcome().unwrap();
        assert_eq!(Score::Exact(outcome.margin(position.turn())), variation.score());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_move_scores_as_in_minimax(position in prop_oneof![played(0..=7_u32), scattered(0..=7)]) {
        for backend in Backend::available() {
            let mut engine = Engine::builder().backend(backend).table_megabytes(1).build().unwrap();
            let report = engine.search(position, &Limits::solve().best_moves(usize::MAX));
            prop_assert_eq!(report.score(), Score::Exact(minimax(position)));
            prop_assert_eq!(report.variations().len(), position.legal_moves().len());
            for variation in report.variations() {
                let next = position.play(variation.first_move()).unwrap();
                prop_assert_eq!(variation.score(), Score::Exact(-minimax(next)));
            }
            assert_lines_replay_to_their_scores(position, &report);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn larger_endings_score_as_in_alpha_beta(position in prop_oneof![played(8..=12_u32), scattered(8..=12)]) {
        let margin = alpha_beta(position, -64, 64);
        let mut engine = engine();
        prop_assert_eq!(engine.search(position, &Limits::solve()).score(), Score::Exact(margin));
        let winner = [Score::Loss, Score::Exact(0), Score::Win][(margin.signum() + 1) as usize];
        let report = engine.search(position, &Limits::solve().winner_only());
        prop_assert_eq!(report.score(), winner);
        if let Some(best) = report.best_move() {
            prop_assert_eq!(-alpha_beta(position.play(best).unwrap(), -1, 1).signum(), margin.signum());
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_score_depends_on_the_position_alone(position in prop_oneof![played(16..=19_u32), scattered(16..=18)]) {
        let expected = engine().search(position, &Limits::solve()).score();
        let backends = Backend::available().collect::<Vec<_>>().into_iter().cycle();
        for ((threads, backend), by) in [1, 2, 2, 2].into_iter().zip(backends).zip(Symmetry::ALL) {
            let mut engine = Engine::builder().threads(threads).backend(backend).table_megabytes(1).build().unwrap();
            // Searches that are bound by time keep the table, and the position's orientation.
            let timed = Limits::solve().move_time(std::time::Duration::from_secs(3600));
            let image = position.transform(by);
            engine.search(image, &timed.clone().nodes(20_000));
            for (_, next) in image.successors().take(2) {
                engine.search(next, &timed.clone().depth(6));
            }
            let report = engine.search(image, &timed.best_moves(2));
            prop_assert_eq!(report.score(), expected);
            assert_lines_replay_to_their_scores(image, &report);
        }
    }

    #[test]
    fn an_interrupted_solve_is_never_called_exact(position in played(Just(16))) {
        let mut engine = engine();
        let whole = engine.search(position, &Limits::solve());
        for tenths in 0..10 {
            let report = engine.search(position, &Limits::solve().nodes(whole.nodes() * tenths / 10));
            prop_assert!(!report.is_exact() || report.score() == whole.score());
            prop_assert!(report.best_move().is_none_or(|best| position.play(best).is_ok()));
        }
    }
}

#[test]
fn a_position_that_another_solver_got_wrong() {
    let position =
        "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X".parse().unwrap();
    assert_eq!(engine().search(position, &Limits::solve()).score(), Score::Exact(32));
}

#[test]
fn a_wipe_out_is_proven_in_few_nodes_however_many_squares_are_empty() {
    // The margins are Edax's.
    for (board, margin) in [
        ("----------XX------XX----XXXXXX--XXXXXX-O-XXXXXX--OOOOOOXOOOOOOOO O", 64),
        ("XOOOOOO-XOOXXOO-XOXXOOOXXOXOOXO-XXOOOOOO---O-------------------- X", 64),
        ("----------X-X--O--XX-X-O--XXXXXO---XXOOO---XOOXO-OXOOOOOOOOOOOOO X", -64),
        ("----------XX------XX----XXXXXX--XXXXXX----OXXXX--OXXXX--OOOOOOOO X", -64),
    ] {
        let position = board.parse().unwrap();
        let report = engine().search(position, &Limits::solve());
        assert_eq!(report.score(), Score::Exact(margin));
        assert!(report.nodes() < 2_000_000, "{board} took {} nodes", report.nodes());
        assert_lines_replay_to_their_scores(position, &report);
    }
}

#[test]
fn a_blocked_side_passes() {
    let text =
        "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";
    let position = text.parse::<Game>().unwrap().position();
    let report = engine().search(position, &Limits::solve().best_moves(usize::MAX));
    assert_eq!((report.best_move(), report.variations().len()), (Some(Move::Pass), 1));
    assert_lines_replay_to_their_scores(position, &report);
}

#[test]
fn a_depth_short_of_the_end_gives_an_estimate_unless_endings_are_solved() {
    let position =
        "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X".parse().unwrap();
    let is_exact = |limits| engine().search(position, &limits).is_exact();
    let empties = Position::empty_squares(position).len();
    assert!(!is_exact(Limits::new().depth(empties - 1)));
    assert!(is_exact(Limits::new().depth(empties)));
    assert!(is_exact(Limits::new().depth(1).solve_from(empties)));
}
