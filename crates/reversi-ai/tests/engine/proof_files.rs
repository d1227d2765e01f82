//! Saved solves: sound, torn, damaged and foreign ones.

use std::fs;

use reversi_ai::proof::{Proof, ProofError, ProofFile};
use reversi_ai::{Limits, Score};
use reversi_core::{Position, Symmetry};

use crate::{engine, replay, solved};

/// As the first release with this format wrote it, with every kind of line. Every later one must read it.
const VERSION_1: &str = include_str!("positions/version-1.proof");

pub(crate) fn text_of(proof: &Proof) -> String {
    let mut bytes = Vec::new();
    proof.write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// A line with its checksum, which is worked out here from the definition of CRC-32.
pub(crate) fn sealed(words: &str) -> String {
    let shift = |sum: u32, _| sum >> 1 ^ if sum & 1 == 1 { 0xedb8_8320 } else { 0 };
    let sum = words.bytes().fold(u32::MAX, |sum, byte| (0..8).fold(sum ^ u32::from(byte), shift));
    format!("{words} {:08x}\n", !sum)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<String, ProofError> {
    Proof::read(bytes.as_ref()).map(|proof| text_of(&proof))
}

#[test]
fn version_1_is_read_whole() {
    assert_eq!(read(VERSION_1).unwrap(), VERSION_1);
    let (proof, (position, score)) = (Proof::read(VERSION_1.as_bytes()).unwrap(), solved()[8]);
    assert_eq!((proof.positions(), proof.bounds(position)), (vec![position], score.into()));
    let report = engine().search(position, &Limits::solve().keep_in(&proof));
    let end = replay(position, report.line()).outcome().unwrap();
    assert_eq!((Score::Exact(end.margin(position.turn())), report.nodes()), (score, 0));
}

#[test]
fn what_an_editor_or_a_copy_changes_does_no_harm() {
    let windows = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', " \r\n"));
    for text in [&windows, VERSION_1.trim_end()] {
        assert_eq!(read(text).unwrap(), VERSION_1);
    }
}

/// Its first few lines, and the last.
fn excerpt() -> String {
    let lines: Vec<_> = VERSION_1.split_inclusive('\n').collect();
    lines[..4].concat() + lines[lines.len() - 1]
}

#[test]
fn a_torn_line_is_all_that_is_lost() {
    let text = excerpt();
    for length in text.find('\n').unwrap()..text.len() {
        let whole_lines = &text[..=text[..=length].rfind('\n').unwrap()];
        assert_eq!(read(&text[..length]).unwrap(), whole_lines);
        if text[..length].contains('\n') && !text[length..].starts_with('\n') {
            assert_eq!(read(text[..length].to_owned() + "\0\0\0").unwrap(), whole_lines);
        }
    }
}

#[test]
fn any_changed_byte_is_refused_with_its_line() {
    let text = excerpt();
    for index in text.find('\n').unwrap() + 1..text.len() - 1 {
        for bit in [0, 5, 7] {
            let mut bytes = text.clone().into_bytes();
            bytes[index] ^= 1 << bit;
            let line = text[..index].matches('\n').count() as u64 + 1;
            assert!(matches!(read(bytes), Err(ProofError::Damaged(it)) if it == line), "{index}");
        }
    }
}

#[test]
fn a_sound_checksum_does_not_excuse_nonsense() {
    let start = Position::START;
    let read = |words: String| read(format!("reversi proof 1\n{}", sealed(&words)));
    assert!(read(format!("found {start} +0 +4 f5 100")).is_ok());
    assert!(read(format!("result {start} winner 1 - +1 100 f5")).is_ok());
    for words in [
        "+0 +4 a1 100",
        "+4 +0 f5 100",
        "+1 +1 f5 100",
        "+0 +4 f5 101",
        "+0 +4 f5",
        "+0 +4 f5 100 0",
    ] {
        assert!(
            matches!(read(format!("found {start} {words}")), Err(ProofError::Damaged(2))),
            "{words}"
        );
    }
    for words in [
        "margin 1 - +0 100 f5",
        "winner 0 -",
        "winner 2 - +1 100 f5",
        "winner 1 f5 +1 100 f5",
        "winner 1 - +1 100 -",
    ] {
        assert!(
            matches!(read(format!("result {start} {words}")), Err(ProofError::Damaged(2))),
            "{words}"
        );
    }
}

#[test]
fn a_file_goes_on_after_a_torn_line_and_only_grows() {
    let (folder, (position, _)) = (tempfile::tempdir().unwrap(), solved()[8]);
    let (path, text) = (folder.path().join("a.proof"), excerpt());
    for length in [0, 9, text.len() - 30, text.len() - 1, text.len()] {
        fs::write(&path, &text[..length]).unwrap();
        let file = ProofFile::open(&path, position.transform(Symmetry::MirrorRows)).unwrap();
        let before = text_of(file.proof());
        engine().search(position, &Limits::solve().best_moves(2).keep_in(file.proof()));
        let after = text_of(file.proof());
        drop(file);
        assert!(after.starts_with(&before) && after != before);
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
    }
}

#[test]
fn a_file_that_is_refused_is_left_alone() {
    let (folder, (position, _)) = (tempfile::tempdir().unwrap(), solved()[8]);
    let path = folder.path().join("a.proof");
    let refusal = |text: &str, position| {
        fs::write(&path, text).unwrap();
        let error = ProofFile::open(&path, position).unwrap_err();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        error
    };
    let torn = &VERSION_1[..VERSION_1.len() - 9];
    assert!(
        matches!(refusal(torn, solved()[9].0), ProofError::OtherPosition(it) if it == position)
    );
    assert!(matches!(
        refusal(&torn.replacen("position", "Position", 1), position),
        ProofError::Damaged(2)
    ));
    assert!(matches!(refusal(&torn.replacen('1', "2", 1), position), ProofError::LaterVersion));
    assert!(matches!(refusal(&position.to_string(), position), ProofError::Foreign));

    fs::write(&path, VERSION_1).unwrap();
    let held = ProofFile::reopen(&path).unwrap();
    assert!(matches!(ProofFile::open(&path, position), Err(ProofError::InUse)));
    drop(held);
    assert!(ProofFile::open(&path, position).is_ok());
    assert!(matches!(ProofFile::reopen(folder.path().join("none")), Err(ProofError::Io(_))));
}
