//! A list gives all its games, and a wrapped game stays whole.

mod support;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection, sample};
use reversi_core::Game;
use reversi_formats::{Doubt, Format, Record, Writer};
use support::{parse, read, summary};

fn transcripts(plies: impl Into<collection::SizeRange>) -> impl Strategy<Value = String> {
    collection::vec(any::<usize>(), plies).prop_map(|choices| {
        let mut game = Game::new();
        for choice in choices {
            let mut moves = game.position().legal_moves();
            if let Some(played) = moves.nth(choice % moves.len().max(1)) {
                game.play(played).unwrap();
            }
        }
        game.transcript()
    })
}

fn wrap(text: &str, width: usize, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.flat_map(|line| [line, line_break]).collect()
}

fn doubts(text: &str) -> Vec<Vec<Doubt>> {
    read(text).into_iter().map(|record| record.unwrap().doubts().to_vec()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_list_gives_all_its_games_and_is_written_as_it_was(
        list in prop_oneof![
            collection::vec(transcripts(2), 2..60),
            collection::vec(transcripts(1..9), 2..60),
        ],
    ) {
        let text = list.join("\n") + "\n";
        prop_assert_eq!(&summary(&text), &list);
        let mut writer = Writer::new(Vec::new(), Format::Transcript);
        read(&text).into_iter().for_each(|record| writer.write(&record.unwrap()).unwrap());
        prop_assert_eq!(writer.into_inner(), text.into_bytes());
    }

    #[test]
    fn games_stay_whole_at_any_width(
        games in collection::vec(transcripts(80), 1..4),
        width in prop_oneof![2..10usize, 2..100usize],
        line_break in sample::select(&["\n", "\r\n", "\n\n"][..]),
        is_spaced: bool,
    ) {
        let spell = |game: &String| if is_spaced { wrap(game, 2, " ") } else { game.clone() };
        // A blank line does not fall within a square.
        let line_break = if is_spaced || width % 2 == 1 { line_break.replace("\n\n", "\n") } else { line_break.to_owned() };
        let text: String = games.iter().map(|game| wrap(&spell(game), width, &line_break)).collect();
        prop_assert_eq!(summary(&text), games, "{}", text);
    }
}

#[test]
fn later_lines_tell_what_an_ambiguous_one_is() {
    // The second line is legal both as a game and after the first.
    assert_eq!(summary("f5f6\ne6d6\nf7"), ["f5f6e6d6f7"]);
    assert_eq!(summary("f5f6\ne6d6\nf5d6c3"), ["f5f6", "e6d6", "f5d6c3"]);
    assert_eq!(summary("f5f6\ne6d6\nf5d6\nc3d3\nf5f4\ne3f6"), ["f5f6e6d6", "f5d6c3d3", "f5f4e3f6"]);
    assert_eq!(doubts("f5f6\ne6d6\nf5d6c3"), [[], [], []]);
}

#[test]
fn where_nothing_tells_the_lines_are_games_and_the_user_is_told() {
    let text = "d3c5d6c7d7c3b5e7\nc4e3f2c6f6f5e6f7";
    assert_eq!(summary(text), text.lines().collect::<Vec<_>>());
    assert_eq!(doubts(text), [vec![], vec![Doubt::NewGame]]);
    assert_eq!(parse(text), text.replace('\n', "").parse::<Record>().unwrap());
    assert_eq!(summary("1. f5 f6\n2. e6 d6"), ["f5f6e6d6"]);
}

#[test]
fn a_line_of_a_list_that_only_continues_the_one_above_is_told() {
    let text = format!("{}c3d3\n", "f5d6\n".repeat(5));
    assert_eq!(doubts(&text).concat(), [Doubt::Continued]);
}
