//! Text beside a game is never taken for moves, and the facts in it are kept.

mod support;

use std::fs;

use reversi_core::{Color, Square};
use reversi_formats::{Date, Doubt, ErrorKind, Reader, Record, StatedResult};
use support::{START, foreign, parse, read, refusal, summary};

fn comments(record: &Record) -> Vec<(usize, &str)> {
    record.main_line().comments().collect()
}

#[test]
fn other_programs_lists_give_their_games_names_and_results() {
    let table = fs::read_to_string(foreign("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, games, board, black, margin] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let records: Vec<_> = Reader::open(foreign(file)).unwrap().map(Result::unwrap).collect();
        assert_eq!(records.len().to_string(), games, "{file}");
        assert_eq!(records[0].position().to_string(), board, "{file}");
        assert_eq!(records[0].player(Color::Black).unwrap_or_default(), black, "{file}");
        let stated = records[0].stated_result().and_then(StatedResult::black_margin);
        assert_eq!(stated, margin.parse().ok(), "{file}");
        assert!(records.iter().all(|record| record.doubts().is_empty()), "{file}");
    }
}

#[test]
fn a_remark_after_a_board_is_a_comment() {
    for remark in ["best move F5", "F5 wins", "answer: f5", "(f5 is best)", "to play: f5"] {
        let record = parse(&format!("{START} X; {remark}"));
        assert_eq!((record.game().moves(), comments(&record)), (&[][..], vec![(0, remark)]));
    }
    let line = parse(&format!("{START} X best line f5d6"));
    assert_eq!(
        (line.game().moves(), line.doubts()),
        (&[][..], &[Doubt::SquareInRemark(Square::F5)][..])
    );
    assert_eq!(parse(&format!("{START} X f5 +2")).doubts(), [Doubt::MoveOrAnswer(Square::F5)]);
    for moves in ["f5d6", "moves: f5 d6", "f5 d6 Perpendicular"] {
        assert_eq!(parse(&format!("{START} X {moves}")).game().transcript(), "f5d6", "{moves}");
    }
    assert!(refusal(&format!("{START} X {START} O")).starts_with("another board follows"));
}

#[test]
fn a_name_beside_the_moves_may_hold_squares() {
    for (text, comment) in [
        ("Alder, E6 branch | f5 d6 c3", (0, "Alder, E6 branch")),
        ("E6 branch\tf5d6c3", (0, "E6 branch")),
        ("Cedar with b2 f5d6c3", (0, "Cedar with b2")),
        ("f5d6c3 Cedar with b2", (3, "Cedar with b2")),
        ("f5d6c3 | B2 cedar", (3, "B2 cedar")),
        ("f5 d6 c3 = Cedar a1", (3, "Cedar a1")),
        ("f5 d6 (not e6) c3", (2, "not e6")),
        ("f5d6c3 コンパス", (3, "コンパス")),
    ] {
        let record = parse(text);
        assert_eq!(record.game().transcript(), "f5d6c3", "{text}");
        assert_eq!((comments(&record), record.doubts()), (vec![comment], &[][..]), "{text}");
    }
    assert_eq!(parse("f5d6c3 then d3").doubts(), [Doubt::SquareInRemark(Square::D3)]);
    for slip in ["f5d6 oops c3d3", "f5f6 oops e6d6", "f5 d6, then c3 d3"] {
        assert!(refusal(slip).starts_with("move 3 is"), "{slip}");
    }
}

#[test]
fn answers_have_any_separator() {
    for answers in [
        "F5:+0; D3:-2;",
        "F5:+0. D3:-2.",
        "f5: 0, d3: -2",
        "F5:+0.00 D3:-2.00",
        "\"F5:0 D3:-2\"; easy",
    ] {
        let record = parse(&format!("{START} X; {answers}"));
        let scores = record.move_scores().iter().map(|it| (it.played().to_string(), it.score()));
        assert!(scores.eq([("f5".to_owned(), 0), ("d3".to_owned(), -2)]), "{answers}");
    }
    assert!(refusal(&format!("{START} X; F5:+0.5")).starts_with("expected a move and its score"));
}

#[test]
fn a_table_gives_all_its_columns() {
    let record = parse(
        "Date;Round;Black;White;Black Elo;Board no;Moves\n2024-05-06;3;Ｂo ○;Al;1820;4;f5 d6",
    );
    assert_eq!(Color::ALL.map(|color| record.player(color)), [Some("Ｂo ○"), Some("Al")]);
    assert_eq!((record.date(), record.round()), (Date::new(2024, 5, 6), Some("3")));
    assert_eq!(record.rating(Color::Black), Some(1820.0));
    let tags: Vec<_> = record.main_line().tags().map(|(_, it)| (it.key(), it.value())).collect();
    assert_eq!(tags, [("Board no", "4")]);
    for (table, margin) in [("black score,moves\n44.0,f5", 24.0), ("result,moves\n−１２,f5", -12.0)]
    {
        assert_eq!(parse(table).stated_result().unwrap().black_margin(), Some(margin), "{table}");
    }
    assert!(refusal("winner,moves\nf5d6").ends_with("the field \"moves\" is empty"));
    assert_eq!(summary("Openings, moves\nf5d6\nf5f6"), ["f5d6", "f5f6"]);
}

#[test]
fn a_quoted_field_may_span_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let table =
            "note,moves\n\"a \"\"trap\"\"\n\nf5f4, say\",f5d6\nwrapped,\"f5f6\ne6\"\nbad,f5a1\n";
        let found = read(table.replace('\n', end));
        let [Ok(first), Ok(second), Err(third)] = &found[..] else { panic!("{found:?}") };
        assert_eq!(comments(first), [(0, "a \"trap\"\n\nf5f4, say")]);
        assert_eq!((first.line(), first.game().transcript()), (Some(2), "f5d6".into()));
        assert_eq!((second.line(), second.game().transcript()), (Some(5), "f5f6e6".into()));
        assert!(third.to_string().starts_with("line 7, game 3: "), "{third}");
    }
    // Stray quotes swallow no rows.
    assert_eq!(summary("note,moves\n5\" board,f5d6\n6\" board,f5f6"), ["f5d6", "f5f6"]);
    for second in ["\"shut\"", "\"open too"] {
        assert_eq!(summary(format!("moves,note\nf5d6,\"open\nf5f6,{second}")), ["f5d6", "f5f6"]);
    }
}

