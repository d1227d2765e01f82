//! Any bytes may be read, and the games found in them survive every format.
//!
//! The samples make a good start:
//! `cargo +nightly fuzz run readers fuzz/corpus/readers crates/reversi-formats/tests/samples`.

#![no_main]

use libfuzzer_sys::fuzz_target;
use reversi_core::{Color, Game};
use reversi_formats::{Format, Reader, Record, Variation, Writer};

fuzz_target!(|bytes: &[u8]| {
    let mut records = Vec::new();
    for found in Reader::new(bytes) {
        match found {
            Ok(record) => records.push(record),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    for &format in Format::ALL {
        check_round_trip(&records, format);
    }
    if let Ok(Ok(record)) = str::from_utf8(bytes).map(str::parse::<Record>) {
        check_same(&record.to_text(Format::Ggf).parse().unwrap(), &record, Format::Ggf);
    }
});

fn check_round_trip(records: &[Record], format: Format) {
    let mut writer = Writer::new(Vec::new(), format);
    // Only a game that would pass the limit on length is refused.
    let records: Vec<_> = records.iter().filter(|record| writer.write(record).is_ok()).collect();
    let text = writer.into_inner();
    let read_back: Vec<Record> = Reader::new(text.as_slice()).map(Result::unwrap).collect();
    assert_eq!(read_back.len(), records.len(), "{format}");
    for (read, record) in read_back.iter().zip(records) {
        check_same(read, record, format);
    }
}

fn check_same(read: &Record, record: &Record, format: Format) {
    match format {
        Format::Board | Format::Obf => assert_eq!(read.game(), &Game::from(record.position())),
        Format::Transcript => assert_eq!(read.game().to_string(), record.game().to_string()),
        _ => {
            assert_eq!(read.game(), record.game(), "{format}");
            assert_eq!((read.event(), read.date()), (record.event(), record.date()), "{format}");
            assert_eq!(read.site(), record.site(), "{format}");
            if format != Format::Ggf {
                check_same_tree(read.main_line(), record.main_line(), format);
            }
            for color in Color::ALL {
                assert_eq!(read.rating(color), record.rating(color), "{format}");
                assert_eq!(read.player(color), record.player(color), "{format}");
            }
            if let (Some(read), Some(stated)) = (read.stated_result(), record.stated_result()) {
                assert_eq!(read.winner(), stated.winner(), "{format}");
            }
        }
    }
}

fn check_same_tree(read: &Variation, line: &Variation, format: Format) {
    assert_eq!(read.game(), line.game(), "{format}");
    assert!(read.comments().eq(line.comments()), "{format}");
    assert_eq!(read.variations().count(), line.variations().count(), "{format}");
    for ((_, read), (_, line)) in read.variations().zip(line.variations()) {
        check_same_tree(read, line, format);
    }
}
