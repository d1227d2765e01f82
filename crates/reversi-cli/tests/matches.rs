//! `reversi match`. Outside engines that misbehave are tested in `reversi-protocol`.

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use reversi_core::{Color, Game};
use reversi_formats::{Reader, Record};
use support::{BINARY, Run, reversi};

/// Runs a match with the words of `line` and then `more`, which may hold spaces.
fn play(line: &str, more: &[&str]) -> Run {
    reversi(
        &["match"]
            .into_iter()
            .chain(line.split(' '))
            .chain(more.iter().copied())
            .collect::<Vec<_>>(),
    )
}

fn file_with(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("match-{name}"));
    fs::write(&path, content).unwrap();
    path
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn a_seed_repeats_the_result_on_any_number_of_threads() {
    let result = |threads| {
        let json =
            play("medium easy --games 30 --seed 1 --json --threads", &[threads]).json().remove(0);
        ["wins", "draws", "losses", "elo", "mean_margin"].map(|field| json[field].as_f64().unwrap())
    };
    let [wins, draws, losses, elo, _] = result("1");
    assert_eq!(wins + draws + losses, 30.0);
    assert!(elo > 100.0);
    assert_eq!(result("1"), result("3"));
}

#[test]
fn a_side_s_own_setting_overrides_the_shared_one() {
    let elo = |side| {
        play("minimax minimax --games 40 --seed 1 --json --depth 1", &[side, "depth=4"]).json()[0]["elo"].as_f64()
    };
    assert!(elo("-a") > Some(100.0) && elo("-b") < Some(-100.0));
}

#[test]
fn games_start_from_the_file_and_are_added_to_what_was_saved() {
    let openings = file_with("openings.txt", "f5d6c3\nf5f6e6\n");
    let saved = file_with("saved.txt", "f5f4");
    play(
        "easy random --games 4 --threads 1 --json --openings",
        &[text(&openings), "--save", text(&saved)],
    )
    .json();

    let saved = fs::read_to_string(saved).unwrap();
    let lines: Vec<&str> = saved.lines().collect();
    assert_eq!((lines.len(), lines[0]), (5, "f5f4"));
    for (line, opening) in lines[1..].iter().zip(["f5d6c3", "f5d6c3", "f5f6e6", "f5f6e6"]) {
        assert!(line.starts_with(opening));
        assert!(line.parse::<Game>().unwrap().position().outcome().is_some());
    }
}

#[test]
fn an_engine_that_exits_forfeits_and_the_record_says_who_won() {
    let saved = file_with("forfeits.ggf", "");
    let quitter = format!("gtp:'{BINARY}' --version");
    let run = play("--games 2 --json -b name=quitter easy", &[&quitter, "--save", text(&saved)]);
    assert_eq!(run.json()[0]["forfeits"], serde_json::json!([0, 2]));
    assert!(run.stderr.contains("game 2: quitter forfeits: the engine ended"), "{}", run.stderr);

    let records: Vec<Record> = Reader::open(saved).unwrap().map(Result::unwrap).collect();
    assert_eq!(records.len(), 2);
    for record in records {
        let winner: Color = record.stated_result().unwrap().winner().unwrap();
        assert_eq!(record.player(winner), Some("easy"));
    }
}

#[test]
fn the_program_plays_the_same_over_gtp_as_within() {
    let set_up = "f5f6e6f4".parse::<Game>().unwrap().position();
    let openings = file_with("set-up.txt", format!("f5d6c3\n{set_up}\n"));
    let result = |side: &str| {
        let terms = "--games 4 --seed 1 --json -a depth=2 --openings";
        let json = play(terms, &[text(&openings), side, "medium"]).json().remove(0);
        ["wins", "mean_margin", "forfeits"].map(|field| json[field].clone())
    };
    assert_eq!(result(&format!("gtp:'{BINARY}' gtp")), result("expert"));
}

#[test]
#[cfg(unix)]
fn a_limit_that_cannot_reach_an_engine_is_refused_or_if_shared_noted() {
    let script = file_with(
        "plain.sh",
        r#"sed -u s/^reversi-set/unknown/ | "$1" gtp --level easy | sed -u /^reversi-set/d"#,
    );
    let plain = format!("gtp:sh '{}' '{BINARY}'", text(&script));
    play("easy -b depth=2", &[&plain]).assert_refused(2, "side B: the protocol cannot set depth");
    let notes =
        |options: &str, side: &str| play(&format!("easy --games 1 {options}"), &[side]).stderr;
    assert!(notes("--nodes 9", &plain).contains("--nodes does not reach gtp:sh"));
    let nboard = format!("nboard:'{BINARY}' --level easy");
    assert!(notes("--move-time 1", &nboard).contains("--move-time does not reach nboard:"));
    assert_eq!(notes("--depth 1", &format!("gtp:'{BINARY}'")), "");
}

