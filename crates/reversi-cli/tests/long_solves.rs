//! `reversi solve --save`, what a solve does unasked when it is long, and `reversi proof`.

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use reversi_core::Position;
use serde_json::{Value, json};
use support::{BINARY, Run};

/// It is worth +4.
const ENDING: &str = "---O-O----OOXO---OXOXXOXOOXOXOXXOOXOOXXXOOXOOXX---OXXO---OOOOOO- X";
/// Endings of 14 to 22 squares, each with the margin that Edax finds.
const SOLVED: &str = include_str!("../../reversi-ai/tests/engine/positions/solved.txt");

/// The working folder of the program, and its cache folder.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn start(&self, program: &str, arguments: &[&str]) -> Child {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.0).env("XDG_CACHE_HOME", self.0.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, arguments: &[&str]) -> Run {
        self.start(BINARY, arguments).wait_with_output().unwrap().into()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }
}

fn sealed(words: &str) -> String {
    format!("{words} {:08x}\n", crc32fast::hash(words.as_bytes()))
}

#[test]
fn a_list_goes_on_after_each_kill() {
    let (folder, solved) = (Folder::new(), SOLVED.lines().map(|it| it.rsplit_once(' ').unwrap()));
    folder.write("list", solved.clone().map(|(board, _)| format!("{board}\n")).collect::<String>());
    let solve = ["solve", "list", "--json", "--save", "saved"];
    for (threads, backend) in [("2", "auto"), ("1", "portable"), ("2", "auto"), ("1", "auto")] {
        let before = folder.read("saved").len();
        let arguments = [&solve[..], &["--threads", threads, "--backend", backend]].concat();
        let mut child = folder.start(BINARY, &arguments);
        while folder.read("saved").len() < before + 500 && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let rows = folder.run(&solve).json();
    let margins: Vec<Value> =
        solved.map(|(_, margin)| margin.parse::<i32>().unwrap().into()).collect();
    assert!(rows.iter().map(|row| &row["score"]).eq(&margins));
    assert_eq!(rows[0]["nodes"], 0);

    let (saved, again) = (folder.read("saved"), folder.run(&solve).json());
    assert!(
        again.iter().zip(&rows).all(|(new, old)| new["line"] == old["line"] && new["nodes"] == 0)
    );
    assert_eq!((again.len(), folder.read("saved")), (rows.len(), saved));
}

#[test]
fn the_wrong_file_is_refused_and_left_alone() {
    let folder = Folder::new();
    let solve = |position| folder.run(&["solve", "--position", position, "--save", "saved"]);
    assert_eq!(solve(ENDING).status, Some(0));
    folder.run(&["solve", "--position", ENDING, "--save", "-"]).assert_refused(2, "must be a file");
    let sound = folder.read("saved");
    for (text, position, reason) in [
        (sound.clone(), "f5", "saved: this solve belongs to another position"),
        (sound.replacen('X', "O", 1), ENDING, "saved: line 2 is damaged"),
        (format!("{ENDING}\n"), ENDING, "saved: this is not a saved solve"),
    ] {
        folder.write("saved", &text);
        solve(position).assert_refused(1, reason);
        assert_eq!(folder.read("saved"), text);
    }
    folder
        .run(&["solve", "--position", ENDING, "--save", "no/where"])
        .assert_refused(1, "no/where");
}

#[cfg(unix)]
#[test]
fn an_interrupted_solve_is_kept_unasked_once_it_is_long() {
    let folder = Folder::new();
    folder.write("a list", format!("{ENDING}\n{}\n", Position::START));
    let first_row_then_interrupt = |mut child: Child| {
        let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
        let row: Value = serde_json::from_str(&rows.next().unwrap().unwrap()).unwrap();
        support::interrupt(&child);
        (row, Run::from(child.wait_with_output().unwrap()))
    };
    let solve = |after| folder.start(BINARY, &["solve", "a list", "--json", "--keep-after", after]);
    first_row_then_interrupt(solve("1000"));
    assert!(!folder.0.path().join("reversi").exists());

    let (first, run) = first_row_then_interrupt(solve("0.000001"));
    assert_eq!(run.status, Some(1));
    let command = run.stderr.lines().find(|line| line.contains("--save")).unwrap();
    assert!(command.contains(&folder.0.path().join("reversi").display().to_string()), "{command}");
    let (again, run) =
        first_row_then_interrupt(folder.start("sh", &["-c", &format!("exec {command}")]));
    assert_eq!((&again["line"], &again["nodes"]), (&first["line"], &json!(0)));
    assert!(run.stderr.contains("the same command goes on"), "{}", run.stderr);
}

#[test]
fn a_log_gets_the_bounds_and_any_estimate_within_them_and_the_file_is_locked() {
    let (folder, start) = (Folder::new(), Position::START);
    for (bounds, words, has_estimate) in
        [("-30 +32", "from -30 to +32", true), ("+40 +64", "at least +40", false)]
    {
        let lines = [format!("position {start}"), format!("found {start} {bounds} f5 100")];
        folder.write("saved", format!("reversi proof 1\n{}", lines.map(|it| sealed(&it)).concat()));
        let solve =
            ["solve", "--position", "", "--save", "saved", "--threads", "1", "--log-every", "0.01"];
        let mut child = folder.start(BINARY, &solve);
        let line = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        let second = folder.run(&solve);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(line.contains(&format!("position 1, proven {words} with f5")), "{line}");
        assert_eq!(line.contains("; so far "), has_estimate, "{line}");
        second.assert_refused(1, "another solve is using this file");
    }
}

#[test]
fn jobs_add_up_to_a_proof_that_solve_checks() {
    let folder = Folder::new();
    let split = ["proof", "split", "saved", "--position", ENDING, "--job-time", "0.001"];
    for round in 0.. {
        let jobs = folder.run(&split);
        assert!(jobs.status == Some(0) && round < 50, "{}", jobs.stderr);
        if jobs.stdout.is_empty() {
            assert!(jobs.stderr.contains("complete: exactly +4"), "{}", jobs.stderr);
            break;
        }
        folder.write("jobs", jobs.stdout);
        folder.write("plain", folder.run(&["solve", "jobs"]).stdout.replacen('X', "O", 1));
        folder.write("json", folder.run(&["solve", "jobs", "--json", "--game", "1"]).stdout);
        let merge = folder.run(&["proof", "merge", "saved", "plain", "json", "json"]);
        assert!(merge.stderr.contains("1 repeated, 1 damaged"), "{}", merge.stderr);
    }

    let leaves = folder.run(&["proof", "leaves", "saved"]);
    assert!(leaves.stderr.contains(&format!("imply that {ENDING} is worth exactly +4")));
    folder.write("leaves", &leaves.stdout);
    let checked = format!("{} answers checked: 0 exact", leaves.stdout.lines().count());
    assert!(folder.run(&["solve", "leaves"]).stderr.contains(&checked));

    let saved = folder.read("saved");
    folder.write("false", sealed(&format!("answer {ENDING} +6 +64 c1 100")));
    folder.run(&["proof", "merge", "saved", "false"]).assert_refused(1, "contradiction");
    assert_eq!(folder.read("saved"), saved);
}

#[test]
fn a_false_leaf_fails_the_check() {
    let folder = Folder::new();
    for (claim, status) in
        [("at least +4", 0), ("at most +4", 0), ("at least +5", 1), ("at most +3", 1)]
    {
        let run = folder.run(&["solve", "--position", &format!("{ENDING}; % {claim}")]);
        assert_eq!(run.status, Some(status), "{claim}: {}", run.stderr);
    }
}

#[cfg(unix)]
#[test]
fn the_work_is_kept_although_the_reader_is_gone() {
    for is_interrupted in [true, false] {
        let (folder, often) = (Folder::new(), ["--keep-after", "0.000001", "--log-every", "0.05"]);
        let mut child =
            folder.start(BINARY, &[&["solve", "--position", "f5"], &often[..]].concat());
        let mut log = BufReader::new(child.stderr.as_mut().unwrap()).lines();
        assert!(log.any(|line| line.unwrap().contains("so far")));
        drop(child.stdout.take());
        if is_interrupted {
            support::interrupt(&child);
        }
        child.wait_with_output().unwrap();
        assert_eq!(fs::read_dir(folder.0.path().join("reversi")).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn kept_work_is_accepted_although_the_first_search_was_not_kept() {
    let (folder, (small, _)) = (Folder::new(), SOLVED.split_at(ENDING.len()));
    folder.write("list", format!("{} X\n{}\n{small}\n", "X".repeat(64), Position::START));
    let solve = ["solve", "--depth", "14", "--threads", "1", "--json", "list"];
    let mut command = Command::new(BINARY);
    command.args(solve).args(["-", "--keep-after", "0.000001"]);
    command.current_dir(&folder.0).env("XDG_CACHE_HOME", folder.0.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(rows.nth(2).unwrap().unwrap().contains(r#""exact":true"#));
    let _open_input = child.stdin.take();
    support::interrupt(&child);
    child.wait().unwrap();

    let kept =
        fs::read_dir(folder.0.path().join("reversi")).unwrap().next().unwrap().unwrap().path();
    let rows = folder.run(&[&solve[..], &["--save", kept.to_str().unwrap()]].concat()).json();
    assert_eq!(rows[2]["nodes"], 0);
}

#[test]
fn answers_are_found_as_shells_and_schedulers_leave_them() {
    let folder = Folder::new();
    let begun = format!("reversi proof 1\n{}", sealed(&format!("position {ENDING}")));
    let answers =
        ["+4 +64", "-64 +4"].map(|it| sealed(&format!("answer {ENDING} {it} c1 100"))).concat();
    let utf_16 = format!("\u{feff}{answers}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let labelled = answers.replace("answer", "node7:\tanswer");
    for bytes in [utf_16, answers.replace('\n', "\r").into_bytes(), labelled.into_bytes()] {
        folder.write("saved", &begun);
        folder.write("answers", bytes);
        assert_eq!(folder.run(&["proof", "merge", "saved", "answers"]).status, Some(0));
        assert_eq!(folder.read("saved"), format!("{begun}{answers}"));
    }
    for (text, status) in [("", 0), (&answers[..30], 0), ("command not found\n", 1)] {
        folder.write("answers", text);
        assert_eq!(folder.run(&["proof", "merge", "saved", "answers"]).status, Some(status));
    }
}
