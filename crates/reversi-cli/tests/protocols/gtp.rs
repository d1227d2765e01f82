//! The standard's commands and our own.

use std::collections::BTreeSet;
use std::fs;

use reversi_core::{Color, Game, Position};

use crate::running::{Engine, pipe, scratch_folder};
use crate::{ENDING, WHITE_IS_BLOCKED, WIPE_OUT, position};

/// An engine that searches little, in the position after `game`.
pub fn engine_at(game: &str) -> Engine {
    let mut engine = Engine::start(&["--depth", "3"]);
    engine.answer(&format!("reversi-set_position {game}"));
    engine
}

#[track_caller]
fn assert_at(engine: &mut Engine, game: &str) {
    assert_eq!(engine.answer("reversi-position"), position(game).to_string());
}

#[test]
fn lines_are_cleaned_and_ids_come_back() {
    let input = "\n  # note\n7\tna\u{1}me # why\r\n8 NAME\n9\nprotocol_version";
    let expected = "=7 Reversi\n\n?8 unknown command\n\n?9 unknown command\n\n= 2\n\n";
    assert_eq!(pipe(&[], input), expected);
}

#[test]
fn a_search_is_answered_although_the_input_has_ended() {
    let output = pipe(&["--depth", "6"], "genmove black\n");
    assert!(["d3", "c4", "f5", "e6"].map(|square| format!("= {square}\n\n")).contains(&output));
}

#[test]
fn quit_is_answered_and_ends_the_engine_while_its_input_is_open() {
    let mut engine = Engine::start(&[]);
    engine.send("quit\nname");
    assert_eq!(engine.finish(), "= \n\n");
}

#[test]
fn the_game_is_othello_on_eight_by_eight() {
    let mut engine = engine_at("f5");
    engine.expect(&[
        ("boardsize 19", "? unacceptable size"),
        ("set_game Go", "? unsupported game: only Othello is played"),
        ("komi 6.5", "="),
        ("known_command reg_genmove", "= true"),
        ("known_command fixed_handicap", "= false"),
        ("showboard", &format!("= \n{}", position("f5").diagram())),
        ("set_game Reversi", "="),
    ]);
    assert_at(&mut engine, "");
}

