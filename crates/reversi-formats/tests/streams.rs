//! Input that arrives bit by bit, never ends, or fails.

mod support;

use std::fs::{self, File};
use std::io::{self, Read, Write};

use reversi_formats::{ErrorKind, ReadError, Reader, Record, Writer};
use support::{START, sample, summarize, summary};

/// Gives the same text again and again.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

fn endless(start: &'static str, repeated: &'static str) -> impl Read {
    start.as_bytes().chain(Endless(repeated.bytes().cycle()))
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk has failed"))
    }
}

struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn a_complete_line_is_yielded_without_reading_on() {
    for line in [
        format!("{START} X\n"),
        format!("{START} X\r"),
        format!("{START} X\r\n\r\n% next\r\n"),
        format!("{START} X; F5:+0;\n"),
        format!("{START} X f5d6\n"),
        format!("{START} Z\n"),
        "f5f4c3f6g4b2e6h4e3d6f3f2e2e1\n".to_owned(),
        "(;GM[2];B[fe])\n".to_owned(),
    ] {
        let mut rest = b"unread".as_slice();
        let found = Reader::new(line.as_bytes().chain(&mut rest)).next().unwrap();
        assert_eq!((summarize(&found), rest), (summary(&line).remove(0), b"unread".as_slice()));
    }
}

#[test]
fn moves_that_arrive_after_their_board_was_yielded_are_refused() {
    let board = format!("{START} O\n");
    let found: Vec<_> = Reader::new(board.as_bytes().chain(b"e3\n".as_slice())).collect();
    let message =
        "line 2, game 2: these moves continue the position above; put them on the same line";
    assert_eq!(found.iter().map(summarize).collect::<Vec<_>>(), [board.trim(), message]);
}

#[test]
fn the_size_of_the_pieces_makes_no_difference() {
    let utf16 = "\u{feff}😀\r\nｆ５\r\nd6".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = ["online-crlf.pgn", "shift-jis.sgf", "title-bom.txt", "problems.obf", "games.wtb"];
    for bytes in files.map(|file| fs::read(sample(file)).unwrap()).into_iter().chain([utf16]) {
        let in_pieces: Vec<Record> = Reader::new(ByteByByte(&bytes)).map(Result::unwrap).collect();
        assert_eq!(
            in_pieces,
            Reader::new(bytes.as_slice()).map(Result::unwrap).collect::<Vec<_>>()
        );
    }
}

#[test]
fn endless_collections_stream() {
    for game in ["f5d6c3\n", "(;GM[2];B[fe];W[df];B[cc])\n", "[Event \"?\"]\n1. f5 d6 2. c3\n"] {
        let record = Reader::new(endless("", game)).nth(2000).unwrap().unwrap();
        assert_eq!(record.game().transcript(), "f5d6c3");
    }
}

#[test]
fn a_file_that_grows_by_its_own_games_still_ends() {
    let path = format!("{}/growing.sgf", env!("CARGO_TARGET_TMPDIR"));
    let game = "(;GM[2];B[f5])\n";
    fs::write(&path, game.repeat(3)).unwrap();
    let mut end = File::options().append(true).open(&path).unwrap();
    let copied = Reader::open(&path).unwrap().inspect(|_| end.write_all(game.as_bytes()).unwrap());
    assert_eq!(copied.take(100).count(), 3);
}

#[test]
fn passing_a_limit_ends_the_reading() {
    for (start, repeated, kind, message) in [
        ("", "f5", ErrorKind::Limit, "line 1: the line is longer than 16 MiB"),
        ("(;GM[2]", "(;\n", ErrorKind::Limit, "line 1000: brackets are nested more than 1000 deep"),
        ("{\"a\":", "[\n", ErrorKind::Limit, "line 1000: brackets are nested more than 1000 deep"),
        ("(;GM[2]C[", "and so on\n", ErrorKind::Limit, "the game is longer than 1 MiB"),
        ("{\"a\":[", "1234567,\n", ErrorKind::Limit, "the game is longer than 1 MiB"),
        ("PK", "\0\n", ErrorKind::Unrecognized, "line 1: found a NUL byte, so this is not text"),
    ] {
        let errors: Vec<_> =
            Reader::new(endless(start, repeated)).map(Result::unwrap_err).collect();
        assert_eq!(errors.iter().map(ReadError::kind).collect::<Vec<_>>(), [kind]);
        assert!(errors[0].to_string().ends_with(message), "{}", errors[0]);
    }
}

#[test]
fn a_failing_source_is_reported_once_after_the_games_before_it() {
    let found: Vec<_> = Reader::new(b"(;GM[2];B[fe])\n(;GM[2];B[\n".chain(Broken)).collect();
    assert_eq!(found.iter().map(summarize).collect::<Vec<_>>(), ["f5", "the disk has failed"]);

    let error = Reader::open(sample("absent.ggf")).unwrap_err();
    assert_eq!((error.kind(), error.path()), (ErrorKind::Io, Some(&*sample("absent.ggf"))));
}

#[test]
fn input_without_content_yields_nothing() {
    for text in ["", "\u{feff}", "\n \n", "% no problems today\n"] {
        assert_eq!(summary(text), [""; 0], "{text:?}");
    }
}

const _: () = {
    const fn can_cross_threads<T: Send + Sync>() {}
    can_cross_threads::<(Reader<File>, Writer<File>, Record, ReadError)>();
};
