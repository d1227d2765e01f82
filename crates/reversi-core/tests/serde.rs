//! The stored forms. Users keep these on disk, so the texts here must never change.

use reversi_core::{Bitboard, Color, Game, Move, Outcome, Position, Square};
use serde_json::{from_str, to_string};

const START: &str = "---------------------------OX------XO--------------------------- X";

#[test]
fn each_type_has_its_form() {
    type All = (Color, Square, Move, Position, Bitboard, Option<Outcome>);
    let wipe_out: Game = "f5f4c3f6g4b2e6h4e3d6f3f2e2e1".parse().unwrap();
    let (square, outcome) = ("f5".parse().unwrap(), wipe_out.position().outcome());
    let all: All = (Color::White, square, Move::Pass, Position::START, Bitboard::CORNERS, outcome);
    let text =
        format!(r#"["white","f5","pass","{START}","8100000000000081",{{"black":0,"white":18}}]"#);
    assert_eq!(to_string(&all).unwrap(), text);
    assert_eq!(from_str::<All>(&text).unwrap(), all);
}

#[test]
fn a_game_keeps_its_start_and_a_final_pass() {
    let start = format!("XO{} O", "-".repeat(62));
    let mut game: Game = start.parse().unwrap();
    game.play(Move::Pass).unwrap();
    let text = format!(r#"{{"start":"{start}","moves":["pass"]}}"#);
    assert_eq!(to_string(&game).unwrap(), text);
    assert_eq!(from_str::<Game>(&text).unwrap(), game);
}

#[test]
fn nonsense_is_refused_with_its_cause() {
    let illegal = format!(r#"{{"start":"{START}","moves":["f5","a1"]}}"#);
    for (error, cause) in [
        (from_str::<Game>(&illegal).unwrap_err(), "move 2 is illegal: a1 flips no discs"),
        (from_str::<Square>(r#""i9""#).unwrap_err(), "expected a square"),
        (from_str::<Outcome>(r#"{"black":4294967295,"white":1}"#).unwrap_err(), "more than 64"),
    ] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_game_is_also_read_as_convert_writes_it() {
    let read = |rest: &str| {
        serde_json::from_str::<Game>(&format!(r#"{{"start": "{}"{rest}}}"#, Position::START))
    };
    let game = read(r#", "transcript": "d3c3b3b2f5a3a1c1", "ends_with_pass": true, "black": null"#)
        .unwrap();
    assert_eq!((game.transcript().as_str(), game.moves().len()), ("d3c3b3b2f5a3a1c1", 9));
    assert!(
        read(r#", "transcript": "f5a1""#).unwrap_err().to_string().contains("move 2 is illegal")
    );
    assert!(read("").unwrap_err().to_string().contains("missing field `moves`"));
}
