//! GGF, SGF, PGN, JSON and CSV, as different programs write them.

mod support;

use std::time::Duration;

use reversi_core::{Color, Game, Move};
use reversi_formats::{Date, StatedResult, TimeControl};
use support::{START, parse, read, refusal, summary};

fn ggf(properties: &str) -> String {
    format!("(;GM[Othello]BO[8 {} *]{properties};)", START.replace('X', "*"))
}

#[test]
fn ggf_never_refuses_a_move_over_its_evaluation_or_time() {
    let record = parse(&ggf("PB[a\\]PW[]B[D3/-1,50/2,5]W[C3/x/4.0E-4]B[c4//-1]W[e3//inf]"));
    assert_eq!(record.game().transcript(), "d3c3c4e3");
    let times = [Some(Duration::from_millis(2500)), Some(Duration::from_micros(400)), None, None];
    assert_eq!([0, 1, 2, 3].map(|index| record.move_time(index)), times);
    assert_eq!(Color::ALL.map(|color| record.player(color)), [Some("a\\"), None]);
}

#[test]
fn ggf_clocks_may_differ() {
    let record = parse(&ggf("TW[2:00:00.5/3]TI[30]"));
    let white =
        TimeControl::new(Duration::from_millis(7_200_500)).with_increment(Duration::from_secs(3));
    assert_eq!(record.time_control(Color::Black), Some(TimeControl::new(Duration::from_secs(30))));
    assert_eq!(record.time_control(Color::White), Some(white));
}

#[test]
fn a_date_that_does_not_begin_with_its_year_gives_only_that() {
    for (text, date) in [
        ("2003.12.15_12:33:18.MST", Date::new(2003, 12, 15)),
        ("951782400", Date::new(2000, 2, 29)),
        ("253402300799", Date::new(9999, 12, 31)),
        ("253402300800", None),
        ("01/02/2024", Date::from_year(2024)),
        ("May 6, 2024", Date::from_year(2024)),
        ("01/02/24", None),
    ] {
        assert_eq!(parse(&ggf(&format!("DT[{text}]"))).date(), date, "{text}");
    }
    assert_eq!(parse(&ggf("DT[2023-02-29]")).date().unwrap().to_string(), "2023-02");
}

#[test]
fn a_server_archive_survives_other_sizes_and_cut_games() {
    let good = ggf("B[f5]");
    let archive = format!(
        "2 {good}{}\n1 (;GM[Othello]TY[10]BO[10 ---];)\n1 (;GM[Othello]B[f5//0.\n1 {}\n1 {good}",
        ggf("B[d3]"),
        ggf("TY[8a]")
    );
    assert_eq!(
        summary(archive),
        [
            "f5",
            "d3",
            r#"line 2, game 3: the board size is "10"; only 8x8 is supported"#,
            "line 3, game 4: the end of the game is missing",
            "line 4, game 5: games in which the fewest discs win are not supported",
            "f5",
        ]
    );
}

#[test]
fn sgf_comes_in_two_dialects() {
    let expected: Game = "d3c3b3b2f5a3a1c1e3".parse().unwrap();
    assert_eq!(expected.moves()[8], Move::Pass);
    let edax = "(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[D3];W[C3];B[B3];W[B2];B[F5];W[A3];B[A1];W[C1];B[PA];W[E3];)";
    assert_eq!(parse(edax).game(), &expected);
    for pass in ["", ";B[]", ";B[tt]"] {
        let quarry =
            format!("(\n;GaMe[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca]{pass};W[ec])");
        assert_eq!(parse(&quarry).game(), &expected, "{pass}");
    }
}

#[test]
fn sgf_sets_up_rectangles_and_takes_the_turn_from_the_first_move() {
    let record = parse("(;GM[2]AB[aa:cb]AW[ba];W[bc])");
    assert_eq!(record.game().to_string(), format!("XOX-----XXX{} O b3", "-".repeat(53)));

    let handicap = parse("(;GM[2];AB[aa]AE[dd])").position().to_string();
    assert_eq!(handicap, format!("X{} X", START[1..].replacen('O', "-", 1)));
}

