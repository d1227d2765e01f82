//! `reversi edax`. The expected layouts are those that Edax-AVX 4.5.6 prints.

mod support;

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use reversi_ai::classic::{AlphaBeta, DiscDifference};
use reversi_core::{Game, Move, Position};
use support::{BINARY, Run, reversi};
use tempfile::tempdir;

/// Fifteen squares are empty, and g7 wins by 32.
const ENDING: &str = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";
const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";
const HEADING: &str = " depth|score|       time   |  nodes (N)  |   N/s    | principal variation";
const RULE: &str = "------+-----+--------------+-------------+----------+----------------------";

fn start(folder: &Path, flags: &str) -> Child {
    let mut command = Command::new(BINARY);
    command.arg("edax").args(flags.split_whitespace()).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_in(folder: &Path, flags: &str, input: &str) -> Run {
    let mut child = start(folder, flags);
    // It may refuse its flags before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap().into()
}

fn run(flags: &str, input: &str) -> Run {
    run_in(tempdir().unwrap().path(), flags, input)
}

/// What follows each prompt. No command may earn a warning.
fn replies(flags: &str, commands: &[&str]) -> Vec<String> {
    let run = run(flags, &commands.join("\n"));
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
    run.stdout.split('>').skip(1).take(commands.len()).map(Into::into).collect()
}

/// The depth, the score and the first move, by their columns.
fn columns(row: &str) -> [&str; 3] {
    [row[..6].trim(), &row[8..11], row[53..55].trim()]
}

#[test]
fn quiet_replies_are_edax_s_to_the_byte() {
    let last_square = format!("setboard {}{}b. B", "b".repeat(32), "w".repeat(30));
    let play = format!("play {BLACK_MUST_PASS}");
    let dialogue = [
        ("go", "\n\nEdax plays F5\n"),
        ("D6", "\n\nYou play D6\n"),
        ("", "\n"),
        ("INIT", "\n"),
        (&play, "\n"),
        ("undo", "\n"),
        ("hint 1", "\n"),
        ("go", "\n\nEdax plays PS\n"),
        ("undo", "\n"),
        ("pass", "\n\nYou play PS\n"),
        ("undo", "\n"),
        ("redo", "\n"),
        ("e3", "\n\nYou play E3\n"),
        (&last_square, "\n"),
        ("mode 1", "\n\n\nEdax plays H8\n"),
        ("hint 1", "\n"),
        ("go", "\n\n*** Game Over ***\n"),
    ];
    let flags = "-q -eval-file none.dat --level 2 -book-randomness 10 -ponder off -n 1 -h 16";
    assert_eq!(replies(flags, &dialogue.map(|it| it.0)), dialogue.map(|it| it.1));
}

#[test]
fn the_board_is_edax_s() {
    let board = "
  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H
1 * - O - - - - - 1         0:00.000       1 | 7|  | 8|  |  |  |  |  | 1
2 - O - - - - - - 2    8 discs   0 moves   2 |  | 4|  |  |  |  |  |  | 2
3 O O * * . - - - 3                        3 | 6| 3| 2| 1|  |  |  |  | 3
4 - - - * * - - - 4  ply 10 (52 empties)   4 |  |  |  |()|##|  |  |  | 4
5 - - - * * * - - 5    White's turn (O)    5 |  |  |  |##|()| 5|  |  | 5
6 - - - - - . - - 6                        6 |  |  |  |  |  |  |  |  | 6
7 - - - - - - - - 7    4 discs   2 moves   7 |  |  |  |  |  |  |  |  | 7
8 - - - - - - - - 8         0:00.000       8 |  |  |  |  |  |  |  |  | 8
  A B C D E F G H            WHITE            A  B  C  D  E  F  G  H
";
    let replies = replies(
        "",
        &[&format!("play {BLACK_MUST_PASS}"), "init", "play f5f4c3f6g4b2e6h4e3d6f3f2e2e1"],
    );
    assert_eq!(replies[0], format!("\n{board}\n"));
    assert!(replies[2].contains("4       Game over        4"), "{}", replies[2]);
    assert!(replies[2].contains("5       White won        5"), "{}", replies[2]);
    assert!(replies[2].ends_with("G  H\n\n*** Game Over ***\n\n"), "{}", replies[2]);
}

#[test]
fn a_level_is_a_depth_and_solves_from_twice_as_many_squares() {
    let rows = ENDING[..64].replace('-', ".").into_bytes();
    let rows: Vec<_> = rows.chunks(8).map(|row| str::from_utf8(row).unwrap()).collect();
    let set_up = format!("setboard {} X", rows.join("/"));
    let replies = replies("-l 7", &[&set_up, "hint 3", "set level 8", "go", "level = 2", "hint"]);
    let table = |reply: &str| -> Vec<String> {
        let mut lines = reply.lines().skip(1);
        assert_eq!([lines.next(), lines.next()], [Some(HEADING), Some(RULE)]);
        lines.take_while(|line| *line != RULE).map(Into::into).collect()
    };
    let hints = table(&replies[1]);
    assert!(hints.len() == 3 && hints.iter().all(|row| columns(row)[0].starts_with('7')));
    assert_eq!(columns(&table(&replies[3])[0]), ["15", "+32", "g7"]);
    assert!(replies[3].contains(&format!("{RULE}\n\nEdax plays G7\n")));
    let whites = &table(&replies[5])[0];
    assert!(whites.len() == 79 && whites[53..].starts_with(char::is_uppercase), "{whites:?}");
}

#[test]
fn in_mode_2_it_plays_a_whole_game() {
    let mut game = Game::new();
    for line in replies("-q -l 1", &["mode 2"])[0].lines().filter(|line| !line.is_empty()) {
        let name = line.strip_prefix("Edax plays ").unwrap();
        game.play(if name == "PS" { Move::Pass } else { name.parse().unwrap() }).unwrap();
    }
    assert!(game.position().outcome().is_some());
}

#[test]
fn what_is_not_understood_gets_a_message_and_changes_nothing() {
    let bad = ["a1", "pass", "perft 3", "level 99", "setboard XO", "play zz", "hint x", "n"];
    let warned = run("-q", &format!("{}\n{}\ngo\n", bad.join("\n"), "x".repeat(100_000)));
    assert_eq!(warned.stderr.lines().count(), bad.len() + 1, "{}", warned.stderr);
    assert_eq!(warned.stdout, ">\n".repeat(bad.len() + 2) + "\nEdax plays F5\n>");

    run("-xboard", "").assert_refused(2, "unknown option \"xboard\"");
    run("-level deep", "").assert_refused(2, "from 0 to 60");
    run("-solve", "").assert_refused(2, "expected a file");
    run("-solve missing.obf", "").assert_refused(1, "missing.obf");
}

#[test]
fn stop_and_quit_end_an_endless_search() {
    for word in ["stop", "quit"] {
        let run = run("-q -l 60", &format!("f5\ngo\n{word}\n"));
        assert!(run.stdout.contains("Edax plays") && run.stderr.contains("cut short"), "{run:?}");
    }
}

#[test]
fn the_book_and_the_settings_are_found_where_edax_has_them() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("data")).unwrap();
    fs::write(folder.join("data/book.dat"), reversi_ai::Book::built_in().to_bytes()).unwrap();
    fs::write(folder.join("edax.ini"), "# mine\r\nverbose = 0\r\nset level 1\r\n").unwrap();
    let first_row =
        |flags| run_in(folder, flags, "f5\nhint 1").stdout.lines().nth(4).unwrap().to_owned();
    assert!(first_row("").starts_with("book "));
    assert_eq!(columns(&first_row("-book-usage off"))[0], "1");

    let answers = |flags| {
        let run = run_in(folder, flags, &"init\nf5\ngo\n".repeat(100));
        run.stdout.lines().filter(|line| line.starts_with("Edax")).collect::<HashSet<_>>().len()
    };
    assert_eq!(answers("-book-randomness 64"), 3);
    assert!(answers("") < 3);

    assert!(run_in(folder, "-book-file none.dat", "").stderr.contains("no book is used"));
    run_in(folder, "-book-file edax.ini", "").assert_refused(1, "edax.ini: ");
}

