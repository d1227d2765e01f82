//! The books of Edax and Egaroucid.

use reversi_ai::{Book, BookError, BookFormat, Computer, Engine, Limits, Player, StopSignal};
use reversi_core::{Game, Move, Position, Symmetry};

/// Black's last move, c1, leaves White without one.
const BLOCKED: &str = "d3c3f5d2d1e1b3c1";

/// The end of a transcript, in which "pa" is a pass.
fn position(game: &str) -> Position {
    let end = game.trim_end_matches("pa").parse::<Game>().unwrap().position();
    if game.ends_with("pa") { end.play(Move::Pass).unwrap() } else { end }
}

fn masks(position: Position) -> [u64; 2] {
    [position.turn(), position.turn().opponent()].map(|color| position.discs(color).bits())
}

fn index(played: &str, by: Symmetry) -> u8 {
    played.parse::<Move>().map_or(65, |played| played.transform(by).index() as u8)
}

/// A game, its value, its links and its leaf.
type Row<'a> = (&'a str, i8, &'a [(&'a str, i8)], (&'a str, i8));

fn edax(rows: &[Row]) -> Vec<u8> {
    let mut bytes =
        [&b"XADEKOOB\x04\x05"[..], &[0; 28], &(rows.len() as u32).to_le_bytes()].concat();
    for &(game, value, links, leaf) in rows {
        let (least, by) = position(game).canonical();
        bytes.extend(masks(least).map(u64::to_le_bytes).as_flattened());
        bytes.extend([0; 16]);
        bytes.extend([value, -127, 127].map(|it| i16::from(it).to_le_bytes()).as_flattened());
        bytes.extend([links.len() as u8, 12]);
        for &(played, score) in links.iter().chain([&leaf]) {
            bytes.extend([score as u8, index(played, by)]);
        }
    }
    bytes
}

/// With its own numbering of the squares, and the boards as they were played.
fn egaroucid(rows: &[Row]) -> Vec<u8> {
    let mut bytes = [&b"DICUORAGE\x03"[..], &(rows.len() as u32).to_le_bytes()].concat();
    for &(game, value, _, (leaf, score)) in rows {
        let turned = masks(position(game)).map(|mask| mask.reverse_bits().to_le_bytes());
        let leaf = 63_u8.checked_sub(index(leaf, Symmetry::Identity)).unwrap_or(125);
        bytes.extend(turned.as_flattened());
        bytes.extend([value as u8, 12, 0, 0, 0, 0, score as u8, leaf, 12]);
    }
    bytes
}

const OPENING: &[Row] = &[
    ("f5d6", 1, &[], ("c3", 1)),
    ("", -2, &[("d3", -2), ("c4", -2), ("f5", -2), ("e6", -2)], ("", -127)),
    ("f5", 2, &[("d6", -1)], ("f6", 2)),
];

fn moves(book: &Book, game: &str) -> String {
    let known = book.moves(position(game));
    known.iter().map(|it| format!("{} {} ", it.played(), it.score().discs())).collect()
}

#[test]
fn both_formats_are_read_under_every_symmetry_and_can_be_written_as_ours() {
    for (bytes, format) in
        [(edax(OPENING), BookFormat::Edax), (egaroucid(OPENING), BookFormat::Egaroucid)]
    {
        let book = Book::from_bytes(&bytes).unwrap();
        assert_eq!((book.format(), book.len()), (format, 3));
        assert_eq!(moves(&book, ""), "d3 -2 c4 -2 f5 -2 e6 -2 ");
        assert_eq!([moves(&book, "f5"), moves(&book, "c4")], ["f6 2 d6 -1 ", "c3 2 e3 -1 "]);
        assert_eq!([moves(&book, "e6f4"), moves(&book, "f5f4")], ["c3 1 ", ""]);
        assert_eq!(book.moves(Position::START)[0].depth(), 12);
        assert_eq!(Book::from_bytes(&book.to_bytes()).unwrap(), book);
    }
}

#[test]
fn a_pass_is_followed_whether_it_is_a_link_a_leaf_or_left_out() {
    let (before, after) = (&BLOCKED[..14], &format!("{BLOCKED}pa")[..]);
    let before: Row = (before, 20, &[("c1", 20)], ("", -127));
    let after: Row = (after, 20, &[], ("b4", 20));
    for bytes in [
        edax(&[before, (BLOCKED, -20, &[("pass", -20)], ("", -127)), after]),
        edax(&[before, (BLOCKED, -20, &[], ("pass", -20))]),
        egaroucid(&[before, after]),
    ] {
        let book = Book::from_bytes(&bytes).unwrap();
        assert_eq!([moves(&book, before.0), moves(&book, BLOCKED)], ["c1 20 ", "pass -20 "]);
        assert_eq!(Book::from_bytes(&book.to_bytes()).unwrap(), book);
    }
}

#[test]
fn a_position_whose_best_move_is_not_named_is_searched() {
    let rows: &[Row] = &[("f5", 0, &[], ("", -126)), ("f5f4", 6, &[], ("e3", 6))];
    let mut book = Book::from_bytes(&egaroucid(rows)).unwrap();
    let mut computer = Computer::builder().book(book.clone()).depth(4).build().unwrap();
    let choice = computer.choose_with_progress(&"f5".parse().unwrap(), &Limits::new(), &mut |_| {});
    assert!(choice.unwrap().nodes.is_some());

    let engines = &mut [Engine::new()];
    book.add(&[position("f5f4e3")], engines, 2, &StopSignal::new());
    assert_eq!(book.score(position("f5")), Some(0.into()));
    let needed = book.frontier(position("f5"), 5, 2.0);
    assert_eq!(
        needed.iter().map(|&it| masks(it)).collect::<Vec<_>>(),
        [masks(position("f5").canonical().0)]
    );
    book.add(&needed, engines, 2, &StopSignal::new());
    assert_eq!(book.moves(position("f5")).len(), 2);
}

#[test]
fn a_cut_or_damaged_file_is_refused_with_the_place() {
    let refusal = |bytes: &[u8]| Book::from_bytes(bytes).unwrap_err().to_string();
    for bytes in [edax(OPENING), egaroucid(OPENING)] {
        for length in 9..bytes.len() {
            let error = Book::from_bytes(&bytes[..length]).unwrap_err();
            assert!(matches!(error, BookError::Unreadable { byte, .. } if byte <= length as u64));
        }
    }
    let (whole, second) = (edax(OPENING), 84);
    assert!(refusal(&whole[..second]).ends_with("byte 84: it ends after 1 of its 3 positions"));
    for (place, byte, reason) in [
        (8, 5, "byte 0: it has version 5, and only 4 is read"),
        (second + 3, 0xff, "byte 84: the discs make no position"),
        (second + 33, 1, "byte 84: 510 discs is no score"),
        (second + 41, 0, "byte 84: the position has an illegal move"),
    ] {
        let mut damaged = whole.clone();
        damaged[place] = byte;
        assert_eq!(refusal(&damaged), format!("this Edax book cannot be read at {reason}"));
    }
}
