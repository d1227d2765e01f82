//! What is written reads back the same.

mod support;

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection, option, sample};
use reversi_core::{Bitboard, Color, Game, Position};
use reversi_formats::{Date, Format, Record, StatedResult, TimeControl, Variation, Writer};

fn colors() -> impl Strategy<Value = Color> {
    sample::select(&Color::ALL[..])
}

/// Mostly scattered discs, but also boards that are empty, full or all of one colour.
fn starts() -> impl Strategy<Value = Position> {
    let squares = || {
        prop_oneof![4 => any::<u64>(), 1 => Just(0), 1 => Just(u64::MAX)]
            .prop_map(Bitboard::from_bits)
    };
    let set_up = (squares(), squares(), colors()).prop_map(|(occupied, black, turn)| {
        Position::new(occupied & black, occupied & !black, turn).unwrap()
    });
    prop_oneof![Just(Position::START), set_up]
}

/// Very short games are common here, because those are the ones that can run into each other.
fn games() -> impl Strategy<Value = Game> {
    let choices =
        prop_oneof![collection::vec(any::<usize>(), 0..3), collection::vec(any::<usize>(), 0..90)];
    (starts(), choices).prop_map(|(start, choices)| play(start, &choices))
}

fn play(start: Position, choices: &[usize]) -> Game {
    choices.iter().fold(Game::from(start), |mut game, choice| {
        let mut moves = game.position().legal_moves();
        if let Some(played) = moves.nth(choice % moves.len().max(1)) {
            game.play(played).unwrap();
        }
        game
    })
}

/// For each variation: where it branches off, its moves, and a comment with its place.
type Plan = (usize, Vec<usize>, usize, String);

fn plans() -> impl Strategy<Value = Vec<Plan>> {
    let moves = collection::vec(any::<usize>(), 1..6);
    collection::vec((any::<usize>(), moves, 0..6usize, names()), 0..8)
}

/// The first half of the further plans goes into the first variation, and the rest beside it.
fn annotate(line: Variation, plans: &[Plan]) -> Variation {
    let Some(((fork, choices, place, comment), others)) = plans.split_first() else { return line };
    let (inner, beside) = others.split_at(others.len() / 2);
    let line = annotate(line, beside).with_comment(*place, comment);
    let start = line.game().positions().nth(fork % (line.game().moves().len() + 1)).unwrap();
    let variation = annotate(Variation::new(play(start, choices)), inner);
    line.clone().with_variation(variation).unwrap_or(line)
}

fn names() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "Ann",
        " ",
        "]",
        "[",
        "\\",
        "\"",
        "\"]",
        "(;GM[2]",
        ";)",
        "]B[f5]",
        "{",
        "}",
        "%",
        "%5D",
        "\n",
        "\r",
        "\0",
        "é",
        "表",
        "Ｆ５",
        "f5d6",
        "CA[UTF-16]",
        "?",
        ":",
        "\u{feff}",
        "\u{2028}",
        "\n[Event \"x\"]",
        "\n(;GM[2]",
        "\n%",
        "%7D",
        "c4 ",
        " @ ",
        "(",
        "1-0",
        "---------------------------OX------XO--------------------------- X",
    ];
    collection::vec(sample::select(PIECES), 0..6).prop_map(|pieces| pieces.concat())
}

fn results() -> impl Strategy<Value = StatedResult> {
    prop_oneof![
        (0..=32u8, 0..=32u8).prop_map(|(black, white)| StatedResult::Score(black, white)),
        (-6400..6400).prop_map(|hundredths| StatedResult::Margin(f64::from(hundredths) / 100.0)),
        colors().prop_map(StatedResult::WinByResignation),
        colors().prop_map(StatedResult::WinOnTime),
        Just(StatedResult::Draw),
    ]
}

fn records() -> impl Strategy<Value = Record> {
    let date = (1..=9999u16, 1..=12u8, 1..=31u8).prop_map(|(year, month, day)| {
        Date::new(year, month, day).or(Date::from_year(year)).unwrap()
    });
    (games(), [names(), names(), names()], option::of((date, results()))).prop_map(
        |(game, [black, white, event], details)| {
            let record = Record::new(game)
                .with_player(Color::Black, &black)
                .with_player(Color::White, &white);
            let record = record.with_event(&event).with_site(&black);
            match details {
                Some((date, result)) => record.with_date(date).with_stated_result(result),
                None => record,
            }
        },
    )
}

