//! What users' own players and evaluators can rely on.

use std::cell::Cell;
use std::thread;
use std::time::Duration;

use reversi_ai::arena::{Arena, Side, Sprt};
use reversi_ai::classic::{AlphaBeta, Greedy, Ranked, Weights, from_fn};
use reversi_ai::{Clock, Level, Limits, Player, PlayerError};
use reversi_core::{Game, Move, Position};

/// Plays the first legal move, or the last.
struct Predictable(bool);

impl Player for Predictable {
    fn choose(&mut self, game: &Game, _: &Limits) -> Result<Move, PlayerError> {
        let mut moves = game.position().legal_moves();
        if self.0 { moves.next() } else { moves.last() }.ok_or(PlayerError::GameOver)
    }
}

/// Panics in its first game only.
struct Shaky(u32);

impl Player for Shaky {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, PlayerError> {
        assert!(self.0 > 1, "a bug in game {}", self.0);
        Predictable(true).choose(game, limits)
    }

    fn new_game(&mut self) -> Result<(), PlayerError> {
        self.0 += 1;
        Ok(())
    }
}

#[test]
fn a_player_that_panics_loses_that_game_alone() {
    let mut faults = Vec::new();
    let standing =
        Arena::new().games(4).seed(1).play_with(Shaky(0), Ranked::new(Greedy), |played, _| {
            faults.extend(played.forfeit().map(|forfeit| forfeit.fault().to_string()));
        });
    assert_eq!((standing.games(), standing.forfeits(Side::First)), (4, 1));
    assert_eq!(faults, ["it panicked: a bug in game 1"]);
}

#[test]
fn repeated_games_are_told_and_are_no_evidence() {
    let play = |games| {
        let arena =
            Arena::new().games(games).openings([Game::new()]).sprt(Sprt::new(0.0, 50.0).unwrap());
        arena.play(Predictable(true), Predictable(false))
    };
    let (once, often) = (play(2), play(200));
    assert_eq!((once.repeats(), often.repeats(), often.verdict()), (0, 198, None));
    assert_eq!(often.log_likelihood_ratio(), once.log_likelihood_ratio());
    assert!(often.elo_error() >= once.elo_error());
    assert!(often.to_string().ends_with("(198 of 200 games are repeats)"), "{often}");
}

#[test]
fn a_slow_evaluator_is_not_called_again_once_time_is_up() {
    let calls = Cell::new(0);
    let slow = from_fn(|_| {
        calls.set(calls.get() + 1);
        thread::sleep(Duration::from_millis(1));
        0.0
    });
    let moves = AlphaBeta::new(slow, 20)
        .best_moves(Position::START, &Limits::new().move_time(Duration::from_millis(10)));
    assert!(!moves.is_empty() && calls.get() <= 10, "{} calls", calls.get());
}

#[test]
fn without_any_time_a_move_is_still_looked_at() {
    let position = "f5d6c3d3c4f4f6f3e6e7".parse::<Game>().unwrap().position();
    let best = |limits| AlphaBeta::new(Weights::new(), 5).best_moves(position, &limits);
    assert_eq!(best(Limits::new().move_time(Duration::ZERO)), best(Limits::new().depth(1)));
}

#[test]
fn a_move_gets_its_share_of_the_clock() {
    let (second, clock) = (Duration::from_secs(1), Clock::new(Duration::from_secs(62)));
    let time = |limits: Limits| limits.time_for_move(Position::START);
    assert_eq!([time(Limits::new()), time(Limits::new().clock(clock))], [None, Some(2 * second)]);
    assert_eq!(time(Limits::new().clock(clock).move_time(second)), Some(second));
}

#[test]
fn all_levels_are_listed_in_order() {
    assert!(Level::ALL.is_sorted() && Level::Easy < Level::Medium && Level::Hard < Level::Expert);
    let numbered: Vec<_> = (1..).map_while(Level::numbered).collect();
    assert!(numbered.is_sorted() && numbered.iter().all(|level| Level::ALL.contains(level)));
}
