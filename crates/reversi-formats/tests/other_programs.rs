//! Files as particular programs write them.

mod support;

use std::fs;
use std::io::Read;

use reversi_core::{Color, Game};
use reversi_formats::{Date, Format, Reader, Record, StatedResult};
use support::{foreign, parse, read, refusal, summarize, summary};

const ENDING: &str = "-XXXXXX-OOOOXXXXOOOOOXO-OOOOOOX-OOXXOOXXOXOOXOOOOX--OOOOOX-OXXX-";

fn text(name: &str) -> String {
    fs::read_to_string(foreign(name)).unwrap()
}

fn board_after(moves: &str) -> String {
    moves.parse::<Game>().unwrap().position().to_string()
}

#[test]
fn grhino_names_the_side_above_its_diagram() {
    assert_eq!(parse(&text("next-move-white.txt")).position().turn(), Color::White);
}

#[test]
fn zebra_leaves_empty_squares_blank() {
    let (diagram, board) = (text("blank-empties-diagram.txt"), board_after("f5f6e6f4"));
    assert_eq!(summary(&diagram), [board.as_str()]);
    let for_white = diagram.replace("(*)", "   ").replace("        5 discs", "(O)     5 discs");
    assert_eq!(summary(for_white), [board.replace(" X", " O")]);

    // Without the letters, or out of line with them, the discs could stand anywhere.
    for damaged in [diagram.split_once('\n').unwrap().1, diagram.trim_start(), &diagram[1..]] {
        assert!(summary(damaged).iter().any(|found| found.contains("blank")), "{damaged}");
    }
}

#[test]
fn zebra_saves_a_position_in_three_lines() {
    let black = text("three-line.gam");
    let white = black.replace("Black", "White").replace("Saved by", "Black to play, says");
    let expected = ["X", "O", "X"].map(|side| format!("{ENDING} {side}"));
    assert_eq!(summary(format!("{black}{white}{black}")), expected);
}

#[test]
fn a_zero_beside_black_discs_is_white() {
    let line = text("zero-is-white.scr");
    assert_eq!(summary(&line), [format!("{ENDING} X")]);
    assert_eq!(summary(line.replace(" X", " 0")), [format!("{ENDING} O")]);
    for gap in ["", " "] {
        let cells: Vec<String> = line[..64].chars().map(String::from).collect();
        let rows: Vec<String> = cells.chunks(8).map(|row| row.join(gap)).collect();
        assert_eq!(summary(rows.join("\n")), [format!("{ENDING} X")], "{gap:?}");
        assert!(refusal(&rows.join("\n").replacen('0', "O", 1)).contains("O for White"));
    }
}

#[test]
fn a_score_may_follow_a_board() {
    let file = text("board-then-score.txt");
    let boards: Vec<String> = file.lines().map(|line| format!("{} X", &line[..64])).collect();
    assert_eq!(summary(&file), boards);
    for score in [" 0", " +3.5", ",-64", ";16;"] {
        assert_eq!(summary(format!("{ENDING}{score}")), [format!("{ENDING} X")], "{score}");
    }
    assert!(refusal(&format!("{ENDING} 1")).contains("the side to move"));
}

#[test]
fn edax_marks_an_unfinished_game_with_127() {
    let record = parse(&text("unfinished-127.ggf"));
    assert_eq!((record.game().moves().len(), record.stated_result()), (9, None));
    assert_eq!(parse("(;GM[2]RE[W+127];B[f5])").stated_result(), None);
}

#[test]
fn sensei_labels_follow_their_game() {
    let file = text("labelled.sensei.txt");
    let records = read(format!("{file}{}", file.replace("Ann", "Ｅ４ f5d6")));
    let [Ok(first), Ok(second)] = &records[..] else { panic!("{records:?}") };
    assert_eq!(first.game().transcript(), file.lines().next().unwrap());
    assert_eq!(Color::ALL.map(|color| first.player(color)), [Some("Ann"), Some("Bob")]);
    assert_eq!((first.event(), first.date()), (Some("Spring Open"), Date::from_year(2025)));
    assert_eq!(first.stated_result(), Some(StatedResult::Score(20, 44)));
    assert_eq!(second.player(Color::Black), Some("Ｅ４ f5d6"));
}

#[test]
fn labels_that_a_pipe_brings_too_late_are_reported() {
    let file = text("labelled.sensei.txt");
    let (moves, labels) = file.split_at(file.find("Round").unwrap());
    let found: Vec<_> = Reader::new(moves.as_bytes().chain(labels.as_bytes())).collect();
    assert_eq!(found.len(), 2);
    assert!(summarize(&found[1]).starts_with("line 2, game 2: this line belongs to the record"));
}

#[test]
fn a_result_in_discs_is_written_as_the_margin() {
    let record = parse(&text("disc-count-result.pgn"));
    assert_eq!(record.stated_result(), Some(StatedResult::Score(35, 28)));
    let with = |result| record.clone().with_stated_result(result);
    for (record, format, result) in [
        (record.clone(), Format::Ggf, "RE[+8]"),
        (record.clone(), Format::Sgf, "RE[B+8]"),
        (record.clone(), Format::Pgn, "\"35-28\""),
        (with(StatedResult::Margin(7.0)), Format::Pgn, "\"36-28\""),
        (with(StatedResult::Score(30, 34)), Format::Ggf, "RE[-4]"),
    ] {
        assert!(record.to_text(format).contains(result), "{}", record.to_text(format));
    }
}

#[test]
fn gogui_names_no_game_and_counts_rows_from_the_bottom() {
    let moves = "f5f6d3c5g7e3c6d2c2c3e2f4g3f3f2h3b2b3h4g4a3e6b5b7g5e1f7g1f1b1c1b4a2g2h1c4d6a4a5h2\
                 a8a6a7g6a1e7h7b6h6b8h5g8d8h8f8d1c8e8";
    let file = text("gogui.sgf");
    assert_eq!(summary(&file), [moves]);
    assert_eq!(summary(file.replace("AP[gogui", "AP[other")), [moves]);
    assert_eq!(summary("(;SZ[8];B[fe];W[df])"), ["f5d6"]);
    assert_eq!(summary("(;AP[GoGui:1.6]SZ[8])"), [""]);
    for go in ["(;SZ[8];B[cc];W[ff])", "(;AP[GoGui:1.6];B[fd])", "(;SZ[8])"] {
        assert!(refusal(go).contains("Go game"), "{go}");
    }
}

#[test]
fn the_event_of_a_ggf_game_is_its_place_unless_it_has_both() {
    let event = |tags: &str| parse(&format!("(;GM[Othello]{tags};)")).event().map(str::to_owned);
    for tags in ["PC[Open]", "EV[Open]", "PC[Oslo]EV[Open]", "EV[Open]PC[Oslo]"] {
        assert_eq!(event(tags).as_deref(), Some("Open"), "{tags}");
    }
    assert!(Record::default().with_event("Open").to_text(Format::Ggf).contains("]PC[Open]"));
}
