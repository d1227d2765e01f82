//! The NBoard protocol.

use reversi_core::{Color, Game, Move};
use reversi_formats::{Format, Record};

use crate::running::{Engine, pipe};
use crate::{ENDING, WHITE_IS_BLOCKED, WIPE_OUT, position};

/// As NBoard sent it.
const REAL_GAME: &str = "(;GM[Othello]PC[NBoard]DT[2026-12-25 02:12:54 GMT]PB[user]PW[Eng]RE[?]\
    TI[15:00]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]\
    B[D3//2.345]W[C3/-1.50/4.0E-4];)";

fn set_game(game: &Game) -> String {
    format!("set game {}", Record::new(game.clone()).to_text(Format::Ggf))
}

fn set_transcript(game: &str) -> String {
    set_game(&game.parse().unwrap())
}

fn run(commands: &[&str]) -> String {
    pipe(&[], &format!("nboard 2\n{}\n", commands.join("\n")))
}

/// The fields of the lines of one kind.
fn fields<'a>(output: &'a str, kind: &str) -> Vec<Vec<&'a str>> {
    let lines = output.lines().filter_map(|line| line.strip_prefix(kind)?.strip_prefix(' '));
    lines.map(|line| line.split([' ', '/']).collect()).collect()
}

fn parse_move(text: &str) -> Move {
    if text == "PA" { Move::Pass } else { text.parse().unwrap() }
}

#[test]
fn go_answers_without_playing_and_move_plays() {
    let game = format!("set game {REAL_GAME}");
    let output = run(&[&game, "set depth 4", "go", "go", "move B3/-1,50/1,5E-3", "go"]);
    let answers = fields(&output, "===");
    assert_eq!(answers[0][..2], answers[1][..2]);
    assert!(position("d3c3").play(parse_move(answers[0][0])).is_ok());
    assert!(position("d3c3b3").play(parse_move(answers[2][0])).is_ok());
    assert!(answers[2][1..].iter().all(|number| number.parse::<f64>().is_ok()), "{output}");
}

#[test]
fn go_plays_at_the_level() {
    let output = pipe(&["nboard", "--level", "easy"], &format!("{}\ngo", set_transcript(ENDING)));
    let flips = |square| position(ENDING).flips(square).len();
    let chosen = fields(&output, "===")[0][0].parse().unwrap();
    assert_eq!(Some(flips(chosen)), position(ENDING).legal_squares().into_iter().map(flips).max());
}

#[test]
fn a_blocked_side_passes_and_a_game_may_end_in_that_pass() {
    let mut game: Game = WHITE_IS_BLOCKED.parse().unwrap();
    let blocked = set_game(&game);
    game.play(Move::Pass).unwrap();
    let output = run(&["set depth 1", &blocked, "go", "move PA", "go", &set_game(&game), "go"]);
    let answers = fields(&output, "===");
    assert_eq!(answers[0], ["PA"]);
    assert_eq!(answers[1][0], answers[2][0]);
    assert!(game.play(parse_move(answers[2][0])).is_ok());

    let output = run(&["set depth 2", &blocked, "hint 4"]);
    assert!(fields(&output, "search").last().unwrap()[0].starts_with("PA-"), "{output}");
}

#[test]
fn a_finished_game_has_only_a_pass() {
    let output = run(&[&set_transcript(WIPE_OUT), "go", "move PA", "hint 1"]);
    assert_eq!(output, "set myname Reversi\nstatus thinking\n=== PA\nstatus thinking\nstatus\n");
}

#[test]
fn hints_come_for_each_depth() {
    let output = pipe(&["--book", "off"], "nboard 2\nmove F5\nset depth 3\nhint 2\n");
    let hints = fields(&output, "search");
    assert_eq!(hints.iter().map(|hint| hint[3]).collect::<String>(), "112233");
    for hint in hints {
        assert!(format!("f5{}", hint[0].replace('-', "")).parse::<Game>().is_ok(), "{hint:?}");
    }
    assert!(fields(&output, "nodestats").iter().all(|statistics| statistics.len() == 2));
    assert!(output.ends_with("\nstatus\n"));
}

#[test]
fn an_ending_is_solved_whatever_the_depth() {
    let output = run(&[&set_transcript(ENDING), "set depth 4", "hint 1", "go"]);
    assert_eq!(fields(&output, "search").last().unwrap()[1..], ["32", "0", "100%"]);
    assert_eq!(fields(&output, "===")[0][1], "32");
}

#[test]
fn analysis_covers_every_position_and_is_for_black() {
    let mut game: Game = WHITE_IS_BLOCKED.parse().unwrap();
    while let Some(first) = game.position().legal_moves().next() {
        game.play(first).unwrap();
    }
    let output = run(&[&set_game(&game), "set depth 1", "analyze"]);
    let lines = fields(&output, "analysis");
    let numbers: Vec<usize> = lines.iter().rev().map(|line| line[0].parse().unwrap()).collect();
    assert_eq!(numbers, Vec::from_iter(0..=game.moves().len()));
    // The last move was forced, so the score is the same on both sides of it.
    let margin = game.position().outcome().unwrap().margin(Color::Black).to_string();
    assert_ne!(margin, "0");
    assert_eq!([lines[0][1], lines[1][1]], [&margin; 2]);
}

#[test]
fn learn_is_answered_and_unknown_lines_are_ignored() {
    let output = run(&["set contempt 100", "set colour red", "dance", "", "learn"]);
    assert_eq!(output, "set myname Reversi\nlearned\n");
}

