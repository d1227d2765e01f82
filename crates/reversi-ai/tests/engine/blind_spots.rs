//! Moves that the evaluation rates badly, and that a selective search must find all the same.

use proptest::prelude::*;
use reversi_ai::{Computer, Level, Limits, Player, Report, Score};
use reversi_core::{Color, Game, Move, Position};

use crate::{engine, replay, seeded};

fn after(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

/// Whether `winner` can force the other side's last disc off the board within `plies`.
fn wipes_out(winner: Color, position: Position, plies: u32) -> bool {
    if position.outcome().is_some() || plies == 0 {
        return position.discs(winner.opponent()).is_empty();
    }
    let mut results = position.successors().map(|(_, next)| wipes_out(winner, next, plies - 1));
    if position.turn() == winner { results.any(|won| won) } else { results.all(|won| won) }
}

/// The positions of random openings in which the mover wipes out within five plies, each with the
/// position before it.
fn wipe_outs(games: u64) -> Vec<[Position; 2]> {
    let mut computer = Computer::builder().level(Level::Random).seed(1).build().unwrap();
    let mut found = Vec::new();
    for _ in 0..games {
        let mut game = Game::new();
        while game.moves().len() < 16
            && let Ok(chosen) = computer.choose(&game, &Limits::new())
        {
            let before = game.position();
            game.play(chosen).unwrap();
            let position = game.position();
            let is_likely = position.discs(position.turn().opponent()).len() <= 5;
            if is_likely && position.outcome().is_none() && wipes_out(position.turn(), position, 5)
            {
                found.push([before, position]);
            }
        }
    }
    found
}

fn assert_proven(position: Position, report: &Report, margin: i32) {
    assert_eq!(report.score(), Score::Exact(margin), "{position}");
    let outcome = replay(position, report.line()).outcome().unwrap();
    assert_eq!(outcome.margin(position.turn()), margin, "{position}");
}

#[test]
fn a_short_wipe_out_is_exact_and_ends_the_search() {
    let (winning, losing) = (after("f5d6c3f3d3f4d7e3"), after("f5f4e3f6d3c3c4c5d6f3e6c6"));
    for limits in
        [Limits::new().depth(10), Limits::solve(), Limits::new().nodes(1 << 40), Limits::new()]
    {
        let [won, lost] = [winning, losing].map(|position| engine().search(position, &limits));
        assert_proven(winning, &won, 64);
        assert_proven(losing, &lost, -64);
        assert_eq!(won.best_move(), "g3".parse::<Move>().ok());
        assert!(won.nodes() + lost.nodes() < 50_000, "{} and {}", won.nodes(), lost.nodes());
    }
    assert_eq!(engine().search(losing, &Limits::solve().winner_only()).score(), Score::Loss);
}

#[test]
fn the_winner_and_the_loser_see_every_wipe_out_within_five_plies() {
    let (mut engine, limits) = (engine(), Limits::new().depth(12));
    let found = wipe_outs(12_000);
    assert!(found.len() > 15, "{}", found.len());
    for [before, position] in found {
        assert_proven(position, &engine.search(position, &limits), 64);

        let winner = position.turn();
        let report = engine.search(before, &limits.clone().best_moves(usize::MAX));
        for variation in report.variations() {
            if wipes_out(winner, before.play(variation.first_move()).unwrap(), 5) {
                assert_eq!(variation.score(), Score::Exact(-64), "{before}");
            }
        }
        let report = engine.search(before, &limits);
        if wipes_out(winner, before.play(report.best_move().unwrap()).unwrap(), 5) {
            assert_proven(before, &report, -64);
        }
    }
}

#[test]
fn a_move_that_looks_bad_at_first_is_found() {
    let position = after("d3c3f5d2b2b3c2c1d1e3f2e1e2f3g2g3c4a3f1g1a2");
    let report = engine().search(position, &Limits::new().depth(10));
    assert_eq!(report.best_move(), "c6".parse::<Move>().ok());
    assert!(report.score().discs() > 8.0, "{}", report.score());
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A prediction that passed for a proof would show here, where many searches end near 64.
    #[test]
    fn a_wipe_out_that_a_shallow_search_calls_exact_is_true(position in crate::scattered(12..=14), depth in 1..12_u32) {
        let limits = Limits::new().best_moves(usize::MAX);
        let mut engine = engine();
        for variation in engine.search(position, &limits.depth(depth)).variations() {
            if variation.score().is_exact() {
                let next = position.play(variation.first_move()).unwrap();
                prop_assert_eq!(variation.score(), -engine.search(next, &Limits::solve()).score());
                prop_assert!(replay(position, variation.line()).outcome().is_some());
            }
        }
    }
}
