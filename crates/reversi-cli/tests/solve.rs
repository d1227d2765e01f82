//! `reversi solve`.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use reversi_core::{Game, Position};
use serde_json::{Value, json};
use support::{BINARY, Run, reversi};

/// It is worth +32.
const ENDING: &str = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";
const GAME: &str = "f5d6c5b4c3d3c6d2b5f6d1e3g7b7c7g5a7h8f4e1h6a5b6c1c2b3e7f7a4h5a3d7h4a8f8d8e8f2g1a2\
                    b8h7b1f3g6c8g2a6g4h3e2h1c4g3h2e6b2f1a1g8";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(BINARY);
    command.args(["solve", "-"]).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn solve(input: &str, arguments: &[&str]) -> Run {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

fn solve_one(position: &str, arguments: &[&str]) -> Value {
    reversi(&[&["solve", "--json", "--position", position], arguments].concat()).json().remove(0)
}

#[test]
fn the_line_replays_to_the_score() {
    let result = solve_one(ENDING, &["--all-moves"]);
    assert_eq!((&result["score"], &result["exact"]), (&json!(32), &json!(true)));
    let start: Position = ENDING.parse().unwrap();
    assert_eq!(result["moves"].as_array().unwrap().len(), start.legal_moves().len());
    let line = result["line"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let end = line.fold(start, |position, name| position.play(name.parse().unwrap()).unwrap());
    assert_eq!(end.outcome().unwrap().margin(start.turn()), 32);
}

#[test]
fn winner_only_finished_games_and_limits() {
    assert_eq!(solve_one(ENDING, &["--wld"])["score"], 1);
    let over = solve_one("f5f4c3f6g4b2e6h4e3d6f3f2e2e1", &[]);
    assert_eq!(
        (&over["move"], &over["score"], &over["line"]),
        (&Value::Null, &json!(-64), &json!([]))
    );
    for limit in [["--depth", "3"], ["--nodes", "500"], ["--move-time", "0.005"]] {
        assert_eq!(solve_one("f5d6", &limit)["exact"], false);
    }
    assert!(reversi(&["solve", "--position", "f5", "--depth", "2"]).stdout.contains("estimate"));
}

#[test]
fn words_say_what_a_number_would_not() {
    // Black's only move, h8, flips g8 and leaves 32 discs each.
    let drawn = format!("{}{}XO- X", "O".repeat(32), "X".repeat(29));
    let text = |more: &[&str]| reversi(&[&["solve", "--position", &drawn], more].concat()).stdout;
    assert!(text(&[]).contains(" +0 exact"), "{}", text(&[]));
    assert!(text(&["--wld"]).contains(" draw exact"), "{}", text(&["--wld"]));
    assert_eq!(solve_one(&drawn, &["--wld"])["score"], 0);

    let estimate = reversi(&["solve", "--position", "f5", "--depth", "8"]).stdout;
    assert!(estimate.contains("% sure to be worse"), "{estimate}");
}

#[test]
fn many_threads_keep_the_order_and_the_scores() {
    let game: Game = GAME.parse().unwrap();
    let endings = game
        .history()
        .map(|(position, _)| position)
        .filter(|position| position.empty_squares().len() <= 21);
    let endings: Vec<_> = endings.map(|position| position.to_string()).collect();
    let input = endings.join("\n");
    let [one, many] = ["1", "5"].map(|threads| {
        let results = solve(&input, &["--json", "--threads", threads]).json();
        results
            .iter()
            .map(|result| (result["position"].clone(), result["score"].clone()))
            .collect::<Vec<_>>()
    });
    assert_eq!(one, many);
    assert!(many.iter().map(|(position, _)| position.as_str().unwrap()).eq(&endings));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    let run = solve(&format!("{ENDING}\n{}\n{ENDING}\n", &ENDING[3..]), &["--json"]);
    assert_eq!((run.status, run.stdout.lines().count()), (Some(1), 2));
    assert!(run.stderr.contains("line 2"), "{}", run.stderr);
    solve("", &[]).assert_refused(1, "found no game or position");
}

#[test]
fn a_row_tells_its_place_in_the_input_and_its_confidence() {
    let input = format!("% endings\n{ENDING}\n{}\n{}\n", &ENDING[3..], Position::START);
    let run = Run { status: Some(0), ..solve(&input, &["--json", "--depth", "2"]) };
    let places = run.json().iter().map(|row| json!([row["number"], row["input_line"]])).collect();
    assert_eq!(Value::Array(places), json!([[1, 2], [3, 4]]));

    assert_eq!(solve_one(ENDING, &[])["confidence"], 100);
    let estimate = solve_one("f5", &["--depth", "8", "--all-moves"]);
    let text = reversi(&["solve", "--position", "f5", "--depth", "8"]).stdout;
    assert!(text.contains(&format!("lines {}% sure", estimate["confidence"])), "{text}");
    assert_eq!(estimate["moves"][0]["confidence"], estimate["confidence"]);
}

#[cfg(unix)]
#[test]
fn a_signal_that_the_caller_ignores_ends_nothing() {
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' HUP INT; exec "$0" solve - --json"#, BINARY]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for signal in ["HUP", "INT", "HUP"] {
        writeln!(child.stdin.as_ref().unwrap(), "{ENDING}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(r#""exact":true"#));
        support::send(signal, &child);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn given_answers_are_checked() {
    let best = solve_one(ENDING, &[])["move"].as_str().unwrap().to_owned();
    let right = solve(&format!("{ENDING}; {best}:+32;\n"), &[]);
    assert_eq!(right.status, Some(0));
    assert!(right.stderr.contains("1 answers checked: 0 exact scores differ"), "{}", right.stderr);

    let input = format!("{ENDING}; {best}:+28;\n");
    let wrong = solve(&input, &[]);
    assert_eq!(wrong.status, Some(1));
    assert!(wrong.stderr.contains("the score is +32, but the file gives +28"), "{}", wrong.stderr);
    assert_eq!(solve(&input, &["--wld"]).status, Some(0));
    assert_eq!(solve(&input, &["--depth", "2"]).status, Some(0));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut child = start(&["--json", "--threads", "2"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_ref().unwrap(), "{ENDING}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(r#""score":32"#));
    }
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn an_interruption_prints_the_best_answer_so_far() {
    let mut child = start(&["--json", "--threads", "2"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // The comment is more than a pipe holds. It is read with the position above it, and that only
    // after the endless one has been taken, so the search is under way when the write returns.
    let input = format!("{}\n{ENDING}\n%{}\n", Position::START, " ".repeat(1 << 21));
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    support::interrupt(&child);
    assert!(answers.next().unwrap().unwrap().contains(r#""exact":false"#));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(unix)]
#[test]
fn an_endless_search_ends_when_nobody_reads() {
    let mut child = start(&["--threads", "1"]);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "{}", Position::START).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn chosen_moves_the_best_few_and_a_threshold() {
    let all = solve_one(ENDING, &["--all-moves"])["moves"].as_array().unwrap().clone();
    let scores = |moves: &[Value]| moves.iter().map(|it| it["score"].clone()).collect::<Vec<_>>();
    assert_eq!(
        scores(solve_one(ENDING, &["--best", "2"])["moves"].as_array().unwrap()),
        scores(&all[..2])
    );

    let worst = &all[all.len() - 2..];
    let names =
        format!("{},{}", worst[0]["move"].as_str().unwrap(), worst[1]["move"].as_str().unwrap());
    let chosen = solve_one(ENDING, &["--moves", &names, "--all-moves"]);
    assert_eq!(scores(chosen["moves"].as_array().unwrap()), scores(worst));
    reversi(&["solve", "--position", ENDING, "--moves", "d4"]).assert_refused(1, "d4 is not legal");

    for (discs, bounds) in [("-3", [-2, 64]), ("32", [32, 64]), ("33", [-64, 32])] {
        let row = solve_one(ENDING, &["--at-least", discs]);
        assert_eq!(json!([row["lower"], row["upper"]]), json!(bounds));
    }
    let best = all[0]["move"].as_str().unwrap();
    let given =
        |margin, discs| solve(&format!("{ENDING}; {best}:{margin};\n"), &["--at-least", discs]);
    assert!(given("+32", "34").stdout.contains("at most +32"));
    assert_eq!([given("+32", "30").status, given("+28", "30").status], [Some(0), Some(1)]);
}