#[test]
fn labels_describe_the_game_on_their_side() {
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| format!("Black: {name}\nEvent: Open\nResult: 40-24\n"));
    for text in [format!("{ann}f5d6\n\n{bob}f5f6\n"), format!("f5d6\n{ann}\nf5f6\n{bob}")] {
        let records: Vec<_> = read(&text).into_iter().map(Result::unwrap).collect();
        let names: Vec<_> = records.iter().map(|record| record.player(Color::Black)).collect();
        assert_eq!(names, [Some("Ann"), Some("Bob")], "{text}");
        assert_eq!(records[1].stated_result(), Some(StatedResult::Score(40, 24)), "{text}");
    }
}

#[test]
fn a_line_may_hold_a_list_of_games() {
    for text in [
        r#"["f5d6c3", "f5f6"]"#,
        "['f5 d6 c3', 'f5 f6']",
        r#"[["f5","d6","c3"],["f5","f6"]]"#,
        "f5d6c3, f5f6",
    ] {
        assert_eq!(summary(text), ["f5d6c3", "f5f6"], "{text}");
    }
    for one in [r#"["f5", "d6", "c3", "d3"]"#, r#"["f5d6", "c3d3"]"#, "f5d6 c3d3"] {
        assert_eq!(summary(one), ["f5d6c3d3"], "{one}");
    }
    assert_eq!(summary(format!(r#"["{START} X", "{START} O"]"#)), ["", &format!("{START} O")]);
    let damaged = summary(r#"["f5d6", "f5a1", "f5f6"]"#);
    assert_eq!(damaged, ["f5d6", "line 1, game 2: illegal move 2 (a1): a1 flips no discs", "f5f6"]);
}

#[test]
fn an_unknown_form_is_no_illegal_move() {
    for text in ["corners a1h8", "game=7 a1 b2 c3", "<game moves=\"a1b2\"/>"] {
        let error = text.parse::<Record>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unrecognized, "{error}");
    }
}

#[test]
fn egaroucid_s_moves_have_to_lead_to_its_boards() {
    let file = fs::read_to_string(foreign("egaroucid-saved-game.json")).unwrap();
    let record = parse(&file);
    assert_eq!(
        (record.date(), comments(&record)),
        (Date::new(2025, 3, 8), vec![(0, "club evening")])
    );
    assert!(refusal(&file.replace("35253494218752", "35253494218753")).contains("set up after"));
}
