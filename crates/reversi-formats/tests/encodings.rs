//! Text that is not UTF-8.

mod support;

use std::io::Read;

use reversi_core::Color;
use reversi_formats::{Encoding, Reader};
use support::{foreign, summarize};

fn encoding(name: &str) -> Encoding {
    name.parse().unwrap()
}

fn names(reader: &mut Reader<impl Read>) -> Vec<String> {
    let records: Vec<_> = reader.map(Result::unwrap).collect();
    let names = records.iter().flat_map(|record| Color::ALL.map(|color| record.player(color)));
    names.flatten().map(str::to_owned).collect()
}

#[test]
fn one_guess_serves_the_whole_file_and_can_be_told() {
    let mut western = Reader::open(foreign("windows-1252.pgn")).unwrap();
    assert_eq!(names(&mut western), ["Tomáš Šmíd", "Müller", "Žák", "D’Élia"]);

    let mut japanese = Reader::open(foreign("shift-jis.pgn")).unwrap();
    assert_eq!(names(&mut japanese), ["森", "廣澤"]);
    assert_eq!(japanese.guessed_encoding(), Some(encoding("shift_jis")));
}

#[test]
fn nothing_is_guessed_of_utf_8_or_where_the_encoding_is_named() {
    let cases: [(&[u8], Option<&str>, &str); 6] = [
        ("(;GM[2]CA[Shift_JIS]PB[René])".as_bytes(), None, "René"),
        (b"(;GM[2]CA[KOI8-R]\nPB[\xf1\xce])", None, "Ян"),
        (b"(;GM[2]CA[KOI8-R]PB[\xdf\xed])", Some("windows-1251"), "Ян"),
        (b"(;GM[2]PB[\x95\x5c])", Some("sjis"), "表"),
        // These bytes are valid UTF-8 too.
        (b"(;GM[2]PB[\xc2\xa0\xd0\xa1])", Some("gbk"), "聽小"),
        ("\u{feff}(;GM[2]PB[René])".as_bytes(), Some("sjis"), "René"),
    ];
    for (file, named, name) in cases {
        let mut reader =
            named.map(encoding).into_iter().fold(Reader::new(file), Reader::with_encoding);
        assert_eq!((names(&mut reader), reader.guessed_encoding()), (vec![name.to_owned()], None));
    }
}

#[test]
fn games_added_in_utf_8_to_an_older_file_keep_their_names() {
    let file = [b"(;GM[2]PB[Ren\xe9 M\xfcller])\n", "(;GM[2]PB[森])\n".as_bytes()].concat();
    assert_eq!(names(&mut Reader::new(file.as_slice())), ["René Müller", "森"]);
}

#[test]
fn text_that_does_not_fit_its_encoding_is_refused() {
    let mut reader = Reader::new(&b"\n(;GM[2]PB[Ren\xe9])"[..]).with_encoding(encoding("utf-8"));
    let message = "line 2: this is not UTF-8 text; name its encoding, as with --encoding";
    assert_eq!(summarize(&reader.next().unwrap()), message);
    assert!("klingon".parse::<Encoding>().is_err());
}
