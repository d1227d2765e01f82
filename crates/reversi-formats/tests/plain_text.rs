//! Transcripts, boards and grids, as people type and paste them.

mod support;

use reversi_core::{Color, Game, Move, Position};
use reversi_formats::{ErrorKind, Record, StatedResult};
use support::{START, parse, read, refusal, summary};

/// After these moves Black must pass, and White can play e3.
const BLOCKED: &str = "d3c3b3b2f5a3a1c1";

fn after_f5() -> String {
    "f5".parse::<Game>().unwrap().position().to_string()
}

fn rows(squares: &str) -> Vec<String> {
    squares.as_bytes()[..64].chunks(8).map(|row| String::from_utf8(row.into()).unwrap()).collect()
}

#[test]
fn transcripts_have_many_spellings() {
    for text in [
        "F5d6C3d3",
        "f5, d6, c3, d3",
        "f5-d6-c3-d3",
        "1. f5 d6 2.\nc3 d3",
        "1.f5 d6 3.c3 d3",
        "1 f5 2 d6 3 c3 4 d3",
        "f5\nd6\nc3\nd3",
        "- f5 d6\n- c3 d3",
        "\"f5d6c3d3\"",
        "Game 1: f5d6c3d3 (Tiger, nearly)",
        "f5 d6 {perpendicular} c3! d3?",
        "1. Black f5\n2. White d6\nB c3 W d3",
        "Black: f5 White: d6 Black: c3 White: d3",
        "Table B2\n--------\nf5 d6 c3\nd3 and Black resigns",
        "f5\u{a0}d6\u{200b} c3 – d3",
    ] {
        assert_eq!(parse(text).game().to_string(), "f5d6c3d3", "{text}");
    }
}

#[test]
fn a_pass_may_be_spelled_or_left_out() {
    let expected: Game = format!("{BLOCKED}e3").parse().unwrap();
    assert_eq!(expected.moves()[8], Move::Pass);
    for pass in ["", "pa", "PA", "ps", "PS", "pass", " Pass ", "--", " 5. -- ", "パス", "\npass\n"]
    {
        assert_eq!(parse(&format!("{BLOCKED}{pass}e3")).game(), &expected, "{pass}");
    }
    assert_eq!(parse(BLOCKED).position().turn(), Color::Black);
    assert_eq!(parse(&format!("{BLOCKED} pass")).position().turn(), Color::White);
}

