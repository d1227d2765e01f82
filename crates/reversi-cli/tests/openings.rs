//! `explore`, `book`, `--book`, `--game` and `--player`.

mod support;

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use support::{BINARY, Run, reversi};
use tempfile::TempDir;

/// The second game mirrors the first, and the third reaches the Tiger in another order.
const GAMES: &str = r#"
[Black "Tastet Marc"] [White "Ada"] [Result "40-24"] 1. f5 d6 2. c3 d3 3. c4 f4

[Black "Bo"] [White "Tastet Marc"] [Result "32-32"] 1. c4 e3 2. f6 e6 3. f5 c5

[Black "Bo"] [White "Ada"] [Result "20-44"] 1. f5 d6 2. c4 d3 3. c3 b3

[Black "Ada"] [White "Bo"] 1. d3 c3 *
"#;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.0.path().join("games.pgn"), GAMES.replace("] ", "]\n")).unwrap();
        folder
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(shlex::split(line).unwrap()).current_dir(&self.0).stdin(Stdio::null());
        command
    }

    fn run(&self, line: &str) -> Run {
        self.command(line).output().unwrap().into()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap_or_default()
    }
}

fn counts(row: &Value) -> Value {
    json!([row["move"], row["games"], row["black_wins"], row["draws"], row["white_wins"]])
}

#[test]
fn games_are_counted_under_symmetries_and_move_orders() {
    let folder = Folder::new();
    let tiger = &folder.run("explore games.pgn --position f5d6c3d3c4 --json").json()[0];
    assert_eq!((&tiger["name"], &tiger["games"]), (&json!("Tiger"), &json!(3)));
    assert_eq!(counts(&tiger["moves"][0]), json!(["f4", 2, 1, 1, 0]));
    assert_eq!(counts(&tiger["moves"][1]), json!(["b3", 1, 0, 0, 1]));
    assert!(tiger["moves"][0]["score"].is_f64());

    let start = &folder.run("explore games.pgn --book off --json").json()[0];
    let row = json!({"move": "d3", "games": 4, "black_wins": 1, "draws": 1, "white_wins": 1, "score": null, "name": null});
    assert_eq!((&start["name"], &start["moves"]), (&Value::Null, &json!([row])));
    assert!(reversi(&["explore", "--position", "f5"]).stdout.contains("Perpendicular Opening"));
}

#[test]
fn games_are_picked_by_number_and_by_player() {
    let folder = Folder::new();
    let picked =
        |options| folder.run(&format!("convert games.pgn --to transcript {options}")).stdout;
    assert_eq!(picked("--game 4"), "d3c3\n");
    assert_eq!(picked("--player 'marc TASTET' --game 2"), "c4e3f6e6f5c5\n");
    assert_eq!(folder.run("explore games.pgn --player tastet --json").json()[0]["games"], 2);
    let reviews = folder.run("review games.pgn --player bo --game 2 --depth 1 --json").json();
    assert_eq!(
        (reviews.len(), &reviews[0]["game"], &reviews[0]["opening"]),
        (1, &json!(3), &json!("Aubrey"))
    );
    folder.run("convert . --game 2 --to json").assert_refused(1, "directory");
    for command in ["convert games.pgn --to json", "review games.pgn", "explore games.pgn"] {
        folder
            .run(&format!("{command} --player Cy"))
            .assert_refused(1, "no player's name matches \"Cy\"");
        folder
            .run(&format!("{command} --game 5"))
            .assert_refused(1, "there is no game 5; the last is 4");
    }
}

#[test]
fn a_book_grows_from_games_and_from_a_position_and_is_then_used() {
    let folder = Folder::new();
    let grown = folder.run("book own.book --games games.pgn --plies 3 --depth 2");
    assert!(grown.stdout.starts_with("own.book: 6 positions"), "{grown:?}");
    let grown = folder.run("book own.book --position f5f4e3 --positions 30 --depth 2");
    assert!(grown.stdout.starts_with("own.book: 30 positions"), "{grown:?}");
    let score = |position| {
        folder.run(&format!("explore --book own.book --position {position} --json")).json()[0]["moves"][0]["score"].clone()
    };
    assert!(score("f5f4e3").is_f64() && score("f5d6c3d3c4").is_null());
}

