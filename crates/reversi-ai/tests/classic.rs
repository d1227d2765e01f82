//! The textbook players against their definitions.

use std::collections::HashMap;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reversi_ai::classic::{
    AlphaBeta, DiscDifference, Evaluator, Greedy, Heuristic, Indifferent, Minimax, MoveRanking,
    Ranked, Weights,
};
use reversi_ai::{Clock, Estimate, Limits, Player, PlayerError, StopSignal};
use reversi_core::{Bitboard, Color, Game, Move, Position, Symmetry};

/// Black is to move, and the discs are lists of squares.
fn position(black: &str, white: &str) -> Position {
    let discs =
        |list: &str| list.split(' ').map(|name| name.parse().unwrap()).collect::<Bitboard>();
    Position::new(discs(black), discs(white), Color::Black).unwrap()
}

fn rank(black: &str, white: &str, square: &str) -> i32 {
    let (position, square) = (position(black, white), square.parse().unwrap());
    assert!(position.legal_squares().contains(square));
    Heuristic.rank(position, square)
}

/// The end of a random game of up to 70 plies.
fn positions() -> impl Strategy<Value = Position> {
    (any::<u64>(), 0..70).prop_map(|(seed, plies)| {
        let mut player = Ranked::new(Indifferent).seed(seed);
        let mut game = Game::new();
        for _ in 0..plies {
            if let Ok(played) = player.choose(&game, &Limits::new()) {
                game.play(played).unwrap();
            }
        }
        game.position()
    })
}

/// Minimax on the disc difference, sharing no code with the library's.
fn model_value(position: Position, depth: u32) -> i32 {
    let [mover, opponent] = [position.turn(), position.turn().opponent()];
    match position.outcome() {
        Some(outcome) => outcome.margin(mover),
        None if position.must_pass() => -model_value(position.play(Move::Pass).unwrap(), depth),
        None if depth == 0 => {
            position.discs(mover).len() as i32 - position.discs(opponent).len() as i32
        }
        None => position.successors().map(|(_, next)| -model_value(next, depth - 1)).max().unwrap(),
    }
}

#[test]
fn rank_is_flips_plus_efficiency() {
    assert_eq!(rank("d1 h8", "b1 c1", "a1"), 2 + 6);
    assert_eq!(rank("f4 h8", "e4", "d4"), 1);
    assert_eq!(rank("e3 h8", "d3", "c3"), 1 + 2);
    assert_eq!(rank("h5 a1", "h4", "h3"), 1 + 4);
}

#[test]
fn the_second_line_counts_against_a_mover_who_lacks_its_corner() {
    assert_eq!(rank("d4 h8", "c3", "b2"), 1 - 4);
    assert_eq!(rank("d4 h8", "c3 a1", "b2"), 1 - 4);
    assert_eq!(rank("d4 a1", "c3", "b2"), 1 + 4);
    assert_eq!(rank("e5 a1", "e6", "e7"), 1 - 2);
    assert_eq!(rank("e5 h8", "e6", "e7"), 1 + 2);
}

#[test]
fn the_guard_fires_only_when_the_whole_line_can_be_taken() {
    assert_eq!(rank("c4", "d4 b4", "e4"), -8);
    assert_eq!(rank("c4", "d4 f4", "e4"), -8);
    assert_eq!(rank("f6", "e5 d4 g7", "c3"), -8);
    assert_eq!(rank("c4", "d4", "e4"), 1, "both ends are empty");
    assert_eq!(rank("c4", "d4 b4 f4", "e4"), 1, "both ends are taken");
    assert_eq!(rank("a4", "b4 d4", "c4"), 2, "the edge is safe");
    assert_eq!(rank("a4", "b4", "c4"), 2, "the edge is no opposing disc");
    assert_eq!(rank("c4 h8", "d4 b4", "e4"), 1, "a second disc survives");
}

#[test]
fn greedy_takes_the_most_discs() {
    let best = Ranked::new(Greedy).best_moves(position("a1", "b1 a2 a3"));
    assert_eq!(best, ["a4".parse().unwrap()]);
}

#[test]
fn each_weight_counts_its_own_squares() {
    let none = Weights::new().corner(0.0).x_square(0.0).c_square(0.0).edge(0.0).mobility(0.0);
    let position = position("a1 b1 b2 g2 g7 h2 g1 h7 d1 e8", "c3 a4");
    let count = |weights: Weights| weights.evaluate(position).discs();
    assert_eq!(count(none.clone().corner(1.0)), 1.0);
    assert_eq!(count(none.clone().x_square(1.0)), 2.0);
    assert_eq!(count(none.clone().c_square(1.0)), 3.0);
    assert_eq!(count(none.clone().edge(1.0)), 3.0 - 1.0);
    assert_eq!(count(none.mobility(1.0)), 1.0);
}

fn players(depth: u32) -> [Box<dyn Player>; 3] {
    [
        Box::new(Ranked::new(Heuristic).seed(1)),
        Box::new(Minimax::new(DiscDifference, depth).seed(1)),
        Box::new(AlphaBeta::new(Weights::new(), depth).seed(1)),
    ]
}

#[test]
fn ties_are_broken_uniformly() {
    for mut player in players(3) {
        let mut counts = HashMap::new();
        for _ in 0..2000 {
            *counts.entry(player.choose(&Game::new(), &Limits::new()).unwrap()).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 4);
        assert!(counts.values().all(|count| (430..570).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_blocked_side_passes_and_a_finished_game_has_no_move() {
    for mut player in players(3) {
        let mut choose = |position| player.choose(&Game::from(position), &Limits::new());
        assert_eq!(choose(position("b1", "a1")).unwrap(), Move::Pass);
        assert!(matches!(choose(position("a1", "h8")), Err(PlayerError::GameOver)));
    }
}

#[test]
fn every_limit_ends_a_search_that_would_never_finish() {
    let stopped = StopSignal::new();
    stopped.stop();
    let brief = Duration::from_millis(2);
    let none = Limits::new;
    for limits in [
        none().stop_on(&stopped),
        none().nodes(1),
        none().move_time(brief),
        none().clock(Clock::new(brief)),
    ] {
        for mut player in players(u32::MAX) {
            let chosen = player.choose(&Game::new(), &limits).unwrap();
            assert!(Position::START.play(chosen).is_ok());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn alpha_beta_finds_the_value_of_the_model(position in positions(), depth in 1..4u32) {
        let expected = Estimate::from(model_value(position, depth));
        prop_assert_eq!(AlphaBeta::new(DiscDifference, depth).score(position), expected);
    }

    #[test]
    fn alpha_beta_finds_the_moves_of_minimax(position in positions(), depth in 1..4u32) {
        let limits = Limits::new().depth(depth);
        prop_assert_eq!(
            AlphaBeta::new(DiscDifference, 9).best_moves(position, &limits),
            Minimax::new(DiscDifference, 1).best_moves(position, &limits)
        );
        prop_assert_eq!(
            AlphaBeta::new(Weights::new(), depth).best_moves(position, &Limits::new()),
            Minimax::new(Weights::new(), depth).best_moves(position, &Limits::new())
        );
    }

    #[test]
    fn symmetric_positions_score_alike(position in positions()) {
        let search = AlphaBeta::new(Weights::new(), 2);
        for symmetry in Symmetry::ALL {
            let image = position.transform(symmetry);
            prop_assert_eq!(search.score(image), search.score(position));
            for square in position.legal_squares() {
                let rank = Heuristic.rank(position, square);
                prop_assert_eq!(Heuristic.rank(image, square.transform(symmetry)), rank);
            }
        }
    }
}
