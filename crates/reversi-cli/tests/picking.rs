//! Picking games, cutting them, and what is said on stderr of ambiguous input and of what is left out.

mod support;

use std::fs;

use support::{Run, reversi};

const CLUB: &str = "\
black,white,event,date,result,moves
Liang Yi,Lévy David,Spring Open,2021,40-24,f5d6c3d3c4
Goo Liang Yin,Liang Yi,Spring Open,2022,20-44,f5f6e6f4
Lévy David,Goo Liang Yin,Spring Open Juniors,2022,32-32,c4e3f6e6f5
Lévy David,Liang Yi,Autumn Cup,2023,50-14,f5d6c5
";
const ENDING: &str = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX";

fn file(name: &str, content: &str) -> String {
    let path = format!("{}/picking-{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, content).unwrap();
    path
}

fn run(command: &str, path: &str, flags: &str) -> Run {
    reversi(&[[command, path].as_slice(), &flags.split('|').collect::<Vec<_>>()].concat())
}

#[test]
fn each_flag_picks_its_games() {
    let path = file("flags.csv", CLUB);
    let transcripts: Vec<_> = CLUB.lines().skip(1).filter_map(|it| it.rsplit(',').next()).collect();
    for (flags, games) in [
        ("--player|liang yi", &[1, 2, 4][..]),
        ("--player|Liang Yi|--color|white", &[2, 4]),
        ("--player|levy|--game|2-", &[3, 4]),
        ("--event|spring open", &[1, 2]),
        ("--event|spring|--year|2022-2030", &[2, 3]),
        ("--game|1,3-4", &[1, 3, 4]),
        ("--position|tiger", &[1, 3]),
        ("--position|f5d6|--game|3", &[4]),
    ] {
        let rows = run("convert", &path, &format!("--to|json|{flags}")).json();
        let found: Vec<_> = rows.iter().map(|row| row["transcript"].as_str().unwrap()).collect();
        assert_eq!(
            found,
            games.iter().map(|it| transcripts[it - 1]).collect::<Vec<_>>(),
            "{flags}"
        );
    }
}

#[test]
fn a_partial_name_is_spelled_out_and_a_miss_gets_suggestions() {
    let path = file("names.csv", CLUB);
    let convert = |flags: &str| run("convert", &path, &format!("--to|json|{flags}"));
    assert_eq!(convert("--player|Yi, Liang").stderr, "note: the player is \"Liang Yi\"\n");
    let both = "note: 2 players match: \"Goo Liang Yin\" and \"Liang Yi\"\n";
    assert_eq!(convert("--player|liang").stderr, both);
    convert("--player|levi davis").assert_refused(1, "did you mean \"Lévy David\"?");
    convert("--player|levy|--year|1999").assert_refused(1, "no game meets all");
    convert("--color|white").assert_refused(2, "--player");
    convert("--game|3-1").assert_refused(2, "rising ranges");
    convert("--position|tigre").assert_refused(1, "no opening is called so");
}

#[test]
fn every_command_takes_several_files_and_picks_through_them_all() {
    let (first, second) = (file("first.csv", CLUB), file("second.txt", "f5f4e3\n"));
    let flags = format!("{second}|--game|4-5|--depth|1|--json");
    let numbers =
        |run: Run, key: &str| -> Vec<_> { run.json().iter().map(|it| it[key].clone()).collect() };
    assert_eq!(numbers(run("solve", &first, &flags), "number"), [4, 5]);
    #[cfg(feature = "ui")]
    assert_eq!(numbers(run("review", &first, &flags), "game"), [4, 5]);

    let book = file("games.book", "");
    fs::remove_file(&book).unwrap();
    let grown = run("book", &book, &format!("--games|{first}|{second}|--game|4-5|--depth|1"));
    // The start, f5, and two more positions of each game.
    assert!(grown.stdout.contains(": 6 positions"), "{grown:?}");
}

#[test]
fn with_a_colour_the_results_are_the_player_s() {
    let path = file("explore.csv", CLUB);
    let flags = "--position|f5|--player|Liang Yi|--color|white";
    let table = &run("explore", &path, &format!("{flags}|--json")).json()[0];
    let row =
        |index: usize| ["move", "wins", "losses"].map(|key| table["moves"][index][key].to_string());
    let mut rows = [row(0), row(1)];
    rows.sort();
    assert_eq!(rows, [["\"d6\"", "0", "1"], ["\"f6\"", "1", "0"]]);
    assert!(run("explore", &path, flags).stdout.contains("Won  Drawn   Lost"));
}

#[test]
fn games_are_cut_into_problems_that_keep_their_answers() {
    let cut = run("convert", &file("cut.txt", "f5d6c3\nf5\n"), "--empties|58|--to|transcript");
    assert_eq!(cut.stdout, "f5d6\n");
    assert_eq!(cut.stderr, "note: 1 of the games never had 58 empty squares, and are left out\n");

    let problem = format!("{ENDING} X; G7:+32; % from a club game\n");
    let copied = run("convert", &file("problem.obf", &problem), "--to|obf");
    assert_eq!((copied.stdout, copied.stderr), (problem, String::new()));
}

#[test]
fn what_a_format_cannot_hold_is_told_once() {
    let path =
        file("annotated.sgf", &"(;GM[2]RO[3]AN[Bo];B[f5]C[Fine](;W[d6])(;W[f6]))\n".repeat(2));
    let note =
        "note: left out, as ggf cannot hold them: rounds, comments, variations, the tag AN\n";
    assert_eq!(run("convert", &path, "--to|ggf").stderr, note);
    assert_eq!(run("convert", &path, "--to|sgf").stderr, "");
}

#[test]
fn a_side_that_had_to_be_chosen_is_told_once_by_every_command() {
    let path = file("no-side.txt", &format!("{ENDING}\n{ENDING}\n"));
    let mut runs = vec![
        run("convert", &path, "--to|board"),
        run("solve", &path, "--depth|1"),
        run("explore", &path, "--json"),
        reversi(&["solve", "--position", ENDING, "--depth", "1"]),
        reversi(&["explore", "--position", ENDING]),
        reversi(&["perft", "1", "--position", ENDING]),
    ];
    runs.extend(cfg!(feature = "ui").then(|| run("review", &path, "--depth|1")));
    for run in runs {
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        assert_eq!(run.stderr.matches("Black is taken to move").count(), 1, "{}", run.stderr);
    }
    assert_eq!(reversi(&["perft", "1", "--position", &format!("{ENDING} X")]).stderr, "");
}
