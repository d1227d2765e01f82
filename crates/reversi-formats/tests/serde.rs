//! Records through `serde`, and the two JSON forms of a game.

use std::error::Error;
use std::io;

use reversi_core::Game;
use reversi_formats::{Format, Reader, Record};
use serde_json::{from_str, to_string};

const TIMED: &str = "(;GM[Othello]PB[Ada]PW[Bo]DT[2020.01.02]TI[1:00/5]RE[+4.000]\
    B[D3//1.5]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA];)";

#[test]
fn a_record_is_stored_whole() {
    let problem = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X; A2:+32;";
    let annotated = "(;GM[2]BR[1800]AN[Cy];B[f5]C[Fine](;W[d6])(;W[f6]C[Or so]))";
    for text in [TIMED, problem, annotated, ""] {
        let record: Record = text.parse().unwrap();
        assert_eq!(from_str::<Record>(&to_string(&record).unwrap()).unwrap(), record);
        let bytes = postcard::to_allocvec(&[&record, &record]).unwrap();
        assert_eq!(postcard::from_bytes::<[Record; 2]>(&bytes).unwrap(), [record.clone(), record]);
    }
}

/// The files hold what release 1.1.0 made of this game, twice in a list.
#[test]
fn what_the_first_version_stored_still_opens() {
    let record: Record = TIMED.parse().unwrap();
    let json: Vec<Record> = from_str(include_str!("stored/records-1.json")).unwrap();
    let binary: Vec<Record> =
        postcard::from_bytes(include_bytes!("stored/records-1.postcard")).unwrap();
    assert_eq!([json, binary], [[record.clone(), record.clone()], [record.clone(), record]]);
}

#[test]
fn each_reader_takes_each_form() {
    let record: Record = TIMED.parse().unwrap();
    for text in [
        record.to_text(Format::Json),
        to_string(&record).unwrap(),
        to_string(record.game()).unwrap(),
    ] {
        assert_eq!(from_str::<Game>(&text).unwrap(), *record.game(), "{text}");
        assert_eq!(from_str::<Record>(&text).unwrap().game(), record.game(), "{text}");
        assert_eq!(text.parse::<Record>().unwrap().game(), record.game(), "{text}");
    }
    let converted = record.to_text(Format::Json);
    assert_eq!(from_str::<Record>(&converted).unwrap().to_text(Format::Json), converted);
}

#[test]
fn a_bad_field_is_refused() {
    let stored = to_string(&TIMED.parse::<Record>().unwrap()).unwrap();
    for (good, bad) in [("2020-01-02", "soon"), ("B+4", "four"), ("\"c3\"", "\"h8\"")] {
        assert!(from_str::<Record>(&stored.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_failure_to_read_gives_its_source() {
    let error = Reader::open("no such file").unwrap_err();
    let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::NotFound));
}