fn written_and_read(records: &[Record], format: Format) -> Vec<Record> {
    let mut writer = Writer::new(Vec::new(), format);
    records.iter().for_each(|record| writer.write(record).unwrap());
    let text = String::from_utf8(writer.into_inner()).unwrap();
    let read: Result<Vec<_>, _> = support::read(&text).into_iter().collect();
    let read = read.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(read.len(), records.len(), "{text}");
    read
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rich_formats_keep_games_names_dates_and_winners(records in collection::vec(records(), 1..4)) {
        for format in [Format::Ggf, Format::Sgf, Format::Pgn, Format::Json] {
            for (read, record) in written_and_read(&records, format).iter().zip(&records) {
                prop_assert_eq!(read.game(), record.game(), "{}", format);
                prop_assert_eq!((read.event(), read.date()), (record.event(), record.date()), "{}", format);
                prop_assert_eq!(read.site(), record.site(), "{}", format);
                for color in Color::ALL {
                    prop_assert_eq!(read.player(color), record.player(color), "{}", format);
                }
                if let Some(result) = record.stated_result() {
                    let winner = read.stated_result().map(StatedResult::winner);
                    prop_assert_eq!(winner, Some(result.winner()), "{}", format);
                }
            }
        }
    }

    #[test]
    fn trees_keep_comments_and_variations(lines in collection::vec((games(), plans()), 1..3)) {
        let annotated = |(game, plans): (Game, Vec<Plan>)| annotate(Variation::new(game), &plans);
        let records: Vec<Record> = lines.into_iter().map(|it| annotated(it).into()).collect();
        for format in [Format::Sgf, Format::Pgn, Format::Json] {
            for (read, record) in written_and_read(&records, format).iter().zip(&records) {
                prop_assert_eq!(read.main_line(), record.main_line(), "{}", record.to_text(format));
            }
        }
        for (read, record) in written_and_read(&records, Format::Obf).iter().zip(&records) {
            prop_assert_eq!(read.game(), &Game::from(record.position()));
        }
    }

    #[test]
    fn transcripts_and_boards_stay_apart(games in collection::vec(games(), 1..12)) {
        let records: Vec<Record> = games.into_iter().map(Record::new).collect();
        for (read, record) in written_and_read(&records, Format::Transcript).iter().zip(&records) {
            prop_assert_eq!(read.game().to_string(), record.game().to_string());
        }
        for (read, record) in written_and_read(&records, Format::Board).iter().zip(&records) {
            prop_assert_eq!(read.game(), &Game::from(record.position()));
        }
    }

    #[test]
    fn ggf_keeps_clocks_and_move_times(
        game in games(),
        milliseconds in collection::vec(0..10_000_000u64, 94),
    ) {
        let spans: Vec<Duration> = milliseconds.into_iter().map(Duration::from_millis).collect();
        let whole = |index: usize| Duration::from_secs(spans[index].as_secs());
        let record = Record::new(game)
            .with_time_control(Color::Black, TimeControl::new(whole(0)).with_increment(whole(1)))
            .with_time_control(Color::White, TimeControl::new(whole(2)).with_extra_time(whole(3)))
            .with_move_times(spans[4..].iter().map(|span| Some(*span).filter(|span| span.as_secs() % 4 > 0)));
        let read = support::parse(&record.to_text(Format::Ggf));
        for color in Color::ALL {
            prop_assert_eq!(read.time_control(color), record.time_control(color));
        }
        for index in 0..90 {
            prop_assert_eq!(read.move_time(index), record.move_time(index));
        }
    }
}

#[test]
fn each_format_is_spelled_as_other_programs_expect() {
    let record = Record::new("f5d6c3".parse().unwrap())
        .with_player(Color::Black, "A]\"\\")
        .with_date(Date::new(2024, 2, 29).unwrap())
        .with_stated_result(StatedResult::WinOnTime(Color::Black));
    let start = support::START;
    let expected = [
        "f5d6c3".to_owned(),
        "------------------X--------XX------OXX-----O-------------------- O".to_owned(),
        format!(
            r#"(;GM[Othello]DT[2024-02-29]PB[A%5D"%5C]RE[+64:t]TY[8]BO[8 {} *]B[F5]W[D6]B[C3];)"#,
            start.replace('X', "*")
        ),
        r#"(;GM[2]FF[4]CA[UTF-8]SZ[8]DT[2024-02-29]PB[A\]"\\]RE[B+Time]
;B[f5];W[d6];B[c3])"#
            .to_owned(),
        r#"[Event "?"]
[Site "?"]
[Date "2024.02.29"]
[Black "A]\"\\"]
[White "?"]
[Result "1-0"]
[Time "??:??:??"]
[BlackElo "0"]
[WhiteElo "0"]
[Termination "time forfeit"]

1. f5 d6 2. c3 1-0"#
            .to_owned(),
        format!(
            r#"{{"start":"{start} X","transcript":"f5d6c3","ends_with_pass":false,"black_discs":5,"white_discs":2,"finished":false,"black":"A]\"\\","white":null,"event":null,"date":"2024-02-29","stated_result":"B+Time"}}"#
        ),
        "------------------X--------XX------OXX-----O-------------------- O;".to_owned(),
    ];
    let written: Vec<String> = Format::ALL.iter().map(|&format| record.to_text(format)).collect();
    assert_eq!(written, expected);
}

#[test]
fn a_finished_game_is_written_with_its_official_result() {
    let wipe_out = support::open("wipe-out.txt").remove(0);
    for (format, result) in
        [(Format::Ggf, "RE[-64]"), (Format::Sgf, "RE[W+64]"), (Format::Pgn, "[Result \"0-64\"]")]
    {
        assert!(wipe_out.to_text(format).contains(result), "{format}");
    }
}

#[test]
fn ggf_clocks_are_rounded_up_to_whole_seconds() {
    let seconds = Duration::from_secs_f64;
    let clock = TimeControl::new(seconds(59.1)).with_increment(seconds(0.5));
    let text = Record::default().with_time_control(Color::Black, clock).to_text(Format::Ggf);
    assert!(text.contains("TB[01:00/00:01]"), "{text}");
}

#[test]
fn an_extension_calls_for_a_format_that_keeps_the_moves() {
    for (path, format) in [
        ("a.GGF", Format::Ggf),
        ("a.pgn.sgf", Format::Sgf),
        ("a.pgn", Format::Pgn),
        ("a.json", Format::Json),
        ("a.jsonl", Format::Json),
        ("a.board", Format::Transcript),
        ("pgn", Format::Transcript),
    ] {
        assert_eq!(Format::for_path(path), format, "{path}");
    }
}
