//! The rules, through the public API.

mod support;

use proptest::prelude::*;
use reversi_core::{Bitboard, Color, Game, IllegalMove, Move, Position, Square, Symmetry};
use support::{games, model_flips, positions, seeded};

const WHITE_MUST_PASS: &str =
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_move_adds_one_disc_and_turns_its_flips(position in positions()) {
        let (mover, other) = (position.turn(), position.turn().opponent());
        for square in Bitboard::FULL {
            let flips = model_flips(position, square);
            prop_assert_eq!(position.flips(square), flips);
            let Ok(next) = position.play(square.into()) else {
                prop_assert!(flips.is_empty());
                continue;
            };
            prop_assert_eq!(next.discs(mover), position.discs(mover) | flips | square.into());
            prop_assert_eq!(next.discs(other), position.discs(other) & !flips);
            prop_assert_eq!(next.turn(), other);
        }
    }

    #[test]
    fn symmetries_commute_with_moves(position in positions()) {
        for by in Symmetry::ALL {
            let image = position.transform(by);
            prop_assert_eq!(image.transform(by.inverse()), position);
            prop_assert_eq!(image.legal_squares(), position.legal_squares().transform(by));
            for (played, next) in position.successors() {
                prop_assert_eq!(image.play(played.transform(by)), Ok(next.transform(by)));
            }
        }
    }

    #[test]
    fn undo_restores_the_game(game in games()) {
        for played in game.position().legal_moves() {
            let mut copy = game.clone();
            copy.play(played).unwrap();
            prop_assert_eq!(copy.undo(), Some(played));
            prop_assert_eq!(&copy, &game);
        }
    }

    #[test]
    fn a_refused_move_changes_nothing(game in games()) {
        for square in Bitboard::FULL {
            let mut copy = game.clone();
            if copy.place(square).is_err() {
                prop_assert_eq!(&copy, &game);
            }
        }
    }

    #[test]
    fn text_round_trips(mut game in games()) {
        prop_assert_eq!(game.position().to_string().parse(), Ok(game.position()));
        if game.moves().last() == Some(&Move::Pass) {
            game.undo();
        }
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn neighbors_are_one_step_away(bits in any::<[u64; 3]>()) {
        let set = Bitboard::from_bits(bits[0] & bits[1] & bits[2]);
        let touch = |a: Square, b: Square| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row())) == 1;
        let expected = Bitboard::FULL.into_iter().filter(|&a| set.into_iter().any(|b| touch(a, b)));
        prop_assert_eq!(set.neighbors(), expected.collect());
    }
}

#[test]
fn each_symmetry_moves_b1_where_its_name_says() {
    let images = Symmetry::ALL.map(|by| square("b1").transform(by).to_string());
    assert_eq!(images, ["b1", "h2", "g8", "a7", "g1", "b8", "a2", "h7"]);
}

#[test]
fn a_blocked_side_can_only_pass() {
    let position = WHITE_MUST_PASS.parse::<Game>().unwrap().position();
    assert_eq!(position.turn(), Color::White);
    assert_eq!(position.legal_moves().collect::<Vec<_>>(), [Move::Pass]);
    assert_eq!(position.outcome(), None);
    assert_eq!(position.play(Move::Pass).unwrap().turn(), Color::Black);
}

#[test]
fn refusals_name_their_cause() {
    let start = Position::START;
    assert_eq!(start.play(square("d4").into()), Err(IllegalMove::Occupied(square("d4"))));
    assert_eq!(start.play(square("a1").into()), Err(IllegalMove::NoFlips(square("a1"))));
    assert_eq!(start.play(Move::Pass), Err(IllegalMove::PassNotAllowed));
    let over = Position::new(Bitboard::CORNERS, Bitboard::EMPTY, Color::White).unwrap();
    assert_eq!(over.play(Move::Pass), Err(IllegalMove::GameOver));
    assert!(Position::new(Bitboard::CORNERS, Bitboard::EDGES, Color::Black).is_err());
}

#[test]
fn empty_squares_go_to_the_winner_and_are_shared_in_a_draw() {
    let outcome = |black: u64, white: u64| {
        let [black, white] = [black, white].map(Bitboard::from_bits);
        Position::new(black, white, Color::Black).unwrap().outcome().unwrap()
    };
    let win = outcome(0b111, 1 << 63);
    assert_eq!((win.to_string().as_str(), win.winner()), ("3-1", Some(Color::Black)));
    assert_eq!(Color::ALL.map(|color| win.margin(color)), [62, -62]);
    let draw = outcome(1, 1 << 63);
    assert_eq!((draw.margin(Color::Black), draw.winner()), (0, None));
}

#[test]
fn faulty_text_is_refused_with_the_place() {
    let start = Position::START.to_string();
    let message = |text: &str| text.parse::<Game>().unwrap_err().to_string();
    assert_eq!(message("f5d6a1"), "move 3 is illegal: a1 flips no discs");
    assert_eq!(message("f5é9"), "move 2 is \"é9\", not a square from a1 to h8");
    assert_eq!(message("f5d"), "move 2 is \"d\", not a square from a1 to h8");
    assert_eq!(message(&start[2..]), "the board has 62 squares, not 64");
    assert_eq!(message(&start.replacen('O', "?", 1)), "d4 holds '?', not X, O or -");
    assert!(message(&start[..64]).contains("the side to move"));
}
