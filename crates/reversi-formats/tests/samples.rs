//! One small file for each form found in the wild, as it is and as people save it.

mod support;

use std::fs;
use std::time::Duration;

use reversi_core::{Color, Move, Position};
use reversi_formats::{Date, ErrorKind, Reader, StatedResult, TimeControl};
use support::{open, read, sample, summary};

/// The rows of `expected.tsv`: file, games, and the first game's start, transcript and discs.
fn expectations() -> Vec<[String; 5]> {
    let table = fs::read_to_string(sample("expected.tsv")).unwrap();
    let row =
        |line: &str| std::array::from_fn(|index| line.split('\t').nth(index).unwrap().to_owned());
    table.lines().skip(1).map(row).collect()
}

#[test]
fn good_samples_hold_the_expected_games() {
    let rows: Vec<_> = expectations().into_iter().filter(|row| row[3] != "error").collect();
    assert_eq!(rows.len(), 20);
    for [file, games, start, transcript, discs] in rows {
        let records = open(&file);
        assert_eq!(records.len().to_string(), games, "{file}");
        let game = records[0].game();
        let start = if start == "standard" { Position::START } else { start.parse().unwrap() };
        assert_eq!((game.start(), game.transcript()), (start, transcript), "{file}");
        let [black, white] = Color::ALL.map(|color| game.position().discs(color).len());
        assert_eq!(format!("{black}-{white}"), discs, "{file}");
    }
}

#[test]
fn bad_samples_name_the_place_and_the_cause() {
    let cases = [
        (
            "bad-illegal-move.txt",
            ErrorKind::IllegalMove,
            "line 1, game 1: illegal move 17 (a1): a1 flips no discs",
        ),
        (
            "bad-short-board.obf",
            ErrorKind::Malformed,
            "line 1, game 1: the board has 62 squares, not 64",
        ),
        (
            "bad-truncated.wtb",
            ErrorKind::Malformed,
            "the header promises 3 games (220 bytes) but the file ends at byte 56",
        ),
        (
            "bad-go-game.sgf",
            ErrorKind::Unsupported,
            "line 1, game 1: GM[1] is a Go game, not Reversi",
        ),
    ];
    assert_eq!(expectations().iter().filter(|row| row[3] == "error").count(), cases.len());
    for (file, kind, message) in cases {
        let errors: Vec<_> = Reader::open(sample(file)).unwrap().map(Result::unwrap_err).collect();
        assert_eq!(errors.len(), 1, "{file}");
        assert_eq!(errors[0].to_string(), format!("{}: {message}", sample(file).display()));
        assert_eq!(errors[0].kind(), kind);
    }
}

#[test]
fn text_samples_read_the_same_however_they_are_saved() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for [file, ..] in
        expectations().into_iter().filter(|row| row[3] != "error" && !row[0].ends_with("wtb"))
    {
        let bytes = fs::read(sample(&file)).unwrap();
        let text = String::from_utf8(bytes.clone())
            .unwrap_or_else(|_| encoding_rs::SHIFT_JIS.decode(&bytes).0.into_owned())
            .replace(['\r', '\u{feff}'], "");
        let titled = format!("Games of the club, März 2024\n====\n\n{text}");
        let mut variants = vec![
            ("BOM", format!("\u{feff}{text}").into_bytes()),
            ("CRLF", text.replace('\n', "\r\n").into_bytes()),
            ("CR", text.replace('\n', "\r").into_bytes()),
            ("no final line break", text.trim_end().into()),
            ("blank lines", format!("\n\n{}", text.replace('\n', "\n\n")).into_bytes()),
            ("padding", format!("  {}", text.replace('\n', " \t\n  ")).into_bytes()),
            ("title", titled.clone().into_bytes()),
            ("UTF-16LE", utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
            ("UTF-16BE", utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
            ("UTF-16 without BOM", utf16(&titled, u16::to_le_bytes)),
            ("Shift-JIS", encoding_rs::SHIFT_JIS.encode(&format!("棋譜\n{text}")).0.into()),
        ];
        if text.is_ascii() {
            variants.push(("Latin-1", encoding_rs::WINDOWS_1252.encode(&titled).0.into()));
        }
        // Case has a meaning in JSON's keys and in a FEN.
        if !file.ends_with("json") && !file.starts_with("fen") {
            variants.push(("upper case", text.to_uppercase().into_bytes()));
            variants.push(("lower case", text.to_lowercase().into_bytes()));
        }
        if file.ends_with("txt") || file.ends_with("obf") {
            let widen = |c: char| {
                if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }
            };
            variants.push(("full width", text.chars().map(widen).collect::<String>().into_bytes()));
        }
        for (name, variant) in variants {
            assert_eq!(summary(variant), summary(&bytes), "{file}, {name}");
        }
    }
}