#[test]
fn the_clock_in_the_record_bounds_a_search_that_would_never_end() {
    let output =
        run(&["set depth 60", "set game (;GM[Othello]TI[2:00:00]B[F5//7199.9]W[D6];)", "go"]);
    assert!(position("f5d6").play(parse_move(fields(&output, "===")[0][0])).is_ok());
}

#[test]
fn ping_stops_any_search_and_nothing_of_it_follows_the_pong() {
    for search in ["go", "hint 64", "analyze"] {
        let mut engine = Engine::start(&[]);
        engine.send(&format!("nboard 2\nset depth 60\nmove F5\n{search}"));
        engine.lines_until("status thinking");
        engine.send(&format!("{}\nset depth 4\nping 1\nhint 1", set_transcript(ENDING)));
        engine.lines_until("pong 1");
        engine.close_input();
        let after = engine.finish();
        let undisturbed = run(&[&set_transcript(ENDING), "set depth 4", "hint 1"]);
        for kind in ["search", "===", "analysis"] {
            assert_eq!(fields(&after, kind), fields(&undisturbed, kind), "{search}");
        }
    }
}

#[test]
fn quit_ends_the_engine_during_a_search() {
    let mut engine = Engine::start(&["nboard"]);
    engine.send("set depth 60\nhint 1\nquit\nlearn");
    assert!(engine.finish().ends_with("\nstatus\n"));
}

#[test]
fn a_search_ends_when_the_gui_has_gone() {
    let mut engine = Engine::start_heard_for(&["nboard", "--book", "off"], 1);
    engine.send("set depth 60\ngo");
    assert_eq!(engine.finish(), "status thinking\n");
}

#[test]
fn seeds_vary_the_opening() {
    let first_move = |seed: u32| {
        let output = pipe(&["nboard", "--seed", &seed.to_string()], "set depth 2\ngo\n");
        fields(&output, "===")[0][0].to_owned()
    };
    assert_eq!(first_move(1), first_move(1));
    assert!((2..10).any(|seed| first_move(seed) != first_move(1)));
}

#[test]
fn minimax_keeps_its_own_depth() {
    let output = pipe(&["nboard", "--level", "minimax"], "set depth 30\ngo\n");
    assert!(position("").play(parse_move(fields(&output, "===")[0][0])).is_ok());
}

#[test]
fn a_hint_has_as_many_moves_as_asked_for_and_a_deeper_search_replaces_the_book() {
    let one = run(&["set depth 4", "move F5", "hint 1"]);
    assert_eq!((fields(&one, "book").len(), fields(&one, "search").len()), (1, 0), "{one}");

    let folder = crate::running::scratch_folder("shallow-book");
    let book = folder.join("two.book").into_os_string().into_string().unwrap();
    crate::support::reversi(&[
        "book",
        &book,
        "--position",
        "f5",
        "--positions",
        "2",
        "--depth",
        "2",
    ]);
    let rounds = |depth: u32| -> Vec<Vec<String>> {
        let said =
            pipe(&["--book", &book], &format!("nboard 2\nset depth {depth}\nmove F5\nhint 2\n"));
        let kinds = |round: &str| {
            let first_words = round.lines().filter_map(|line| line.split(' ').next());
            first_words
                .filter(|kind| ["book", "search"].contains(kind))
                .map(str::to_owned)
                .collect()
        };
        said.rsplit_once("nodestats").unwrap().0.split("nodestats").map(kinds).collect()
    };
    assert!(rounds(2).iter().all(|round| round == &["book", "search"]));
    let deeper = rounds(6);
    assert!(deeper.iter().all(|round| round.len() == 2), "{deeper:?}");
    assert_eq!(deeper.last().unwrap(), &["search", "search"]);
}

/// NBoard does not send our move back before its next request.
#[test]
fn pondering_begins_with_the_announced_move() {
    let start = ["nboard 2", "set depth 10", &set_transcript("f5d6c3d3c4f4f6f3e3b4")].join("\n");
    let hint = pipe(&["--book", "off"], &format!("{start}\nhint 1\n"));
    let line: Vec<_> = fields(&hint, "search").last().unwrap()[0].split('-').collect();
    // Nothing tells when it has finished pondering, so it gets ever longer.
    let is_answered_at_once = |wait: u32| {
        let mut engine = Engine::start(&["--book", "off", "--ponder"]);
        engine.send(&format!("{start}\ngo"));
        while !engine.line().unwrap().starts_with("===") {}
        std::thread::sleep(std::time::Duration::from_millis(50 << wait));
        engine.send(&format!("move {}\nmove {}\ngo", line[0], line[1]));
        engine.close_input();
        fields(&engine.finish(), "nodestats")[0][0] == "0"
    };
    assert!((0..8).any(is_answered_at_once));
}

#[test]
fn go_plays_from_the_book_and_hints_mark_its_moves() {
    let commands = "nboard 2\nset depth 4\nmove F5\nhint 2\ngo\n";
    let said = crate::running::pipe(&[], commands);
    let (hints, go) = said.rsplit_once("status thinking\n").unwrap();
    assert!(hints.contains("\nbook D6 "), "{said}");
    assert!(go.starts_with("=== "), "{said}");
    let said = crate::running::pipe(&["--book", "off"], commands);
    assert!(
        !said.contains("\nbook ")
            && said.rsplit_once("thinking\n").unwrap().1.starts_with("nodestats"),
        "{said}"
    );
}
