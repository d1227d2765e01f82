//! `reversi match --save`, run again after it was cut short.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use reversi_formats::Reader;
use serde_json::Value;
use support::{BINARY, Run, reversi};

const GAMES: usize = 1000;

/// A match that saves to a folder of its own.
struct Match {
    file: PathBuf,
    line: String,
}

impl Match {
    fn new(folder: &str, options: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("resuming").join(folder);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        let line = format!("match easy random --games {GAMES} --json {options} --save");
        Self { file: folder.join("games.txt"), line }
    }

    fn arguments(&self) -> Vec<&str> {
        self.line.split_whitespace().chain(self.file.to_str()).collect()
    }

    fn run(&self) -> Run {
        reversi(&self.arguments())
    }

    /// A limit on the size of files stops the match at the same point every time.
    #[cfg(unix)]
    fn run_until_the_disk_is_full(&self) {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -f 16; exec "$0" "$@""#, BINARY]).args(self.arguments());
        assert_eq!(command.output().unwrap().status.code(), Some(1));
        assert!((2..GAMES).contains(&self.saved().len()));
    }

    fn saved(&self) -> Vec<String> {
        Reader::open(&self.file).unwrap().map(|record| record.unwrap().game().to_string()).collect()
    }

    fn files(&self) -> usize {
        self.file.parent().unwrap().read_dir().unwrap().count()
    }
}

fn figures(run: &Run) -> [Value; 6] {
    let result = run.json().remove(0);
    ["games", "wins", "draws", "elo_error", "mean_margin", "sprt"].map(|key| result[key].clone())
}

#[test]
fn a_killed_match_ends_as_an_unbroken_one() {
    let (unbroken, killed) = (Match::new("unbroken", "--seed 1"), Match::new("killed", "--seed 1"));
    let mut command = Command::new(BINARY);
    let mut child = command.args(killed.arguments()).stdout(Stdio::null()).spawn().unwrap();
    while fs::metadata(&killed.file).map_or(0, |file| file.len()) < 1000 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    // On a busy machine, the match may have ended before the kill.
    if killed.files() == 1 {
        fs::remove_file(&killed.file).unwrap();
    }
    assert_eq!(figures(&killed.run()), figures(&unbroken.run()));
    let [mut found, mut expected] = [killed.saved(), unbroken.saved()];
    found.sort();
    expected.sort();
    assert_eq!((found, killed.files()), (expected, 1));
}

#[test]
#[cfg(unix)]
fn a_game_that_did_not_reach_the_file_is_played_again() {
    let options = "--seed 2 --threads 1 --sprt 0,30";
    let (unbroken, broken) = (Match::new("whole", options), Match::new("lost", options));
    broken.run_until_the_disk_is_full();
    let saved = broken.saved();
    fs::write(&broken.file, saved[..saved.len() - 1].join("\n")).unwrap();
    let resumed = broken.run();
    assert!(resumed.stderr.contains(&format!("going on after {} saved", saved.len() - 1)));
    assert_eq!(figures(&resumed)[5]["verdict"], figures(&unbroken.run())[5]["verdict"]);
    // One more game may have begun before the verdict.
    let [found, expected] = [broken.saved(), unbroken.saved()];
    assert!(found.len().abs_diff(expected.len()) <= 2 && found.len() > saved.len());
    assert!(found.iter().zip(&expected).all(|(found, expected)| found == expected));
}

#[test]
#[cfg(unix)]
fn an_unseeded_match_keeps_its_pairs_and_repeats_no_opening() {
    let unseeded = Match::new("unseeded", "--threads 1");
    unseeded.run_until_the_disk_is_full();
    assert_eq!(figures(&unseeded.run())[0], GAMES);
    let mut openings = std::collections::HashMap::new();
    for game in unseeded.saved() {
        *openings.entry(game[..16].to_owned()).or_insert(0) += 1;
    }
    assert_eq!(openings.into_values().collect::<Vec<_>>(), [2; GAMES / 2]);
}

#[test]
#[cfg(unix)]
fn a_match_on_other_terms_adds_its_own_games() {
    let mut other = Match::new("other", "--seed 1");
    other.run_until_the_disk_is_full();
    let before = other.saved().len();
    other.line = other.line.replace("--seed 1", "--seed 2");
    assert_eq!(other.run().stderr, "");
    assert_eq!(other.saved().len(), before + GAMES);
}

#[test]
fn a_journal_of_version_1_is_resumed() {
    let folder = tempfile::tempdir().unwrap();
    for stored in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/journals").read_dir().unwrap() {
        let stored = stored.unwrap();
        fs::copy(stored.path(), folder.path().join(stored.file_name())).unwrap();
    }
    let line = r#"match easy 'gtp:reversi --level easy --seed 1' --games 8 --threads 1 --seed 1
        --openings openings.txt --clock 600+20/5 --move-time 0.50 --hash 1 --book off --sprt=-0.5,30
        -a 'name=Åse "1"' -a depth=02 -a clock=600+0.25 -b clock=none -b dir=. -b send=name
        -b timeout=90.5 --save games.txt"#;
    let mut command = Command::new(BINARY);
    command.args(shlex::split(line).unwrap()).current_dir(&folder);
    let run = Run::from(command.env("PATH", Path::new(BINARY).parent().unwrap()).output().unwrap());
    assert!(run.stderr.contains("going on after 3 saved games"), "{}", run.stderr);
    assert_eq!(run.status, Some(0));
    assert_eq!(Reader::open(folder.path().join("games.txt")).unwrap().count(), 8);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn a_match_goes_on_only_with_the_same_build_of_an_engine() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let script = format!("echo started >> \"$1\"; exec '{BINARY}' --level random");
    write("engine.sh", &script);
    write("log", "");
    let run = |blocks: &str| {
        let line =
            r#"ulimit -f $1; exec "$0" match easy 'gtp:sh engine.sh log' --games 40 --save games"#;
        let mut command = Command::new("sh");
        Run::from(command.args(["-c", line, BINARY, blocks]).current_dir(&folder).output().unwrap())
    };
    assert_eq!(run("4").status, Some(1));
    write("engine.sh", &script.replace("random", "easy"));
    run("100").assert_refused(1, "engine.sh has changed");
    write("engine.sh", &script);
    let resumed = run("100");
    assert!(resumed.stderr.contains("saved games; to start afresh"), "{}", resumed.stderr);
    assert_eq!(Reader::open(folder.path().join("games")).unwrap().count(), 40);
}
