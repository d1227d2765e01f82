//! `reversi convert`, run as a user would.

mod support;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use support::{BINARY, Run, reversi};

const START: &str = "---------------------------OX------XO--------------------------- X";
const WIPE_OUT: &str = "f5f4c3f6g4b2e6h4e3d6f3f2e2e1";

/// Saves a scratch file and returns its path.
fn file(name: &str, content: impl AsRef<[u8]>) -> String {
    let path = format!("{}/convert-{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, content).unwrap();
    path
}

fn spawn(input: &str, format: &str) -> Child {
    let mut command = Command::new(BINARY);
    command.args(["convert", input, "--to", format]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn json_tells_how_each_game_stands() {
    let path = file("two.txt", format!("{WIPE_OUT}\n1. F5 D6 2. C3\n"));
    let games = reversi(&["convert", &path, "--to", "json"]).json();
    let fields = ["start", "transcript", "black_discs", "white_discs", "finished"];
    let found: Vec<_> = games.iter().map(|game| fields.map(|field| game[field].clone())).collect();
    assert_eq!(
        serde_json::json!(found),
        serde_json::json!([[START, WIPE_OUT, 0, 18, true], [START, "f5d6c3", 5, 2, false]])
    );
}

#[test]
fn games_survive_a_chain_of_formats() {
    let original = format!("{WIPE_OUT}\n{} e3f5\n", START.replace(" X", " O"));
    let mut text = original.clone();
    for format in ["ggf", "SGF", "pgn", "json", "transcript"] {
        let run = reversi(&["convert", &file("chain", &text), "--to", format]);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
        assert_ne!(run.stdout, text);
        text = run.stdout;
    }
    assert_eq!(text, original);
}

#[test]
fn bad_games_and_files_are_reported_and_the_rest_written() {
    let mixed = file("mixed.txt", "f5d6c3\nf5f6a1\nf5f4e3\n");
    let last = file("last.sgf", "(;GM[2];B[dc])");
    let run = reversi(&["convert", &mixed, "absent.ggf", &last, "--to", "transcript"]);
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), "f5d6c3\nf5f4e3\nd3\n"));
    let messages: Vec<&str> = run.stderr.lines().collect();
    assert_eq!(
        messages[0],
        format!("error: {mixed}: line 2, game 2: illegal move 3 (a1): a1 flips no discs")
    );
    assert!(messages[1].starts_with("error: absent.ggf: "), "{}", run.stderr);
    assert_eq!(messages[2..], ["error: 3 converted, 2 failed"]);
}

#[test]
fn input_without_games_and_bad_usage_are_refused() {
    reversi(&["convert", "-", "--to", "ggf"]).assert_refused(1, "found no game");
    reversi(&["convert", &file("letter.txt", "Dear Ann,"), "--to", "ggf"])
        .assert_refused(1, "found no game");
    reversi(&["convert", "-", "--to", "wthor"]).assert_refused(2, "transcript, board, ggf");
    reversi(&["convert", "-"]).assert_refused(2, "--to");
}

#[test]
fn each_board_on_stdin_is_answered_before_the_next_is_sent() {
    let mut child = spawn("-", "board");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for turn in [" X", " O"] {
        let board = START.replace(" X", turn);
        writeln!(child.stdin.as_mut().unwrap(), "{}", board.replace('-', ".")).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), board);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn(&file("many.txt", format!("{WIPE_OUT}\n").repeat(5000)), "ggf");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_output_is_never_read_as_input() {
    let (games, merged) = (file("part.txt", "f5d6c3\n"), file("merged.txt", ""));
    let run = |arguments: &[&str]| -> Run {
        let output = File::options().append(true).open(&merged).unwrap();
        let mut command = Command::new(BINARY);
        command.args(arguments).stdin(File::open(&merged).unwrap()).stdout(output);
        command.output().unwrap().into()
    };
    let reason = "it is the output as well";
    run(&["convert", &games, &merged, "-", "--to", "transcript"]).assert_refused(1, reason);
    run(&["solve", &merged, "--depth", "1"]).assert_refused(1, reason);
    assert_eq!(fs::read_to_string(&merged).unwrap(), "f5d6c3\n");
}

#[test]
fn a_guess_at_the_encoding_is_told_and_can_be_overruled() {
    let path = file("names.pgn", b"[Black \"Ren\xe9 M\xfcller\"]\n1. f5 *\n");
    let guessed = reversi(&["convert", &path, "--to", "json"]);
    assert_eq!(guessed.json()[0]["black"], "René Müller");
    assert!(guessed.stderr.contains("windows-1252; if names look wrong, give --encoding"));

    let named = reversi(&["convert", &path, "--to", "json", "--encoding", "windows-1251"]);
    assert_eq!((&named.json()[0]["black"], named.stderr.as_str()), (&"Renй Mьller".into(), ""));
    reversi(&["solve", &path, "--encoding", "utf-8"]).assert_refused(1, "not UTF-8");
    reversi(&["solve", &path, "--encoding", "morse"]).assert_refused(2, "name of an encoding");
}
