//! Matches: pairing, refereeing, stopping and repeatability.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use reversi_ai::arena::{Arena, Side, Sprt, Verdict, even_openings};
use reversi_ai::classic::{AlphaBeta, Indifferent, Ranked, Weights};
use reversi_ai::{Clock, Limits, Player, PlayerError, StopSignal};
use reversi_core::{Color, Game, Move, Symmetry};

/// A player made of a closure.
struct Scripted<F>(F);

impl<F: FnMut(&Game, &Limits) -> Result<Move, PlayerError>> Player for Scripted<F> {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        self.0(game, limits)
    }
}

fn first_legal(game: &Game, _: &Limits) -> Result<Move, PlayerError> {
    assert!(!game.position().must_pass(), "the arena passes by itself");
    game.position().legal_moves().next().ok_or(PlayerError::GameOver)
}

fn random() -> Ranked<Indifferent> {
    Ranked::new(Indifferent)
}

fn strong() -> AlphaBeta<Weights> {
    AlphaBeta::new(Weights::new(), 2)
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let arena = Arena::new().games(5).openings(["f5d6", "f5f6"].map(|text| text.parse().unwrap()));
    let mut starts = Vec::new();
    arena.play_with(random(), random(), |played, _| {
        starts.push(format!(
            "{} {:?}",
            &played.game().transcript()[..4],
            played.side(Color::Black)
        ));
    });
    assert_eq!(starts, ["f5d6 First", "f5d6 Second", "f5f6 First", "f5f6 Second", "f5d6 First"]);
}

#[test]
fn twins_come_out_exactly_even() {
    let standing =
        Arena::new().games(60).seed(1).play(Scripted(first_legal), Scripted(first_legal));
    assert_eq!((standing.games(), standing.wins()), (60, standing.losses()));
    assert_eq!((standing.score(), standing.elo(), standing.mean_margin()), (0.5, 0.0, Some(0.0)));
}

#[test]
fn results_are_for_the_first_side() {
    let arena = Arena::new().games(40).seed(1);
    let (ahead, behind) = (arena.play(strong(), random()), arena.play(random(), strong()));
    assert!(ahead.elo() > ahead.elo_error().unwrap() && ahead.mean_margin() > Some(10.0));
    assert!(behind.elo() < -behind.elo_error().unwrap() && behind.mean_margin() < Some(-10.0));
}

#[test]
fn equal_players_have_the_error_bar_of_coin_tosses() {
    let standing = Arena::new().games(1000).seed(1).play(random(), random());
    assert!((19.0..23.0).contains(&standing.elo_error().unwrap()), "{standing}");
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let games = |seed, threads| {
        let mut games = BTreeMap::new();
        let pairs = (0..threads).map(|_| (random(), random()));
        Arena::new().games(30).seed(seed).play_side_by_side(pairs, |played, _| {
            games.insert(played.number(), played.game().clone());
        });
        games
    };
    assert_eq!(games(1, 3).len(), 30);
    assert_eq!(games(1, 1), games(1, 3));
    assert_ne!(games(1, 1), games(2, 1));
}

#[track_caller]
fn assert_forfeits(player: impl Player, limits: Limits, reason: &str) {
    let arena = Arena::new().games(2).seed(1).limits(Side::Second, limits);
    let standing = arena.play_with(random(), player, |played, _| {
        assert_eq!(played.forfeit().unwrap().fault().to_string(), reason);
    });
    assert_eq!((standing.wins(), standing.forfeits(Side::Second)), (2, 2));
    assert_eq!(standing.mean_margin(), None);
    assert!(standing.elo().is_finite());
}

#[test]
fn a_fault_loses_the_game_with_its_reason() {
    let crashes = Scripted(|_: &Game, _: &Limits| Err(PlayerError::failed("crashed")));
    assert_forfeits(crashes, Limits::new(), "crashed");

    let cheats = Scripted(|_: &Game, _: &Limits| Ok("d4".parse().unwrap()));
    assert_forfeits(cheats, Limits::new(), "illegal move: d4 is occupied");

    let dawdles = Scripted(|game: &Game, limits: &Limits| {
        std::thread::sleep(limits.game_clock().unwrap().remaining() * 2);
        first_legal(game, limits)
    });
    assert_forfeits(
        dawdles,
        Limits::new().clock(Clock::new(Duration::from_millis(1))),
        "out of time",
    );
}

#[test]
fn a_stop_drops_the_game_in_progress() {
    let signal = StopSignal::new();
    let mut moves = 0;
    let stops_in_the_second_game = Scripted(|game: &Game, limits: &Limits| {
        moves += 1;
        if moves == 40 {
            signal.stop();
            assert!(limits.is_stopped());
        }
        first_legal(game, limits)
    });
    let standing = Arena::new().seed(1).stop_on(&signal).play(stops_in_the_second_game, random());
    assert_eq!(standing.games(), 1);
}

#[test]
fn a_clear_result_ends_a_test_early() {
    let arena = Arena::new().games(400).seed(1).sprt(Sprt::new(0.0, 30.0).unwrap());
    let (ahead, behind) = (arena.play(strong(), random()), arena.play(random(), strong()));
    assert_eq!((ahead.verdict(), behind.verdict()), (Some(Verdict::Upper), Some(Verdict::Lower)));
    assert!(ahead.games() < 100 && behind.games() < 100);
}

#[test]
fn generated_openings_differ_even_when_mirrored() {
    let mut seen = HashSet::new();
    for position in even_openings(1).take(500).map(|opening| opening.position()) {
        assert!(Symmetry::ALL.iter().all(|&by| !seen.contains(&position.transform(by))));
        seen.insert(position);
    }
    assert_eq!(seen.len(), 500);
}
