//! `reversi play` without a terminal.

#![cfg(feature = "ui")]

mod support;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use reversi_core::Game;
use support::{BINARY, reversi};

fn play(options: &[&str], input: &[u8]) -> String {
    let mut command = Command::new(BINARY);
    command
        .args(["play", "--seed", "1"])
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn last_game(output: &str) -> Game {
    output.lines().last().unwrap().parse().unwrap()
}

#[test]
fn a_whole_game_ends_with_the_discs_and_the_transcript() {
    // Swapping sides at every turn has the computer play both.
    let output = play(&["--level", "2"], "swap\n".repeat(70).as_bytes());
    let outcome = last_game(&output).position().outcome().unwrap();
    assert!(output.contains(&format!("{}, game over", outcome.to_string().replace('-', ", O "))));
}

#[test]
fn passes_are_announced_for_either_side() {
    let blocked = ["--position", "d3c3b3b2f5a3a1c1", "--color"];
    assert!(play(&[&blocked[..], &["black"]].concat(), b"").contains("You had no move"));
    assert!(play(&[&blocked[..], &["white"]].concat(), b"").contains("Black had no move"));
}

#[test]
fn from_a_set_up_position_the_person_has_the_move() {
    let problem = "f5d6c3".parse::<Game>().unwrap().position().to_string();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("white-to-move.obf");
    fs::write(&path, &problem).unwrap();
    let (file, typed) = (path.to_str().unwrap(), format!("new {problem}\n"));
    for (options, input) in
        [(&["--openings", file][..], ""), (&["--position", &problem], ""), (&[], &typed)]
    {
        let computer_moves = |more: &[&str]| {
            play(&[options, more].concat(), input.as_bytes()).contains("White played")
        };
        assert!(!computer_moves(&[]) && computer_moves(&["--color", "black"]), "{options:?}");
    }
    assert!(play(&["--position", "f5d6c3"], b"").contains("White played"));
}

#[test]
fn bad_lines_are_refused_and_the_game_goes_on() {
    let input = [&[b'x'; 200_000][..], b"\n\xff\x1b[2J\nundo\na1\nlevel 11\nnew f5f5\nhint\nF5"];
    let output = play(&[], &input.concat());
    for reply in ["too long", "no square", "take back", "a1 flips no", "1 to 10", "occupied", "Try"]
    {
        assert!(output.contains(reply), "{reply}: {output}");
    }
    assert_eq!(last_game(&output).moves().len(), 2);
    reversi(&["play", "--position", "f5f5"]).assert_refused(1, "f5 is occupied");
}

#[test]
fn a_saved_game_is_never_replaced_and_can_be_resumed() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("saved-game.ggf");
    let _ = fs::remove_file(&path);
    let name = path.display();
    let output = play(&[], format!("f5\nsave {name}\nundo\nsave {name}\nredo\n").as_bytes());
    assert!(output.contains("already exists"));
    assert!(fs::read_to_string(&path).unwrap().starts_with("(;GM[Othello]"));
    assert_eq!(last_game(&play(&[], format!("new {name}").as_bytes())), last_game(&output));
}

#[cfg(unix)]
#[test]
fn an_interruption_prints_the_transcript() {
    use std::io::{BufRead, BufReader};

    let mut command = Command::new(BINARY);
    let mut child =
        command.arg("play").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"f5\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.by_ref().filter(|line| line.starts_with("Your move")).nth(1).unwrap();
    support::interrupt(&child);
    assert_eq!(lines.last().unwrap().parse::<Game>().unwrap().moves().len(), 2);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_board_without_a_side_says_which_was_taken() {
    let board = reversi_core::Position::START.to_string();
    let says_so = |board: &str| {
        play(&[], format!("new {board}\n").as_bytes()).contains("Black is taken to move")
    };
    assert_eq!([says_so(&board[..64]), says_so(&board)], [true, false]);
}