#[test]
fn a_failed_command_changes_nothing() {
    let mut engine = engine_at(WHITE_IS_BLOCKED);
    engine.expect(&[
        ("play black a1", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("play white h8", "? illegal move"),
        ("play red a1", "? syntax error: expected black or white, found \"red\""),
        ("play w pass now", "? syntax error: wrong number of arguments: expected 2, found 3"),
        ("reversi-set_position f5a1", "? bad position: illegal move 2 (a1): a1 flips no discs"),
        ("undo", "? cannot undo"),
    ]);
    assert_at(&mut engine, WHITE_IS_BLOCKED);
}

#[test]
fn a_side_with_a_move_is_never_skipped() {
    engine_at("").expect(&[
        ("play white e3", "? illegal move"),
        ("genmove white", "? it is black's turn"),
        ("play black pass", "? illegal move"),
    ]);
}

#[test]
fn every_level_passes_when_it_must() {
    let mut engine = engine_at(WHITE_IS_BLOCKED);
    for level in ["random", "easy", "heuristic", "minimax", "medium", "hard", "expert"] {
        engine.answer(&format!("reversi-set level {level}"));
        engine.expect(&[("reversi-legal_moves", "= pass"), ("genmove w", "= pass"), ("undo", "=")]);
    }
}

#[test]
fn a_spoken_pass_is_a_step_and_an_inserted_one_goes_with_its_move() {
    let mut engine = engine_at(WHITE_IS_BLOCKED);
    let square = engine.answer("reg_genmove black");
    assert_at(&mut engine, WHITE_IS_BLOCKED);

    assert_eq!(engine.answer("genmove black"), square);
    assert_at(&mut engine, &format!("{WHITE_IS_BLOCKED}{square}"));
    engine.answer("undo");
    assert_at(&mut engine, WHITE_IS_BLOCKED);

    engine.expect(&[
        ("play W PASS", "="),
        ("play W PASS", "? illegal move"),
        (&format!("play B {square}"), "="),
        ("undo", "="),
        ("gogui-rules_side_to_move", "= black"),
        ("undo", "="),
        ("undo", "? cannot undo"),
    ]);
    assert_at(&mut engine, WHITE_IS_BLOCKED);
}

#[test]
fn a_finished_game_takes_passes_and_undo_reopens_it() {
    engine_at(WIPE_OUT.strip_suffix("e1").unwrap()).expect(&[
        ("play white e1", "="),
        ("reversi-legal_moves", "="),
        ("reversi-analyze", "="),
        ("play white pass", "="),
        ("genmove black", "= pass"),
        ("play black a1", "? illegal move"),
        ("undo", "="),
        ("undo", "="),
        ("final_score", "= W+64"),
        ("undo", "="),
        ("final_score", "? cannot score"),
    ]);
}

#[test]
fn the_score_gives_empty_squares_to_the_winner_and_knows_a_draw() {
    let board = |black, white| format!("{:-<56}{:-<8} X", "X".repeat(black), "O".repeat(white));
    engine_at(&board(5, 2)).expect(&[("final_score", "= B+60")]);
    engine_at(&board(3, 3)).expect(&[("final_score", "= 0")]);
}

#[test]
fn a_new_game_forgets_the_set_up_position_and_its_moves() {
    let mut engine = engine_at("f5");
    engine.answer("genmove white");
    engine.expect(&[("clear_board", "="), ("undo", "? cannot undo")]);
    engine.answer("genmove black");
    engine.answer("undo");
    assert_at(&mut engine, "");
}

#[test]
fn a_position_may_be_in_any_format() {
    let board_then_move = format!("{} d6", position("f5"));
    for text in ["F5, D6", "(;GM[2];B[fe];W[df])", "(;GM[Othello]B[F5]W[D6];)", &board_then_move] {
        assert_at(&mut engine_at(text), "f5d6");
    }
}

#[test]
fn a_file_of_any_format_is_loaded_up_to_a_move() {
    let folder = scratch_folder("loadsgf");
    let [game, empty] = ["my game.txt", "empty.sgf"].map(|name| folder.join(name));
    fs::write(&game, "1. F5 D6 2. C3 D3").unwrap();
    fs::write(&empty, "").unwrap();
    let mut engine = engine_at("");

    engine.answer(&format!("loadsgf {}", game.display()));
    assert_at(&mut engine, "f5d6c3d3");
    engine.answer(&format!("loadsgf {} 4", game.display()));
    engine.answer("undo");
    for (path, reason) in
        [(empty, "it holds no game"), (folder.join("absent"), ""), (folder, "not a regular file")]
    {
        let response = engine.ask(&format!("loadsgf {}", path.display()));
        let expected = format!("? cannot load file: {}: {reason}", path.display());
        assert!(response.starts_with(&expected), "{response}");
    }
    assert_at(&mut engine, "f5d6");
}

#[test]
fn each_request_for_a_move_draws_afresh_and_a_seed_repeats_the_draws() {
    let draws = || pipe(&["--level", "random", "--seed", "1"], &"reg_genmove b\n".repeat(40));
    assert_eq!(draws(), draws());
    assert_eq!(draws().split_terminator("\n\n").collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn analysis_scores_symmetric_moves_alike() {
    let analysis = engine_at("").answer("reversi-analyze");
    let rows: Vec<Vec<&str>> = analysis.lines().map(|row| row.split(' ').collect()).collect();
    assert_eq!(rows.len(), Position::START.legal_moves().len());
    for row in &rows {
        assert_eq!((row[1], row[2], row[3]), (rows[0][1], "3", row[0]));
    }
}

#[test]
fn an_exact_analysis_has_true_lines_whatever_came_before() {
    let mut engine = engine_at(ENDING);
    engine.answer("reversi-set depth 60");
    let analysis = engine.answer("reversi-analyze 2");
    assert_eq!((analysis.lines().count(), &analysis[2..13]), (2, " +32 exact "));
    for row in analysis.lines() {
        let words: Vec<&str> = row.split(' ').collect();
        let mut game: Game = ENDING.parse().unwrap();
        words[3..].iter().for_each(|played| game.play(played.parse().unwrap()).unwrap());
        assert_eq!(words[1].parse(), Ok(game.position().outcome().unwrap().margin(Color::Black)));
    }
    for command in ["genmove b", "reversi-analyze", "undo"] {
        engine.answer(command);
    }
    assert_eq!(engine.answer("reversi-analyze 2"), analysis);
}

#[test]
fn every_kind_of_clock_bounds_a_search_that_would_never_end() {
    let mut engine = Engine::start(&["--depth", "60"]);
    for commands in [
        &["time_settings 0.2 0 0"][..],
        &["time_settings 0 0.02 1"],
        &["time_settings 0.1 0.1 5"],
        &["time_settings 9000 0 0", "time_left black 0 0"],
        &["time_settings 9000 0.01 0", "time_left black 1 0"],
        &["kgs-time_settings absolute 0.2"],
        &["kgs-time_settings canadian 0 0.1 5"],
        &["kgs-time_settings byoyomi 0 0.02 3"],
        &["time_settings 0.2 0 0", "clear_board"],
    ] {
        commands.iter().for_each(|command| assert_eq!(engine.answer(command), ""));
        let chosen = engine.answer("reg_genmove black").parse().unwrap();
        assert!(Position::START.play(chosen).is_ok(), "{commands:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_search_ends_when_the_controller_has_gone() {
    let mut engine = Engine::start_heard_for(&["--depth", "60"], 2);
    assert_eq!(engine.answer("name"), "Reversi");
    engine.send("genmove black");
    engine.close_input();
    assert_eq!(engine.finish(), "");
}

#[test]
#[cfg(target_os = "linux")]
fn it_ponders_after_its_move_until_the_next_command() {
    let mut engine = Engine::start(&["--ponder", "--book", "off", "--move-time", "0.01"]);
    engine.answer("play black f5");
    engine.answer("genmove white");
    let position = engine.answer("reversi-position");
    engine.wait_until_it_has_worked();
    assert_eq!(engine.answer("reversi-position"), position);
}

#[test]
fn a_board_without_a_side_says_which_was_taken_in_both_protocols() {
    let board = &reversi_core::Position::START.to_string()[..64];
    let answer = Engine::start(&[]).answer(&format!("reversi-set_position {board}"));
    assert!(answer.starts_with("Black is taken to move"), "{answer}");
    let said = crate::running::pipe(&["nboard"], &format!("set game {board}\n"));
    assert!(said.starts_with("status Black is taken to move"), "{said}");
}
