//! Endings in which forecasts, tables and threads come into play.

use std::time::Duration;

use reversi_ai::{Batch, Engine, EngineError, Limits, Report, Score, StopSignal};
use reversi_core::{Backend, Game, Position};

use crate::{engine, solved, with_margins};

/// Checks the scores, and returns the nodes.
fn solve_all(engine: &mut Engine, cases: &[(Position, Score)], limits: &Limits) -> u64 {
    let solve = |&(position, score)| {
        let report = engine.search(position, limits);
        assert_eq!(report.score(), score, "{position}");
        report.nodes()
    };
    cases.iter().map(solve).sum()
}

#[test]
fn every_backend_finds_the_scores_of_edax() {
    for backend in Backend::available() {
        let mut engine =
            Engine::builder().backend(backend).threads(2).table_megabytes(16).build().unwrap();
        solve_all(&mut engine, &solved(), &Limits::solve());
    }
}

/// A change that saves nodes should lower these figures.
#[test]
fn the_search_takes_as_many_nodes_as_it_did() {
    let mut engine =
        Engine::builder().backend(Backend::Portable).table_megabytes(16).build().unwrap();
    let solving = solve_all(&mut engine, &solved()[..16], &Limits::solve());
    let search = |text: &str| {
        let position = text.parse::<Game>().unwrap().position();
        engine.search(position, &Limits::new().depth(14)).nodes()
    };
    let midgame = ["f5d6c3d3c4f4f6f3e3b4", "f5f4c3f6g4b2e6"].map(search).iter().sum();
    for (nodes, pinned) in [(solving, 7_923_468_u64), (midgame, 60_032)] {
        assert!(nodes.abs_diff(pinned) <= pinned / 50, "now {solving} and {midgame}");
    }
}

#[test]
fn lopsided_endings_take_fewer_nodes_than_edax_needs() {
    let cases = with_margins(include_str!("positions/lopsided.txt"));
    let nodes = solve_all(&mut engine(), &cases, &Limits::solve());
    assert!(nodes < 28_000_000, "{nodes}");
}

#[test]
fn a_limit_does_not_slow_the_proof_of_a_wipe_out() {
    let cases = with_margins(include_str!("positions/wipe-outs.txt"));
    for limits in
        [Limits::solve().nodes(u64::MAX), Limits::solve().move_time(Duration::from_secs(3600))]
    {
        let nodes = solve_all(&mut engine(), &cases, &limits);
        assert!(nodes < 1_500_000, "{nodes}");
    }
}

#[test]
fn the_forecast_of_a_long_proof_has_the_right_size() {
    let position = "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4"
        .parse::<Game>()
        .unwrap()
        .position();
    let mut forecast = None;
    let report = engine().search_with(position, &Limits::solve(), |so_far| {
        forecast = so_far.nodes_left().map(|left| so_far.nodes() + left).or(forecast);
    });
    let ratio = forecast.unwrap() as f64 / report.nodes() as f64;
    assert!((0.2..5.0).contains(&ratio), "{ratio}");
    assert_eq!(report.nodes_left(), None);
}

#[test]
fn a_batch_of_easy_and_hard_positions_keeps_their_order() {
    let cases = solved();
    let mixed = [&cases[..4], &cases[16..17], &cases[4..12]].concat();
    let mut found = Vec::new();
    let batch = Batch::new(Engine::builder().threads(2).table_megabytes(16), Limits::solve());
    let keep = |position, report: Report| {
        found.push((position, report.score()));
        Ok::<(), EngineError>(())
    };
    batch.search(mixed.iter().map(|&(position, _)| position), keep).unwrap();
    assert_eq!(found, mixed);
}

#[test]
fn an_endless_batch_ends_at_its_signal() {
    let signal = StopSignal::new();
    let batch = Batch::new(
        Engine::builder().threads(2).table_megabytes(1),
        Limits::solve().stop_on(&signal),
    );
    let mut delivered = 0;
    let stop = |_, _| {
        delivered += 1;
        signal.stop();
        Ok::<(), EngineError>(())
    };
    batch.search(std::iter::repeat(solved()[0].0), stop).unwrap();
    assert!((1..100).contains(&delivered), "{delivered}");
}