#[test]
fn a_greater_depth_deepens_a_book() {
    let folder = Folder::new();
    let depths = || {
        let book = reversi_ai::Book::from_bytes(&folder.read("own.book")).unwrap();
        Vec::from_iter(book.summary().by_depth)
    };
    folder.run("book own.book --positions 20 --depth 2");
    folder.run("book own.book --positions 20");
    assert_eq!(depths(), [(2, 20)]);
    let deepened = folder.run("book own.book --positions 25 --depth 5");
    assert!(deepened.stdout.contains("25 positions, 20 of them deepened"), "{deepened:?}");
    assert_eq!(depths(), [(5, 25)]);
}

#[test]
fn another_programs_book_is_used_and_copied_but_never_written() {
    let folder = Folder::new();
    // Egaroucid's book of the start alone, with a value of 3 and that leaf on d3.
    let masks = [0x08_1000_0000_u64, 0x10_0800_0000].map(u64::to_le_bytes).concat();
    let theirs = [b"DICUORAGE\x03\x01\0\0\0", &masks[..], &[3, 9, 0, 0, 0, 0, 3, 19, 9]].concat();
    fs::write(folder.0.path().join("theirs"), &theirs).unwrap();
    let score = |book| {
        folder.run(&format!("explore --book {book} --json")).json()[0]["moves"][0]["score"].clone()
    };
    assert_eq!(score("theirs"), 3.0);

    folder.run("book theirs --depth 2").assert_refused(1, "Egaroucid's book, and is left as it is");
    assert!(folder.run("book ours --from theirs").stdout.starts_with("ours: 1 positions"));
    assert_eq!(score("ours"), 3.0);
    let grown = folder.run("book ours --from theirs --positions 9 --depth 2");
    assert!(grown.stdout.starts_with("ours: 9 positions"), "{grown:?}");
    assert_eq!(folder.read("theirs"), theirs);
}

#[test]
fn a_killed_run_leaves_a_whole_book_that_grows_on() {
    let folder = Folder::new();
    let mut running =
        folder.command("book own.book --positions 1000000 --depth 6").spawn().unwrap();
    while folder.read("own.book").len() < 100 {
        assert!(running.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    running.kill().and_then(|()| running.wait()).unwrap();
    let saved = reversi_ai::Book::from_bytes(&folder.read("own.book")).unwrap().len();
    let more = folder.run(&format!("book own.book --positions {} --depth 2", saved + 1));
    assert!(more.stdout.starts_with(&format!("own.book: {} positions", saved + 1)), "{more:?}");
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_kept() {
    let folder = Folder::new();
    folder.run("book whole.book --positions 5 --depth 2");
    fs::write(folder.0.path().join("cut.book"), &folder.read("whole.book")[..60]).unwrap();
    for (name, reason) in [("cut.book", "damaged or cut short"), ("games.pgn", "not a book")] {
        let before = folder.read(name);
        for command in ["book", "--book", "explore --book"] {
            folder.run(&format!("{command} {name}")).assert_refused(1, reason);
        }
        assert_eq!(folder.read(name), before);
    }
    folder.run("book no/such/folder.book").assert_refused(1, "cannot save");
}

#[test]
fn engines_that_ponder_play_whole_games_over_both_protocols() {
    let binary = shlex::try_quote(BINARY).unwrap();
    let sides = ["gtp", "nboard"]
        .map(|protocol| format!("{protocol}:{binary} --ponder --hash 4 --move-time 0.005"));
    let summary =
        &reversi(&["match", &sides[0], &sides[1], "--games", "2", "--threads", "1", "--json"])
            .json()[0];
    assert_eq!((&summary["games"], &summary["forfeits"]), (&json!(2), &json!([0, 0])));
}

#[test]
#[cfg(unix)]
fn a_link_to_a_book_not_yet_made_stays_a_link() {
    let folder = Folder::new();
    let link = folder.0.path().join("link.book");
    std::os::unix::fs::symlink("behind.book", &link).unwrap();
    folder.run("book link.book --positions 2 --depth 2");
    assert!(link.is_symlink());
    assert_eq!(reversi_ai::Book::from_bytes(&folder.read("behind.book")).unwrap().len(), 2);
}
