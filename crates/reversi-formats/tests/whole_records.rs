//! Comments, variations and tags survive wherever a format can hold them.

mod support;

use std::time::Duration;

use reversi_core::{Color, Game, Position};
use reversi_formats::{Doubt, ErrorKind, Format, InvalidVariation, Record, Variation, Writer};
use support::{START, parse, read, refusal};

const PGN: &str = r#"[Event "Open"]
[Site "Oslo"]
[Date "2024.05.06"]
[Round "3"]
[Black "Ann"]
[White "Bo"]
[Result "*"]
[Time "14:30:00"]
[BlackElo "1820"]
[WhiteElo "1745.5"]
[TimeControl "900+5"]
[Annotator "Cy"]

{Second board} 1. f5 d6 !? {Perpendicular} ;{
(1... F6 2. E6 (2. C4 {Rare}) ;{
2... F4) ({Or} ;{
1... F4) ;}
2. c3 $1 d3 *"#;

/// After these moves Black must pass, and White can play e3 or f6.
const BLOCKED: &str = "d3c3b3b2f5a3a1c1";

fn line_from(opening: &str, moves: &str) -> Variation {
    let start = opening.parse::<Game>().unwrap().position();
    Variation::new(format!("{start} {moves}").parse().unwrap())
}

#[test]
fn pgn_is_written_back_as_it_was() {
    let record = parse(PGN);
    assert_eq!(record.to_text(Format::Pgn), PGN);
    assert_eq!(parse(&record.to_text(Format::Json)), record);
    assert_eq!((record.site(), record.round()), (Some("Oslo"), Some("3")));
    assert_eq!(record.rating(Color::White), Some(1745.5));
    assert_eq!(record.time_control(Color::White).unwrap().increment(), Duration::from_secs(5));
}

#[test]
fn in_pgn_only_the_game_s_moves_are_seen_by_nboard_and_edax() {
    let record = parse(&PGN.replace(" !?", "!?")).with_comment(1, "c4 -- or d3 or\ne6 or\n f5 too");
    let text = record.to_text(Format::Pgn);
    let is_move = |word: &&str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8'] | b"--");
    assert_eq!(text.split_ascii_whitespace().filter(is_move).collect::<String>(), "f5d6c3d3");
    let unbraced: String = text.split('}').filter_map(|part| part.split('{').next()).collect();
    assert!(unbraced.ends_with("2. c3 $1 d3 *") && !unbraced.contains("F4"));
    assert_eq!(parse(&text), record);
}

#[test]
fn sgf_takes_all_but_the_tags_of_pgn() {
    let record = parse(PGN);
    let expected = "(;GM[2]FF[4]CA[UTF-8]SZ[8]EV[Open]RO[3]PC[Oslo]DT[2024-05-06]PB[Ann]BR[1820]\
        PW[Bo]WR[1745.5]TM[900]OT[5 fischer]C[Second board]\n;B[f5]\n(;W[d6]C[Perpendicular];B[c3];W[d3])\n\
        (;W[f6]\n(;B[e6];W[f4])\n(;B[c4]C[Rare]))\n(;C[Or]\n;W[f4]))";
    assert_eq!(record.to_text(Format::Sgf), expected);
    assert_eq!(record.left_out(Format::Sgf).to_string(), "the tags Annotator, Time and mark");
    let moves = |text: &str| text.split("\n\n").nth(1).unwrap().replace('\n', " ");
    let without_marks = moves(PGN).replace(" !?", "").replace(" $1", "");
    assert_eq!(moves(&parse(expected).to_text(Format::Pgn)), without_marks);
}

#[test]
fn ggf_keeps_ratings_komi_and_evaluations() {
    let board = START.replace('X', "*");
    let text = format!(
        "(;GM[Othello]PC[Open @ Oslo]DT[940607137]PB[a]RB[1084.65]RE[?]TY[8k]KM[-3.1]BO[8 {board} *]\
         B[F5/2.00/27.5]W[D6/-8]B[C3//1];)"
    );
    let record = parse(&text);
    assert_eq!(record.to_text(Format::Ggf), text);
    assert_eq!(parse(&record.to_text(Format::Json)), record);
    assert_eq!((record.event(), record.site()), (Some("Open"), Some("Oslo")));
    let left_out = "move times, the tags DT, KM, TY and evaluation";
    assert_eq!(record.left_out(Format::Pgn).to_string(), left_out);
    let with_komi = Record::default().with_stated_result("W+22.87".parse().unwrap());
    assert_eq!(with_komi.left_out(Format::Pgn).to_string(), "margins that are no score");
    let moved = record.with_date("2020".parse().unwrap()).to_text(Format::Ggf);
    assert!(moved.contains("DT[2020]") && !moved.contains("940607137"), "{moved}");
}

#[test]
fn sgf_keeps_its_marks_and_turns_them_with_the_board() {
    let text = "(;GM[2]FF[4]CA[UTF-8]SZ[8]DT[6 May]BR[3 dan]GC[One\ntwo]\n;B[f5]TR[aa][bb]BL[59])";
    assert_eq!(parse(text).to_text(Format::Sgf), text);
    let gogui = parse("(;AP[GoGui:1.6]SZ[8];B[fd]LB[ah:aa]TR[ah:bg])").to_text(Format::Sgf);
    assert!(gogui.contains(";B[f5]LB[aa:aa]TR[aa:bb]"), "{gogui}");
}

#[test]
fn a_variation_after_a_pass_is_the_same_however_it_is_spelled() {
    let record = Record::new(format!("{BLOCKED}e3").parse().unwrap());
    let after_pass = record.game().positions().nth(9).unwrap();
    let other = Variation::new(format!("{after_pass} f6").parse().unwrap());
    let record = record.with_variation(other.with_comment(1, "Or so")).unwrap();
    assert_eq!(record.main_line().variations().next().unwrap().0, 8);
    for moves in ["e3 (f6 {Or so})", "-- e3 (f6 {Or so})", "-- e3 (-- f6 {Or so})"] {
        assert_eq!(parse(&format!("[Event \"?\"] {BLOCKED} {moves} *")), record, "{moves}");
    }
    assert_eq!(parse(&record.to_text(Format::Sgf)), record);
    assert!(record.to_text(Format::Pgn).contains("(5. PA F6"));
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_text() {
    let pgn = parse("[Event \"?\"] 1. f5 (the usual) d6 (1... a1 2. b1 {Odd} (2. c1)) 2. c3 *");
    let comments: Vec<_> = pgn.main_line().comments().collect();
    assert_eq!(comments, [(1, "the usual"), (2, "1... a1 2. b1 Odd 2. c1")]);
    assert_eq!(pgn.doubts(), [Doubt::UnplayableVariation]);

    let sgf = parse("(;GM[2];B[f5](;W[d6])(;W[f6];B[a1];AB[b1]))");
    let (_, line) = sgf.main_line().variations().next().unwrap();
    assert_eq!((line.game().transcript().as_str(), line.comment(1)), ("f6", Some("a1 AB[b1]")));
}

#[test]
fn a_variation_has_to_fit_its_line() {
    let record = || Record::new("f5d6".parse().unwrap());
    let refusal = |line| record().with_variation(line).unwrap_err();
    assert_eq!(refusal(line_from("f5d6", "c3")), InvalidVariation::Detached);
    assert_eq!(refusal(Variation::new(Position::START.into())), InvalidVariation::Empty);
}

#[test]
fn deep_nesting_and_long_games_are_refused() {
    for text in [
        format!("[Event \"?\"] f5 {}", "(f5 ".repeat(100_000)),
        format!("(;GM[2]{}{})", "(;B[f5])(".repeat(61), ")".repeat(61)),
        format!("[Event \"?\"] f5 {}", "{and so on}\n".repeat(100_000)),
    ] {
        let kinds: Vec<_> = read(&text).into_iter().map(|it| it.unwrap_err().kind()).collect();
        assert_eq!(kinds, [ErrorKind::Limit], "{}", &text[..30]);
    }
    let long = Record::default().with_comment(0, &"a".repeat(1 << 20));
    assert!(Writer::new(Vec::new(), Format::Sgf).write(&long).is_err());
}

#[test]
fn the_deepest_nesting_of_a_game_fits_every_format() {
    let game = support::open("plain.txt").remove(0).into_game();
    let placed: Vec<_> = game.history().filter(|(_, played)| played.square().is_some()).collect();
    let rest = |from: usize| format!("{} {}", placed[from].0, &game.transcript()[2 * from..]);
    let lines = (0..placed.len()).map(|from| Variation::new(rest(from).parse().unwrap()));
    let nested = lines.rev().reduce(|inner, outer| outer.with_variation(inner).unwrap());
    let record = Record::new(game.clone()).with_variation(nested.unwrap()).unwrap();
    for format in [Format::Sgf, Format::Pgn, Format::Json] {
        assert_eq!(parse(&record.to_text(format)).main_line(), record.main_line(), "{format}");
    }
}

#[test]
fn a_tag_in_json_cannot_become_part_of_the_game() {
    for (format, key) in [("sgf", "B"), ("sgf", "X];B[f5"), ("pgn", "FEN"), ("ggf", "BO")] {
        let tag = format!(r#"{{"place":0,"format":"{format}","key":"{key}","value":"f5"}}"#);
        let text = format!(r#"{{"transcript":"","tags":[{tag}]}}"#);
        assert!(refusal(&text).starts_with("expected a tag that its format can hold"), "{key}");
    }
}

#[test]
fn cutting_or_changing_the_moves_keeps_what_still_holds() {
    let cut = parse(PGN).cut_at(59).unwrap();
    assert!(cut.to_text(Format::Pgn).ends_with("\"Cy\"]\n\n{Second board} 1. f5 *"));

    let changed = parse(PGN).with_game("f5d6c5".parse().unwrap());
    assert!(changed.to_text(Format::Pgn).ends_with("2. c5 ;{\n(2. C3 $1 D3) ;}\n*"));
    assert_eq!(changed.main_line().comment(2), Some("Perpendicular"));
}
