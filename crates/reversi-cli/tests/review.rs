//! `reversi review`.

#![cfg(feature = "ui")]

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use support::{BINARY, reversi};

/// Black has to pass before the last move.
const WITH_A_PASS: &str = "d3c3b3b2f5a3a1c1e3";

/// An empty folder, with `games.txt` in it. Returns the paths of that file and of a page.
fn folder_with(name: &str, games: &str) -> [String; 2] {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("review").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("games.txt"), games).unwrap();
    ["games.txt", "page.html"].map(|file| folder.join(file).to_str().unwrap().to_owned())
}

#[test]
fn json_has_each_move_but_no_pass() {
    let games = reversi(&["review", "--position", WITH_A_PASS, "--depth", "2", "--json"]).json();
    let moves = games[0]["moves"].as_array().unwrap();
    let squares: String = moves.iter().map(|it| it["move"].as_str().unwrap()).collect();
    assert_eq!(squares, WITH_A_PASS);
    assert_eq!([&moves[7]["color"], &moves[8]["color"]], ["white", "white"]);
    for reviewed in moves {
        let discs = |key: &str| reviewed[key].as_f64().unwrap();
        assert!((discs("best_score") - discs("score") - discs("loss")).abs() < 1e-9);
        assert_eq!(reviewed["exact"], false);
    }
}

#[test]
fn games_keep_their_order_around_a_bad_one() {
    let transcripts: Vec<_> = (0..40).map(|index| &WITH_A_PASS[..18 - 2 * (index % 7)]).collect();
    let text = format!("f5d6\nf5f6a1\n{}\n", transcripts.join("\n\n"));
    let [games, _] = folder_with("order", &text);
    let mut run = reversi(&["review", &games, "--depth", "2", "--threads", "3", "--json"]);
    assert!(run.stderr.contains("line 2, game 2: illegal move 3 (a1)"), "{}", run.stderr);
    assert_eq!(run.status.replace(0), Some(1));
    let found = run.json();
    assert_eq!(found[1]["game"], 3);
    let found: Vec<_> = found.iter().map(|game| game["transcript"].as_str().unwrap()).collect();
    assert_eq!(found[1..], transcripts);
}

#[test]
fn names_are_only_text() {
    let [games, page] =
        folder_with("names", "(;GM[2]PB[</script><b>]PW[a\x07\x1b(0\u{9b}2Jz];B[fe];W[ff])");
    let run = reversi(&["review", &games, "--depth", "2", "--html", &page]);
    assert!(run.stdout.starts_with("Black: </script><b>\nWhite: a"), "{}", run.stdout);
    assert!(!run.stdout.contains(|it: char| it.is_control() && it != '\n'));
    assert!(!fs::read_to_string(page).unwrap().contains("<b>"));
}

#[test]
fn bad_input_is_refused_and_spoils_no_file() {
    let [games, page] = folder_with("refusals", "f5f6a1\n");
    reversi(&["review", "--position", "f5", "--depth", "2", "--html", &page]);
    let earlier = fs::read(&page).unwrap();
    reversi(&["review", &games, "--html", &page]).assert_refused(1, "a1 flips no discs");
    reversi(&["review", &games, "--html", &games]).assert_refused(1, "not a review page");
    reversi(&["review", &games, "--html", "nowhere/page.html"]).assert_refused(1, "no such folder");
    reversi(&["review", "-", "--html", &page]).assert_refused(1, "found no game");
    reversi(&["review", "--position", "f5f5"]).assert_refused(1, "f5 is occupied");
    reversi(&["review"]).assert_refused(2, "FILE");
    assert_eq!(fs::read(page).unwrap(), earlier);
}

#[test]
fn only_an_earlier_page_is_replaced() {
    let [games, page] = folder_with("replacing", "f5f6e6\n");
    for other in ["[Event \"?\"]\n1. f5 d6 *\n", "<!DOCTYPE html>\n<title>My page</title>\n"] {
        fs::write(&page, other).unwrap();
        reversi(&["review", "--html", &page, &games]).assert_refused(1, "not a review page");
        assert_eq!(fs::read_to_string(&page).unwrap(), other);
    }
    fs::remove_file(&page).unwrap();
    reversi(&["review", "--position", "f5", "--depth", "2", "--json", "--html", &page]).json();
    reversi(&["review", &games, "--depth", "2", "--json", "--html", &page]).json();
    assert!(fs::read_to_string(page).unwrap().contains("Black played e6"));
}

#[test]
fn a_closed_pipe_does_not_cost_the_page() {
    let [games, page] = folder_with("pipe", "f5d6c3\nf5f6e6\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(BINARY);
    command.args(["review", &games, "--depth", "2", "--html", &page]);
    assert!(command.stdin(Stdio::null()).stdout(writer).status().unwrap().success());
    assert!(fs::read_to_string(page).unwrap().contains("Black played e6"));
}

#[test]
fn a_page_that_cannot_be_written_is_refused_before_any_game() {
    let [games, page] = folder_with("unwritable", "f5d6c3\n");
    fs::write(&page, "earlier").unwrap();
    let mut permissions = fs::metadata(&page).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&page, permissions).unwrap();
    let mut paths = vec![format!("{page}{}", "x".repeat(300)), format!("{page}.d/"), page];
    if cfg!(target_os = "linux") {
        paths.push("/proc/page.html".to_owned());
    }
    for path in paths {
        reversi(&["review", &games, "--html", &path]).assert_refused(1, "cannot write");
    }
}

#[test]
#[cfg(unix)]
fn an_interruption_while_waiting_for_input_keeps_the_page() {
    use std::io::{BufRead, BufReader, Write};

    for threads in ["1", "2"] {
        let [_, page] = folder_with("interrupted", "");
        let mut command = Command::new(BINARY);
        command.args([
            "review",
            "-",
            "--depth",
            "2",
            "--json",
            "--html",
            &page,
            "--threads",
            threads,
        ]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        writeln!(input, "(;GM[2];B[f5];W[f6];B[e6])").unwrap();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        support::interrupt(&child);
        assert_eq!(child.wait().unwrap().code(), Some(1));
        assert!(fs::read_to_string(&page).unwrap().contains("Black played e6"));
        assert_eq!(Path::new(&page).parent().unwrap().read_dir().unwrap().count(), 2);
    }
}