#[test]
fn a_test_stops_the_match_early() {
    let result =
        play("medium random --games 1000 --seed 1 --sprt -10,30 --json", &[]).json().remove(0);
    assert_eq!(result["sprt"]["verdict"], "upper");
    assert!(result["games"].as_u64() < Some(100));
}

#[test]
fn bad_terms_are_refused_before_any_game() {
    play("easy strong", &[]).assert_refused(2, "gtp:COMMAND");
    play("easy gtp:", &[]).assert_refused(2, "the command is empty");
    play("easy easy --games 0", &[]).assert_refused(2, "--games");
    play("easy easy --threads 0", &[]).assert_refused(2, "from 1 to 256");
    play("easy easy -a speed=9", &[]).assert_refused(2, "unknown setting");
    play("easy easy --sprt 5,0", &[]).assert_refused(2, "below the upper");
    play("easy easy -b dir=.", &[]).assert_refused(2, "side B: dir");
    play("easy nboard:engine -b nodes=5", &[]).assert_refused(2, "cannot set nodes");
    play("easy gtp:./no-such-engine", &[]).assert_refused(1, "cannot start ./no-such-engine");
    play("easy easy --book no-such.book", &[]).assert_refused(1, "no-such.book");
    play("easy easy -b book=no-such.book", &[]).assert_refused(1, "side B: bad book");

    let openings = |name, content| play("easy easy --openings", &[text(&file_with(name, content))]);
    openings("illegal.txt", "f5d6\nf5a1\n").assert_refused(1, "line 2");
    openings("finished.txt", "f5f4c3f6g4b2e6h4e3d6f3f2e2e1").assert_refused(1, "finished game");
}

#[test]
fn a_file_that_would_hide_the_new_games_is_left_alone() {
    let table = b"eOthello_game_id,winner,game_moves\n1,1,f5d6\n";
    for (name, content) in [("wide.txt", &b"\xff\xfef\x005\x00\n\x00"[..]), ("set.csv", table)] {
        let path = file_with(name, content);
        play("easy easy --save", &[text(&path)]).assert_refused(1, "could not be read back");
        assert_eq!(fs::read(path).unwrap(), content);
    }
}

#[test]
fn games_are_added_only_to_games_and_not_to_their_openings() {
    let notes = file_with("notes.md", "Things to try\n");
    play("easy easy --save", &[text(&notes)]).assert_refused(1, "not a file of games");
    assert_eq!(fs::read_to_string(notes).unwrap(), "Things to try\n");

    let both = file_with("both.txt", "f5d6\n");
    play("easy easy --save", &[text(&both), "--openings", text(&both)])
        .assert_refused(1, "it holds the openings");
    assert_eq!(fs::read_to_string(both).unwrap(), "f5d6\n");
}

#[test]
#[cfg(unix)]
fn a_suspended_match_forfeits_nobody() {
    // At its first move, the engine suspends the match for longer than it may think.
    let script = r#"
        while read -r line; do
            case $line$once in genmove*white | genmove*black) once=!; kill -STOP $PPID; sleep 4; kill -CONT $PPID; esac
            echo "$line"
        done | "$1" --level easy"#;
    let script = file_with("suspending.sh", script);
    let engine = format!("gtp:sh '{}' '{BINARY}'", text(&script));
    std::thread::scope(|scope| {
        for limit in ["timeout=3", "clock=3"] {
            let engine = &engine;
            scope.spawn(move || {
                let result = play("--games 1 --json easy -b", &[limit, engine]).json().remove(0);
                assert_eq!(result["forfeits"], serde_json::json!([0, 0]), "{limit}");
            });
        }
    });
}

#[test]
#[cfg(unix)]
fn a_limit_on_the_size_of_files_leaves_whole_games() {
    let path = file_with("limited.ggf", "");
    let script = r#"ulimit -f 4; exec "$0" match easy random --save "$1""#;
    let output =
        std::process::Command::new("sh").args(["-c", script, BINARY, text(&path)]).output();
    assert_eq!(Run::from(output.unwrap()).status, Some(1));
    let games: Result<Vec<_>, _> = Reader::open(path).unwrap().collect();
    assert!(!games.unwrap().is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_ends_the_match_and_shows_the_unsaved_game() {
    let run = play("easy easy --games 1000 --save /dev/full", &[]);
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("cannot save to /dev/full"), "{}", run.stderr);
    let unsaved = run.stderr.lines().find_map(|line| line.strip_prefix("unsaved game: ")).unwrap();
    assert!(unsaved.parse::<Game>().unwrap().position().outcome().is_some());
}