#[test]
fn faulty_moves_are_refused() {
    for (text, message) in [
        ("f5 pass d6", "illegal move 2 (pass): cannot pass while a move is available"),
        ("f5d6f5", "illegal move 3 (f5): f5 is occupied"),
        ("e3f5", "illegal move 1 (e3): the game assumes a mirrored board, or White moving first"),
        ("f5 d6 c9", r#"move 3 is "c9", not a square from a1 to h8"#),
        ("f5 d6 c", r#"move 3 is "c", not a square from a1 to h8"#),
        ("f5 d6 oops c3", r#"move 3 is "oops", not a square from a1 to h8"#),
        ("f5d6c3d", r#"move 4 is "d", not a square from a1 to h8"#),
        ("f5d6i3d3", r#"move 3 is "i3d3", not a square from a1 to h8"#),
        ("f5 d6\nc d3", r#"line 2: move 3 is "c", not a square from a1 to h8"#),
        ("f5\nd6\nz3", r#"line 3: move 3 is "z3", not a square from a1 to h8"#),
        ("1. f5 d6\n2. cc", r#"line 2: move 3 is "cc", not a square from a1 to h8"#),
        ("f5d6\nf5f6", "line 2: expected one game or position, but another follows"),
        ("44 29 18 19", "found no game or position in a known format"),
        ("hello", "found no game or position in a known format"),
    ] {
        assert_eq!(refusal(text), message, "{text}");
    }
    assert!(refusal(&format!("f5 {}d6", "1 ".repeat(20_000))).starts_with("move 2 is"));
    assert_eq!(parse(" "), Record::default());
}

#[test]
fn a_number_after_the_moves_is_a_result() {
    for (text, result) in [
        ("f5d6 47-17", Some(StatedResult::Score(47, 17))),
        ("f5d6\n47-17", Some(StatedResult::Score(47, 17))),
        ("f5d6 -12", Some(StatedResult::Margin(-12.0))),
        ("f5d6,1", Some(StatedResult::Win(Color::Black))),
        ("f5d6\t0", Some(StatedResult::Draw)),
        ("f5d6 W+Resign", Some(StatedResult::WinByResignation(Color::White))),
        ("1. f5 d6 2.", None),
        ("f5d6 2020-01-02", None),
    ] {
        let record = parse(text);
        assert_eq!((record.game().moves().len(), record.stated_result()), (2, result), "{text}");
    }
}

#[test]
fn a_title_or_a_result_sets_games_apart() {
    for text in ["First\nf5f6\nSecond\ne6d6", "f5f6 1\ne6d6 -1", "Ann: f5f6\nBob: e6d6"] {
        assert_eq!(summary(text), ["f5f6", "e6d6"], "{text}");
    }
}

#[test]
fn a_bad_game_costs_only_itself() {
    assert_eq!(
        summary("f5d6c3\nf5f6e6\na1a2\nb1b2\nf5f4e3"),
        [
            "f5d6c3",
            "f5f6e6",
            "line 3, game 3: illegal move 1 (a1): a1 flips no discs",
            "line 4, game 4: illegal move 1 (b1): b1 flips no discs",
            "f5f4e3",
        ]
    );
    let wrapped = read("f5 d6\nc3 a1\nc4 f4\nc5 b3\n\nf5 f6 e6");
    let error = wrapped[0].as_ref().unwrap_err();
    assert_eq!(
        (error.line(), error.game_number(), error.move_number()),
        (Some(2), Some(1), Some(4))
    );
    assert_eq!((error.kind(), error.path()), (ErrorKind::IllegalMove, None));
    assert_eq!(wrapped[1..].iter().map(support::summarize).collect::<Vec<_>>(), ["f5f6e6"]);
}

#[test]
fn boards_have_many_spellings() {
    let board = after_f5();
    let squares = &board[..64];
    for text in [
        format!("{squares}O"),
        format!("{squares} White"),
        format!("{squares} white to move"),
        format!("White to move\n{squares}"),
        format!("{squares}\nWhite to move"),
        format!("Problem 1: {squares} O"),
        format!("1. {squares} O; % easy"),
        format!("- {squares} O"),
        format!("7,\"{squares}\",O"),
        format!("{} O", rows(squares).join(" ")),
        format!("{} O", rows(squares).join("\n")),
        format!("{}\nO", rows(squares).join("\n")),
        format!("[8 {} O]", rows(squares).join(" ").replace('X', "*")),
        board.replace('X', "0").replace('O', "1"),
        board.replace('X', "●").replace('O', "○").replace('-', "・"),
    ] {
        assert_eq!(parse(&text).position().to_string(), board, "{text}");
    }
    assert_eq!(parse(START).position(), Position::START);
}

#[test]
fn moves_may_follow_a_board() {
    let board = after_f5();
    for separator in [" ", ";", "; ", "", "\n", "\n\n1. "] {
        assert_eq!(summary(format!("{board}{separator}d6c3\n")), [format!("{board} d6c3")]);
    }
    // A move in column b begins with the letter that also means Black.
    let corner = format!("--OX{}", "-".repeat(60));
    for moves in [" b1", "b1", " Bb1", "bb1"] {
        assert_eq!(parse(&format!("{corner}{moves}")).game().transcript(), "b1", "{moves}");
    }
}

#[test]
fn faulty_boards_are_refused() {
    for (text, message) in [
        (format!("{} X", &START[1..]), "the board has 63 squares, not 64"),
        (format!("{START}X O"), "the board has 65 squares, not 64"),
        (format!("{START}X-"), "the board has 66 squares, not 64"),
        (format!("{} X", &rows(START).join(" ")[1..]), "the board has 63 squares, not 64"),
        (format!("--?{} X; F5:+0; D3:+0; C4:+0; E6:+0;", &START[3..]), "expected X, O or - on"),
        ("--XO--OX--XX".to_owned(), "the board has 12 squares, not 64"),
        (format!("{START} Z"), r#"expected X or O, the side to move, found "Z""#),
        (format!("--Z{} X", &START[3..]), "expected X, O or - on every square, found \"Z--"),
        (START.replacen('O', "0", 1), "expected discs in letters or in digits, not both"),
        (format!("{START} X; A1:+2;"), "a1 has a score but is not a legal move"),
        (format!("{START} X; F5:+66;"), "expected a move and its score"),
        (format!("{START} X a1"), "illegal move 1 (a1)"),
        (rows(START)[1..].join("\n"), "line 1: the board has 7 rows, not 8"),
        (
            rows(START).join("\n").replace("---OX---", "- - - O X - - - -"),
            "line 1: the board has 65 squares",
        ),
    ] {
        assert!(refusal(&text).starts_with(message), "{text}: {}", refusal(&text));
    }
}

#[test]
fn every_bad_line_among_boards_is_reported() {
    let found = read(format!(
        "Title\n{START} X\nnonsense\n% note\n{START} O\n{}\n{START} X\n",
        &START[2..]
    ));
    let lines: Vec<_> = found
        .iter()
        .map(|found| found.as_ref().map(Record::line).map_err(|error| error.line()))
        .collect();
    assert_eq!(lines, [Ok(Some(2)), Err(Some(3)), Ok(Some(5)), Err(Some(6)), Ok(Some(7))]);
}

#[test]
fn diagrams_may_have_borders_labels_and_remarks() {
    let position = "f5d6c3".parse::<Game>().unwrap().position();
    let draw = |row: &dyn Fn(usize, Vec<String>) -> String| -> Vec<String> {
        let cells = |text: &String| text.chars().map(String::from).collect();
        rows(&position.to_string())
            .iter()
            .zip(1..)
            .map(|(text, number)| row(number, cells(text)))
            .collect()
    };
    let boxed =
        draw(&|number, cells| format!("{number} | {} |", cells.join(" | ").replace('-', " ")));
    let mut upside_down = draw(&|number, cells| format!("{number}{}", cells.concat()));
    upside_down.reverse();
    let beside_a_sheet = draw(&|number, cells| {
        let remark = if number == 5 { "White's turn (O)" } else { "" };
        format!(
            "{number} {} {number}  {remark}  {number} {}| {number}",
            cells.join(" "),
            "|  ".repeat(8)
        )
    });
    for text in [
        position.diagram().to_string(),
        format!("Turn: white\n{}", boxed.join("\n  +---+---+---+---+---+---+---+---+\n")),
        format!("{}\nO to play", upside_down.join("\n")),
        beside_a_sheet.join("\n"),
        position.diagram().to_string().replace('O', "\u{1b}[1;37mO\u{1b}[0m"),
    ] {
        assert_eq!(parse(&text).position(), position, "{text}");
    }
}

#[test]
fn a_score_sheet_may_be_unfinished_but_not_inconsistent() {
    let empty = ".. .. .. .. .. .. .. ..\n";
    let middle = ".. .. 03 .. .. .. .. ..\n.. .. .. () ## .. .. ..\n.. .. .. ## () 01 .. ..\n.. .. .. 02 .. .. .. ..\n";
    let sheet = [empty, empty, middle, empty, empty].concat();
    assert_eq!(parse(&sheet).game().to_string(), "f5d6c3");
    assert_eq!(refusal(&sheet.replace("03", "02")), "line 1: the score sheet repeats move 2");
    assert_eq!(refusal(&sheet.replace("03", "04")), "line 1: the score sheet lacks move 3");
}