#[test]
fn files_of_different_formats_can_be_joined() {
    let files = [
        "online-crlf.pgn",
        "komi-resigned.ggf",
        "title-bom.txt",
        "app-export.json",
        "shift-jis.sgf",
        "diagram.txt",
        "problems.obf",
    ];
    let contents = files.map(|file| fs::read(sample(file)).unwrap());
    let separately: Vec<String> = contents.iter().flat_map(summary).collect();
    assert_eq!(summary(contents.join(&b'\n')), separately);
}

#[test]
fn stated_results_are_kept_apart_from_replayed_ones() {
    for (file, result) in [
        ("plain.txt", None),
        ("numbered-empties.txt", Some(StatedResult::Score(17, 47))),
        ("komi-resigned.ggf", Some(StatedResult::WinByResignation(Color::White))),
        ("ends-with-pass.ggf", None),
        ("letter-pairs.sgf", Some(StatedResult::Margin(-46.0))),
        ("online-crlf.pgn", Some(StatedResult::Score(25, 39))),
        ("fen-start.pgn", Some(StatedResult::Win(Color::Black))),
        ("app-export.json", Some(StatedResult::WinByResignation(Color::White))),
        ("dataset.csv", Some(StatedResult::Win(Color::White))),
        ("games.wtb", Some(StatedResult::Score(29, 35))),
    ] {
        assert_eq!(open(file)[0].stated_result(), result, "{file}");
    }
}

#[test]
fn dates_are_read_as_far_as_they_are_known() {
    for (file, date) in [
        ("komi-resigned.ggf", Date::new(2001, 9, 9)),
        ("ends-with-pass.ggf", Date::new(2020, 1, 2)),
        ("online-crlf.pgn", Date::new(2020, 1, 2)),
        ("app-export.json", Date::new(2020, 1, 2)),
        ("fen-start.pgn", Date::from_year(2020)),
        ("games.wtb", Date::from_year(2020)),
    ] {
        assert_eq!(open(file)[0].date(), date, "{file}");
    }
}

#[test]
fn shift_jis_names_may_end_in_the_byte_of_a_backslash() {
    let record = &open("shift-jis.sgf")[1];
    assert_eq!(Color::ALL.map(|color| record.player(color)), [Some("黒代表"), Some("白代表")]);
    assert_eq!(record.line(), Some(2));
}

#[test]
fn ggf_keeps_a_final_pass_and_the_times() {
    let record = &open("ends-with-pass.ggf")[0];
    let moves = record.game().moves();
    assert_eq!((moves.last(), record.position().turn()), (Some(&Move::Pass), Color::Black));
    assert_eq!(record.move_time(moves.len() - 1), Some(Duration::from_millis(750)));
    assert_eq!(record.time_used(Color::White), Duration::from_millis(28 * 1300 + 750));

    let clock =
        TimeControl::new(Duration::from_secs(300)).with_extra_time(Duration::from_secs(120));
    assert_eq!(open("komi-resigned.ggf")[0].time_control(Color::White), Some(clock));
}

#[test]
fn obf_gives_scores_and_lines() {
    let records = open("problems.obf");
    let shapes: Vec<_> =
        records.iter().map(|record| (record.line(), record.move_scores().len())).collect();
    assert_eq!(shapes, [(Some(2), 7), (Some(5), 8), (Some(6), 0)]);
    let best = records[0].move_scores()[0];
    assert_eq!((best.played(), best.score()), ("e8".parse().unwrap(), 22));
}

#[test]
fn wthor_takes_names_from_the_files_beside_it() {
    let record = &open("games.wtb")[0];
    assert_eq!(
        (record.player(Color::White), record.event()),
        (Some("White"), Some("Tournoi d'été"))
    );
    let perfect = record.perfect_play().unwrap();
    assert_eq!((perfect.empties(), perfect.margin(Color::White)), (9, 26));

    let nameless = read(fs::read(sample("games.wtb")).unwrap()).remove(0).unwrap();
    assert_eq!((nameless.game(), nameless.player(Color::White)), (record.game(), None));

    let [games, players, events] =
        ["games.wtb", "games.jou", "games.trn"].map(|name| fs::read(sample(name)).unwrap());
    let named = Reader::new(&games[..]).with_wthor_names(&players, &events).next();
    assert_eq!(&named.unwrap().unwrap(), record);
}

#[test]
fn wthor_faults_spare_the_other_games() {
    let mut bytes = fs::read(sample("games.wtb")).unwrap();
    let mut expected = summary(&bytes);
    bytes[16 + 68 + 8 + 2] = 0;
    bytes.push(56);
    expected[1] = r#"game 2: move 3 is "0", not a square from a1 to h8"#.to_owned();
    expected.push("the header promises 3 games but the file goes on after them".to_owned());
    assert_eq!(summary(&bytes), expected);

    bytes[12] = 10;
    assert_eq!(summary(&bytes), [r#"the board size is "10"; only 8x8 is supported"#]);
    assert_eq!(
        summary(fs::read(sample("games.jou")).unwrap()),
        ["this WTHOR file holds names, not games; open a .wtb file"]
    );
}
