//! Checks against public collections, which are not part of this repository.
//!
//! `REVERSI_DATA` names a folder with the subfolders `wthor`, `ggf`, `ffo` and `xot`:
//! `REVERSI_DATA=... cargo test -p reversi-formats --test public_data -- --ignored`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use reversi_core::Color;
use reversi_formats::{ErrorKind, Format, ReadError, Reader, Record, Writer};

/// Everything in the files of a subfolder that have this extension.
fn read_all(folder: &str, extension: &str) -> impl Iterator<Item = Result<Record, ReadError>> {
    let data = env::var_os("REVERSI_DATA").expect("REVERSI_DATA names the folder of public data");
    let mut paths: Vec<PathBuf> = fs::read_dir(Path::new(&data).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)))
        .collect();
    paths.sort();
    paths.into_iter().flat_map(|path| Reader::open(path).unwrap())
}

#[test]
#[ignore = "needs REVERSI_DATA"]
fn every_wthor_game_replays_and_each_finished_one_matches_its_score() {
    let (mut games, mut unfinished) = (0, 0);
    for record in read_all("wthor", "wtb").map(Result::unwrap) {
        games += 1;
        match record.position().outcome() {
            Some(outcome) => assert_eq!(record.stated_result(), Some(outcome.into()), "{record:?}"),
            None => unfinished += 1,
        }
        assert!(record.perfect_play().is_some() && record.date().is_some(), "{record:?}");
    }
    assert_eq!((games, unfinished), (131_737, 413));
}

#[test]
#[ignore = "needs REVERSI_DATA"]
fn wthor_games_survive_every_format() {
    let records: Vec<Record> = read_all("wthor", "wtb").step_by(50).map(Result::unwrap).collect();
    assert!(records.iter().any(|record| record.event().is_some_and(|event| !event.is_ascii())));
    for &format in Format::ALL {
        let mut writer = Writer::new(Vec::new(), format);
        records.iter().for_each(|record| writer.write(record).unwrap());
        let text = writer.into_inner();
        let read: Vec<Record> = Reader::new(text.as_slice()).map(Result::unwrap).collect();
        assert_eq!(read.len(), records.len(), "{format}");
        for (read, record) in read.iter().zip(&records) {
            assert_eq!(read.to_text(format), record.to_text(format));
        }
    }
}

#[test]
#[ignore = "needs REVERSI_DATA"]
fn the_ggf_files_read_but_for_one_small_board() {
    let (games, errors): (Vec<_>, Vec<_>) = read_all("ggf", "ggf").partition(Result::is_ok);
    let errors: Vec<_> = errors.into_iter().map(|error| error.unwrap_err().kind()).collect();
    assert_eq!((games.len(), errors), (14, vec![ErrorKind::Unsupported]));
    for record in games.into_iter().map(Result::unwrap) {
        assert!(record.player(Color::Black).is_some() && record.date().is_some(), "{record:?}");
    }
}

#[test]
#[ignore = "needs REVERSI_DATA"]
fn the_problem_files_and_the_opening_list_read() {
    let problems: Vec<Record> = read_all("ffo", "obf").map(Result::unwrap).collect();
    assert_eq!(problems.len(), 79);
    assert!(problems.iter().all(|problem| !problem.move_scores().is_empty()));

    let lengths: Vec<usize> =
        read_all("xot", "txt").map(|opening| opening.unwrap().game().moves().len()).collect();
    assert_eq!(lengths, [8; 3623]);
}