#[test]
fn pgn_may_lack_blank_lines_and_final_results() {
    let text = format!(
        "[Black \"A \"Ace\" B\"] [Result \"34-30\"]\n1. F5 D6\n3. C3 {{a long\ncomment, with e3}} (3. C4 (3. C5)) D3 $1 ; f4\n\
         [Event \"No moves\"]\n[Event \"Early\"]\n[Termination \"normal\"]\n1. f5 0-1\n\
         [Event \"Last\"]\n1. d3\n{START} O\n"
    );
    assert_eq!(summary(&text), ["f5d6c3d3", "", "f5", "d3", &format!("{START} O")]);
    let records: Vec<_> = read(text).into_iter().map(Result::unwrap).collect();
    assert_eq!(records[0].player(Color::Black), Some("A \"Ace\" B"));
    assert_eq!(records[0].stated_result(), Some(StatedResult::Score(34, 30)));
    assert_eq!(records[2].stated_result(), Some(StatedResult::Win(Color::White)));
}

#[test]
fn a_bad_pgn_game_costs_only_itself() {
    assert_eq!(
        summary(
            "[Event \"?\"]\n1. f5 a1\n2. c3 d3 *\n[Event \"?\"]\n1. f5 {open\n[Event \"?\"]\n1. d3 *"
        ),
        [
            "line 2, game 1: illegal move 2 (a1): a1 flips no discs",
            "line 5, game 2: the end of a comment or variation is missing",
            "d3",
        ]
    );
}

#[test]
fn json_games_come_in_arrays_or_lines() {
    let xot = r#"{"position": {"startPos": "f5d6", "moves": [{"m": "c3"}]}}"#;
    let own = "{\n  \"transcript\": \"d3\",\n  \"black\": \"}\\\"\"\n}";
    assert_eq!(summary(format!("[{xot},{own}]")), ["f5d6c3", "d3"]);
    assert_eq!(summary(format!("[\n{xot},\n{own}\n]")), ["f5d6c3", "d3"]);
    assert_eq!(
        summary(format!("{}\n{xot}", &xot[..xot.len() - 2])),
        ["line 1, game 1: the end of the JSON object is missing", "f5d6c3"]
    );
}

#[test]
fn csv_columns_are_found_by_name() {
    let table = "\"Game Moves\";note;Winner\nf5d6;\"a;b\";-1\n;;\n;none;0\nc4e3;;1\n";
    assert_eq!(summary("note,game_moves\n5\" disc,\"f5,d6\"\n\"a \"\",\"\"\",d3"), ["f5d6", "d3"]);
    assert_eq!(
        summary(table),
        ["f5d6", r#"line 4, game 2: the field "Game Moves" is empty"#, "c4e3"]
    );
    assert_eq!(
        read(table)[0].as_ref().unwrap().stated_result(),
        Some(StatedResult::Win(Color::White))
    );
}

#[test]
fn damaged_and_foreign_records_are_refused() {
    for (text, message) in [
        (ggf("B[f5]B[d6]").as_str(), "illegal move 2 (d6): it is white's turn"),
        (&ggf("B[pass]"), "illegal move 1 (pass): cannot pass while a move is available"),
        (&ggf("B[i9]"), r#"move 1 is "i9", not a square from a1 to h8"#),
        ("(;GM[Othello]BO[8 ---O*--- *];)", "the board has 8 squares, not 64"),
        ("(;FF[4];B[fe])", "without GM[2] or GM[Othello] this is a Go game, not Reversi"),
        ("(;GM[Amazons];)", r#"the game is of type "Amazons", not Reversi"#),
        ("(;GM[2]SZ[10])", r#"the board size is "10"; only 8x8 is supported"#),
        ("(;GM[2];B[fe];AB[aa])", "discs are set up after the first move, which is not supported"),
        ("(;GM[2];B[fe];Wdf];B[cc])", r#"expected a key and its [value], found "]""#),
        ("(;GM[2];B[fe]);W[df])", r#"";W[df])" stands outside the brackets of a game"#),
        ("(;GM[2];B[fe];W[df;B[cc])", r#"move 2 is "df;B[cc", not a square from a1 to h8"#),
        ("winner,game_moves\n(1),f5", "line 2: expected 1, -1 or 0 as the winner"),
        ("[Black \"Ann]", "the \"] that ends the tag is missing"),
        ("[FEN \"8/8/8/3OX3/3XO3/8/8/8 b\"]", "expected a FEN with p for Black"),
        (r#"{"transcript": "f5", }"#, "invalid JSON: trailing comma"),
        (r#"{"transcript": "hello"}"#, r#"move 1 is "hello", not a square from a1 to h8"#),
        (r#"{"games": []}"#, r#"a "transcript" or a "position" with "moves" is missing"#),
    ] {
        assert!(refusal(text).starts_with(message), "{text}: {}", refusal(text));
    }
}
