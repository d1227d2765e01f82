//! Learning from many games: summaries, annotated games and problems; and showing a book.

#![cfg(feature = "ui")]

mod support;

use std::fs;

use reversi_core::Color;
use reversi_formats::{Reader, Record};
use serde_json::Value;
use support::reversi;

/// Ann plays the same X-square twice, on boards that are each other's mirror images.
const CLUB: &str = "black,white,event,date,moves
Ann,Bo,Open,2024-05-06,f5f6e6f4g7
Cy,Ann,Open,2024-05-06,f5d6c3d3c4
Ann,Cy,Open,2024-05-07,c4c3d3c5b2
";
/// Black's g7 wins by 32, and a2 by 16.
const ENDING: &str = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";

fn file(name: &str, content: &str) -> String {
    let path = format!("{}/learning-{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, content).unwrap();
    path
}

fn review(path: &str, flags: &[&str]) -> support::Run {
    reversi(&[&["review", path, "--depth", "4", "--threads", "1"], flags].concat())
}

fn records(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_summary_adds_up_the_player_s_own_moves() {
    let path = file("summary.csv", CLUB);
    let games = review(&path, &["--player", "Ann", "--json"]).json();
    let own =
        [&games[0]["black_loss"], &games[1]["white_loss"], &games[2]["black_loss"]].map(number);
    let [summary] = &review(&path, &["--player", "Ann", "--json", "--summary"]).json()[..] else {
        panic!("expected one object")
    };
    let is_near = |value: &Value, discs: f64| (number(value) - discs).abs() < 0.02;
    assert_eq!((&summary["player"], &summary["moves"]), (&"Ann".into(), &8.into()));
    assert!(is_near(&summary["loss_per_game"], own.iter().sum::<f64>() / 3.0), "{summary}");
    assert!(is_near(&summary["by_color"][0]["loss_per_game"], (own[0] + own[2]) / 2.0));
    assert!(is_near(&summary["by_phase"][0]["loss"], own.iter().sum()));
    assert_eq!(summary["by_phase"][2]["games"], 0);
    assert_eq!(summary["by_opening"][1]["name"], "Tiger");
    let repeated = summary["repeated"][0].as_array().unwrap();
    let where_and_what: Vec<_> =
        repeated.iter().map(|it| format!("{} {}", it["game"], it["move"])).collect();
    assert_eq!(where_and_what, ["1 \"g7\"", "3 \"b2\""]);
    assert_eq!(summary["worst_moves"][0]["number"], 5);

    assert_eq!((&games[2]["event"], &games[2]["date"]), (&"Open".into(), &"2024-05-07".into()));
    let second = &games[0]["moves"][1];
    assert_eq!(second["board"], "f5".parse::<Record>().unwrap().position().to_string());
    assert_eq!((&second["number"], &second["best_line"][0]), (&2.into(), &second["best"]));
}

#[test]
fn a_summary_fits_a_screen_and_keeps_names_as_text_on_the_page() {
    let name = format!("</script>{}", "森".repeat(60));
    let path = file("names.csv", &CLUB.replace("Bo", &name).repeat(8));
    let page = file("summary.html", "");
    let text = review(&path, &["--summary", "--html", &page]).stdout;
    let width = |line: &str| line.chars().count() + line.matches('森').count();
    assert!(text.lines().count() < 24 && text.lines().all(|line| width(line) <= 80), "{text}");
    assert!(
        text.starts_with("24 games\n") && text.contains("16x Move 5: Black played g7"),
        "{text}"
    );
    let page = fs::read_to_string(page).unwrap();
    assert!(page.contains("By opening") && !page.contains("</script>森"));
}

#[test]
fn a_reviewed_game_has_scores_as_comments_and_the_better_line_as_a_variation() {
    let path = file("ending.txt", &format!("{ENDING} a2 % Hasty"));
    for format in ["pgn", "sgf"] {
        let record = records(&review(&path, &["--to", format]).stdout).remove(0);
        let comment = record.main_line().comment(1).unwrap();
        assert!(
            comment.starts_with("Hasty\n") && comment.contains("+16?? g7 was 16 discs better."),
            "{comment}"
        );
        let (_, better) = record.main_line().variations().next().unwrap();
        assert_eq!(better.game().outcome().unwrap().margin(Color::Black), 32);
        assert_eq!(better.comment(better.game().moves().len()), Some("+32"));
    }
}

#[test]
fn mistakes_become_problems_that_can_be_solved_and_played() {
    let problems = review(&file("mistake.txt", &format!("{ENDING} a2")), &["--to", "obf"]).stdout;
    assert!(problems.starts_with(&format!("{ENDING}; G7:+32; A2:+16; % ")), "{problems}");
    let path = file("problems.obf", &problems);
    let solved = reversi(&["solve", &path, "--all-moves"]);
    assert!(solved.stderr.contains("1 answers checked: 0 exact scores differ"), "{solved:?}");
    let played = reversi(&["play", "--openings", &path]);
    assert!(played.stdout.contains("X 20, O 29, black to move\nYour move as Black"), "{played:?}");

    let club = file("mistakes.csv", CLUB);
    let of = |player| records(&review(&club, &["--to", "obf", "--player", player]).stdout).len();
    assert_eq!([of("Ann"), of("Bo")], [2, 0]);
}

#[test]
fn a_book_is_counted_listed_and_copied_through_its_lines() {
    let [book, copy] = ["shown.book", "copy.book"].map(|name| file(name, ""));
    [&book, &copy].into_iter().for_each(|path| fs::remove_file(path).unwrap());
    reversi(&["book", &book, "--summary"]).assert_refused(1, "shown.book");
    reversi(&["book", &book, "--positions", "30", "--depth", "2"]);

    let summary = &reversi(&["book", &book, "--summary", "--json"]).json()[0];
    assert_eq!((&summary["by_depth"]["2"], &summary["by_moves"]["0"]), (&30.into(), &1.into()));
    assert_eq!(records(&reversi(&["book", &book, "--list"]).stdout).len(), 30);

    let lines = file("lines.txt", &reversi(&["book", &book, "--lines"]).stdout);
    reversi(&["book", &copy, "--games", &lines, "--depth", "2"]);
    let positions = |path| -> Vec<_> {
        let rows = reversi(&["book", path, "--list", "--json"]).json();
        rows.iter().map(|row| row["position"].clone()).collect()
    };
    assert_eq!(positions(&copy), positions(&book));

    let tiger = reversi(&["book", "on", "--lines", "--position", "tiger", "--to", "pgn"]).stdout;
    assert!(records(&tiger).iter().all(|it| it.game().transcript().starts_with("f5d6c3d3c4")));
    assert!(tiger.contains(" for black}"));
    reversi(&["book", &book, "--list", "--depth", "4"]).assert_refused(2, "cannot be used with");
}
