//! Whose turn it is, where only the words around a board tell.

mod support;

use std::fs;
use std::io::Read;

use reversi_core::Color::{self, Black, White};
use reversi_formats::{Doubt, Reader};
use support::{START, foreign, parse, read, refusal, summarize};

fn diagram() -> String {
    (0..8).map(|row| format!("{} {}\n", row + 1, &START[8 * row..][..8])).collect()
}

fn turns(text: &str) -> Vec<Color> {
    read(text).into_iter().map(|record| record.unwrap().position().turn()).collect()
}

#[test]
fn a_remark_on_the_turn_counts_wherever_it_stands() {
    let diagram = diagram();
    for remark in [
        "Next move: White",
        "White move:",
        "It is White's go",
        "Current player: O",
        "Side: white",
        "Black 2, White 2. Next move: White",
        "% White to move",
    ] {
        for text in [
            format!("{remark}\n{diagram}"),
            format!("{diagram}{remark}"),
            diagram.replacen('\n', &format!("  {remark}\n"), 1),
            format!("{remark}\n{START}"),
            format!("{START}\n{remark}"),
            format!("{START} {remark}").replace("Black 2, White 2.", ""),
        ] {
            assert_eq!(turns(&text), [White], "{text}");
        }
    }
}

#[test]
fn any_other_remark_counts_if_it_names_one_side() {
    let diagram = diagram();
    for (remark, turn) in [
        ("White wins by four", White),
        ("Problem 3 (White)", White),
        ("Last move: Black", White),
        ("White has just moved", Black),
        ("White player: Bob\nBlack player: Ann", Black),
        ("Black player: Ann\nWhite player: Bob", Black),
        ("White: 2 discs\nBlack: 2 discs", Black),
        ("A whitewash", Black),
        ("% Collected by Mrs White", Black),
    ] {
        assert_eq!(turns(&format!("{remark}\n{diagram}")), [turn], "{remark}");
        assert_eq!(turns(&format!("{diagram}{remark}")), [turn], "{remark}");
    }
}

#[test]
fn each_caption_goes_with_its_own_board() {
    let diagram = diagram();
    for gap in ["", "\n"] {
        let captioned = ["White wins", "Black wins", "White wins"]
            .map(|caption| format!("{caption}\n{diagram}{gap}"));
        assert_eq!(turns(&captioned.concat()), [White, Black, White]);
    }
    assert_eq!(turns(&format!("{diagram}\nWhite wins\n{diagram}")), [Black, White]);
    assert_eq!(turns(&format!("f5d6\nWhite wins\n\n{diagram}")), [Black, Black]);
    assert_eq!(turns(&format!("White to move\n{START} X")), [Black]);
}

#[test]
fn the_start_of_a_title_is_no_side() {
    let message = "expected X or O, the side to move";
    let file = fs::read_to_string(foreign("title-begins-with-x.txt")).unwrap();
    assert!(refusal(&file).starts_with(message));
    for title in ["X-square trap", "X square trap", "O'Hara", "W. Smith", "B team", "Whitehead"] {
        assert!(refusal(&format!("{START} {title}")).starts_with(message), "{title}");
    }
    for side in ["O Problem 3", "O; X-square trap", "W to move", "w - - 0 1", "O-e3", "O."] {
        assert_eq!(parse(&format!("{START} {side}")).game().start().turn(), White, "{side}");
    }
}

#[test]
fn a_side_that_a_pipe_brings_too_late_is_reported() {
    let board = format!("{START}\n");
    let late = |remark: &'static str| Reader::new(board.as_bytes().chain(remark.as_bytes()));
    assert_eq!(late("Black to move\nSaved today\n").map(Result::unwrap).count(), 1);
    let error = summarize(&late("White to move\n").nth(1).unwrap());
    assert!(error.starts_with("line 2, game 2: this line belongs to the record above"), "{error}");
}

#[test]
fn a_side_that_is_not_stated_is_in_doubt() {
    let diagram = diagram();
    for (text, doubt) in [
        (START.to_owned(), Some(Doubt::NoSide)),
        (diagram.clone(), Some(Doubt::NoSide)),
        (format!("{START} +4"), Some(Doubt::NoSide)),
        ("(;GM[2]AB[aa]AW[ba])".to_owned(), Some(Doubt::NoSide)),
        (format!("{}O", &START[1..]), Some(Doubt::NoSideOrSquare)),
        (format!("White wins by 4\n{START}"), Some(Doubt::SideFromRemark(White))),
        (format!("{diagram}White wins by 4"), Some(Doubt::SideFromRemark(White))),
        (format!("{START} White wins by 4"), Some(Doubt::SideFromRemark(White))),
        (format!("{START}; Black is winning."), Some(Doubt::SideFromRemark(Black))),
        (format!("{START} White to move and win"), None),
        (format!("{START} White, wins by 4"), None),
        (format!("{START} X"), None),
        (format!("{START}\nWhite to move"), None),
        (format!("{START} f5"), None),
    ] {
        assert_eq!(parse(&text).doubts(), Vec::from_iter(doubt), "{text}");
    }
}

#[test]
fn a_reader_tells_each_kind_of_doubt_once() {
    let text = format!("{START} X\n{START}\n{START}\n");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.by_ref().count(), 3);
    let notes: Vec<_> = reader.take_notes().iter().map(ToString::to_string).collect();
    assert_eq!(notes, [format!("line 2: {}", Doubt::NoSide)]);
    assert_eq!(reader.take_notes(), []);
}
