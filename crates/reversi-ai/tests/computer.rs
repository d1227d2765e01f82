//! The levels and their options.

use std::collections::HashSet;
use std::time::Duration;

use reversi_ai::arena::Arena;
use reversi_ai::classic::{AlphaBeta, DiscDifference, Minimax, Weights};
use reversi_ai::{Computer, Level, Limits, OptionError, Player};
use reversi_core::{Game, Move};

fn seeded(level: Level, seed: u64) -> Computer {
    Computer::builder().level(level).seed(seed).build().unwrap()
}

/// A random game, up to where this many squares are empty.
fn game_with(empties: u32, seed: u64) -> Game {
    let (mut game, mut computer) = (Game::new(), seeded(Level::Random, seed));
    while game.position().empty_squares().len() > empties {
        game.play(computer.choose(&game, &Limits::new()).unwrap()).unwrap();
    }
    game
}

fn answers(computer: &mut Computer, game: &Game, count: usize) -> Vec<Move> {
    (0..count).map(|_| computer.choose(game, &Limits::new()).unwrap()).collect()
}

#[test]
fn every_level_reads_back_and_plays_whole_games() {
    for name in ["random", "easy", "heuristic", "minimax", "medium", "hard", "1", "9", "expert"] {
        let level: Level = name.parse().unwrap();
        assert_eq!(level.to_string(), name);
        let computer =
            Computer::builder().level(level).nodes(2000).table_megabytes(1).build().unwrap();
        Arena::new().games(2).seed(1).play_with(
            computer,
            Computer::new(Level::Random),
            |played, _| {
                assert!(played.margin().is_some(), "{played:?}");
            },
        );
    }
}

#[test]
fn each_named_level_beats_the_one_below() {
    for pair in [Level::Easy, Level::Heuristic, Level::Medium, Level::Hard].windows(2) {
        let standing =
            Arena::new().games(60).seed(1).play(Computer::new(pair[1]), Computer::new(pair[0]));
        assert!(standing.score() >= 0.6, "{pair:?}: {standing}");
    }
}

#[test]
fn the_low_numbered_levels_rise_in_strength() {
    let numbered = |number| Computer::new(Level::numbered(number).unwrap());
    for number in 2..=5 {
        let standing = Arena::new().games(60).seed(1).play(numbered(number), numbered(number - 1));
        assert!(standing.score() >= 0.6, "level {number}: {standing}");
    }
}

#[test]
fn a_numbered_level_varies_by_its_seed_and_looks_no_deeper_on_request() {
    let (level, game) = (Level::numbered(3).unwrap(), game_with(40, 1));
    let plain = answers(&mut seeded(level, 1), &game, 30);
    assert!(plain.iter().any(|&chosen| chosen != plain[0]));
    let (mut urged, deeper) = (seeded(level, 1), Limits::new().depth(60).solve_from(60));
    assert!(plain.into_iter().all(|chosen| urged.choose(&game, &deeper).unwrap() == chosen));
}

#[test]
fn hard_is_perfect_from_twelve_empty_squares() {
    let solver = AlphaBeta::new(DiscDifference, 12);
    for game in (0..10).map(|seed| game_with(12, seed)) {
        let chosen = seeded(Level::Hard, 1).choose(&game, &Limits::new()).unwrap();
        assert_eq!(
            -solver.score(game.position().play(chosen).unwrap()),
            solver.score(game.position())
        );
    }
}

#[test]
fn a_depth_sets_minimax_but_only_bounds_medium() {
    for game in (0..10).map(|seed| game_with(40, seed)) {
        let choice =
            |level, depth| seeded(level, 1).choose(&game, &Limits::new().depth(depth)).unwrap();
        let minimax = Minimax::new(DiscDifference, 5).best_moves(game.position(), &Limits::new());
        let weighted = |depth| {
            AlphaBeta::new(Weights::new(), depth).best_moves(game.position(), &Limits::new())
        };
        assert!(minimax.contains(&choice(Level::Minimax, 5)));
        assert!(weighted(1).contains(&choice(Level::Medium, 1)));
        assert!(weighted(3).contains(&choice(Level::Medium, 60)));
    }
}

#[test]
fn each_request_draws_afresh_and_a_seed_repeats_the_draws() {
    let mut computer = seeded(Level::Easy, 5);
    let first = answers(&mut computer, &Game::new(), 40);
    assert_eq!(first.iter().collect::<HashSet<_>>().len(), 4);
    computer.set("seed", "5").unwrap();
    assert_eq!(answers(&mut computer, &Game::new(), 40), first);
}

#[test]
fn unseeded_computers_draw_differently() {
    let draws = || answers(&mut Computer::new(Level::Random), &Game::new(), 40);
    assert_ne!(draws(), draws());
}

#[test]
fn the_tighter_limit_applies_until_it_is_lifted() {
    let mut computer = Computer::builder().depth(6).nodes(100).build().unwrap();
    computer.set("move-time", "0.25").unwrap();
    let limits = computer.limits(&Limits::new().depth(9).nodes(50));
    assert_eq!((limits.max_depth(), limits.max_nodes()), (Some(6), Some(50)));
    assert_eq!(limits.max_time(), Some(Duration::from_millis(250)));
    computer.set("depth", "none").unwrap();
    assert_eq!(computer.limits(&Limits::new()).max_depth(), None);
}

#[test]
fn absurd_options_are_refused_by_name_and_change_nothing() {
    let mut computer = Computer::builder().depth(6).build().unwrap();
    for (name, values) in [
        ("level", &["", "strong", "0", "11"][..]),
        ("depth", &["0", "-1", "129", "4294967297"]),
        ("move-time", &["0", "-1", "nan", "inf", "1e18", "soon"]),
        ("nodes", &["0", "1.5"]),
        ("threads", &["0", "100000"]),
        ("hash", &["0", "99999999999"]),
        ("seed", &["-1"]),
        ("backend", &["sse"]),
    ] {
        for value in values {
            let message = computer.set(name, value).unwrap_err().to_string();
            assert!(message.starts_with(&format!("bad {name}: expected")), "{message}");
        }
    }
    assert_eq!(computer.set("speed", "1"), Err(OptionError::Unknown));
    assert_eq!(computer.limits(&Limits::new()).max_depth(), Some(6));
    assert!(Computer::builder().threads(0).build().is_err());
}

const _: () = {
    use std::panic::{RefUnwindSafe, UnwindSafe};

    const fn can_cross_threads_and_panics<T: Send + Sync + UnwindSafe + RefUnwindSafe>() {}
    can_cross_threads_and_panics::<(reversi_ai::ComputerBuilder, reversi_ai::arena::Arena)>();
};