#[test]
fn settings_are_read_as_people_save_them() {
    let text = "\u{feff}verbose = \"0\"\r\nset level 2  # for Zoë\r\n";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [Vec::from(text), utf16, b"verbose 0\n# Zo\xeb\nlevel 2".into()] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("edax.ini"), bytes).unwrap();
        let run = run_in(folder.path(), "", "f5\nhint 1");
        assert_eq!(run.stderr, "");
        assert_eq!(columns(run.stdout.lines().nth(4).unwrap())[0], "2");
    }
}

#[test]
fn problems_get_the_scores_of_plain_alpha_beta() {
    let game: Game =
        "f5d6c5b4c3d3c6d2b5f6d1e3g7b7c7g5a7h8f4e1h6a5b6c1c2b3e7f7a4h5a3d7h4a8f8d8e8f2g1a2\
                      b8h7b1f3g6c8g2a6g4h3e2h1c4g3h2e6b2f1a1g8"
            .parse()
            .unwrap();
    let endings = game.history().map(|(position, _)| position);
    let endings: Vec<Position> = endings.filter(|it| it.empty_squares().len() <= 7).collect();
    let input: String = endings.iter().map(|position| format!("{position};\n")).collect();
    let run = run("--solve - -l 4", &format!("{input}{ENDING}; G7:+64;\nXO X;\n"));
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(lines[..2], [format!(" # |{HEADING}"), format!("---+{}", &RULE[..74])]);
    for (index, &position) in endings.iter().enumerate() {
        let row = lines[2 + index].strip_prefix(&format!("{:3}|", index + 1)).unwrap();
        let score = AlphaBeta::new(DiscDifference, 7).score(position).discs();
        assert_eq!(columns(row)[1], format!("{score:+03}"));
    }
    let rest = &lines[2 + endings.len()..];
    assert!(rest[0].ends_with("Erroneous score: +64 expected") && rest[1] == lines[1], "{rest:?}");
    assert!(rest[3].starts_with(&format!("{} positions;", endings.len() + 1)), "{rest:?}");
    assert!(run.status == Some(1) && run.stderr.contains("1 could not be read"), "{run:?}");
}

#[test]
fn each_problem_is_answered_before_the_next_is_sent() {
    let folder = tempdir().unwrap();
    let mut child = start(folder.path(), "-solve - -level 12 -verbose 3 -n-tasks 2");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for _ in 0..2 {
        writeln!(child.stdin.as_ref().unwrap(), "{ENDING};").unwrap();
        lines.find(|line| *line == RULE[..74]).unwrap();
        let rows = lines.by_ref().take_while(|line| *line != RULE[..74]);
        assert_eq!(
            columns(&rows.filter(|row| !row.is_empty()).last().unwrap()),
            ["15", "+32", "g7"]
        );
    }
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(unix)]
fn a_link_with_edax_in_its_name_is_the_console() {
    let folder = tempdir().unwrap();
    for name in ["edax", "lEdax-x64-modern"] {
        let link = folder.path().join(name);
        std::os::unix::fs::symlink(BINARY, &link).unwrap();
        let output = Command::new(link).args(["-h", "16", "-q"]).stdin(Stdio::null()).output();
        assert_eq!(Run::from(output.unwrap()).stdout, ">");
    }
    assert!(reversi(&["edax", "--help"]).stdout.contains("-book-randomness"));
}
