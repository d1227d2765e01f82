//! Names, numbers, keys and stepping.

use reversi_core::{Game, Move, Square, Symmetry, Timeline};

#[test]
fn squares_and_moves_have_names_and_numbers() {
    let named = [Square::A1, Square::H1, Square::F5, Square::H8];
    assert_eq!(named.map(|square| square.to_string()), ["a1", "h1", "f5", "h8"]);
    let moves: Vec<_> = (0..).map_while(Move::from_index).collect();
    assert!(moves.is_sorted() && moves.iter().map(|it| it.index()).eq(0..=64));
    assert_eq!([moves[37], moves[64]], [Square::F5.into(), Move::Pass]);
}

#[test]
fn all_images_of_a_position_share_the_least_of_them() {
    let game: Game = "f5d6c3d3c4f4f6f3e3b4".parse().unwrap();
    for (position, _) in game.history() {
        let images = Symmetry::ALL.map(|by| position.transform(by));
        for image in images {
            let (key, by) = image.canonical();
            assert_eq!((Some(key), image.transform(by)), (images.into_iter().min(), key));
        }
    }
}

#[test]
fn a_timeline_keeps_its_moves_until_another_is_played() {
    let game: Game = "d3c3b3b2f5a3a1c1e3".parse().unwrap();
    let mut timeline = Timeline::from(game.clone());
    timeline.go_to(8);
    assert_eq!(timeline.ahead(), [Move::Pass, Square::E3.into()]);
    timeline.go_to(0);
    assert_eq!(timeline.undo(), None);
    assert!(timeline.play(Square::A1.into()).is_err());
    timeline.play(Square::D3.into()).unwrap();
    timeline.go_to(usize::MAX);
    assert_eq!((timeline.redo(), timeline.game()), (None, &game));

    timeline.go_to(1);
    timeline.play(Square::C5.into()).unwrap();
    assert_eq!((timeline.redo(), timeline.whole_game().transcript().as_str()), (None, "d3c5"));
}
