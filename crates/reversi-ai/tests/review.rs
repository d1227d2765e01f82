//! Reviews of whole games.

use reversi_ai::classic::{AlphaBeta, DiscDifference};
use reversi_ai::{Computer, Engine, Level, Limits, Player, Review, Score, StopSignal};
use reversi_core::{Color, Game, Move, Position};

fn engine() -> Engine {
    Engine::builder().table_megabytes(4).build().unwrap()
}

fn random_game(seed: u64) -> Game {
    let mut computer = Computer::builder().level(Level::Random).seed(seed).build().unwrap();
    let mut game = Game::new();
    while let Ok(chosen) = computer.choose(&game, &Limits::new()) {
        game.play(chosen).unwrap();
    }
    game
}

/// The last squares of a random game.
fn random_ending(seed: u64, squares: u32) -> Game {
    let game = random_game(seed);
    let is_early = |(before, _): &(Position, Move)| before.empty_squares().len() > squares;
    let mut last_moves = game.history().skip_while(is_early).peekable();
    let mut ending = Game::from(last_moves.peek().unwrap().0);
    last_moves.for_each(|(_, played)| ending.play(played).unwrap());
    ending
}

#[test]
fn the_last_sixteen_squares_are_exact_under_any_limit_and_no_loss_is_negative() {
    let all_limits = [Limits::new().depth(1), Limits::new().nodes(1), Limits::new().nodes(900)];
    for (limits, seed) in all_limits.into_iter().zip(0..) {
        let game = random_game(seed);
        let review = Review::new(&game, &mut engine(), &limits.winner_only());
        let squares: String = review.moves().iter().map(|it| it.square().to_string()).collect();
        assert_eq!(squares, game.transcript());
        for reviewed in review.moves() {
            assert!(reviewed.loss().discs() >= 0.0, "{reviewed:?}");
            assert_eq!(reviewed.loss().discs() == 0.0, reviewed.best() == reviewed.square());
            assert_eq!(reviewed.is_exact(), reviewed.position().empty_squares().len() <= 16);
        }
    }
}

#[test]
fn the_default_and_greater_depths_solve_22_squares() {
    let ending = random_ending(2, 23);
    for (limits, solved) in
        [(Limits::new(), 22), (Limits::new().depth(11), 22), (Limits::new().depth(7), 19)]
    {
        let review = Review::new(&ending, &mut engine(), &limits);
        let first_exact = review.moves().iter().find(|reviewed| reviewed.is_exact()).unwrap();
        assert_eq!(first_exact.position().empty_squares().len(), solved);
    }
}

#[test]
fn exact_losses_and_turning_points_agree_with_plain_alpha_beta() {
    let solver = AlphaBeta::new(DiscDifference, 9);
    let (mut passes, mut turning_points) = (0, 0);
    for game in (0..8).map(|seed| random_ending(seed, 9)) {
        passes += game.moves().iter().filter(|&&played| played == Move::Pass).count();
        let review = Review::new(&game, &mut engine(), &Limits::new().depth(1));
        for reviewed in review.moves() {
            let worth = |played| {
                -solver.score(reviewed.position().play(Move::Place(played)).unwrap()).discs() as i32
            };
            let (played, best) = (worth(reviewed.square()), worth(reviewed.best()));
            assert_eq!(f64::from(best), solver.score(reviewed.position()).discs());
            assert_eq!(reviewed.score(), Score::Exact(played));
            assert_eq!(reviewed.loss(), Score::Exact(best - played));
            assert_eq!(reviewed.is_turning_point(), played.signum() < best.signum());
            turning_points += usize::from(reviewed.is_turning_point());
        }
    }
    assert!(passes > 0 && turning_points > 0);
}

#[test]
fn the_totals_of_an_ending_lead_from_perfect_play_to_the_result() {
    let ending = random_ending(3, 9);
    let review = Review::new(&ending, &mut engine(), &Limits::new());
    let first = &review.moves()[0];
    let [own, other] = [first.color(), first.color().opponent()].map(|it| review.total_loss(it));
    let margin = ending.position().outcome().unwrap().margin(first.color());
    assert!(own.is_exact() && other.is_exact());
    assert_eq!(first.best_score().discs() - own.discs() + other.discs(), f64::from(margin));
}

#[test]
fn a_stopped_review_keeps_only_what_it_finished() {
    let signal = StopSignal::new();
    let limits = Limits::new().depth(2).stop_on(&signal);
    let review = Review::with_progress(&random_game(1), &mut engine(), &limits, |reviewed| {
        if reviewed.number() == 5 {
            signal.stop();
        }
    });
    assert_eq!(review.moves().len(), 5);
    assert!(!review.total_loss(Color::Black).is_exact());
}
