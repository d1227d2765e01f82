//! GoGui's extensions.

use reversi_core::Position;

use crate::gtp::engine_at;
use crate::running::Engine;
use crate::{ENDING, WHITE_IS_BLOCKED, WIPE_OUT};

#[test]
fn the_rules_are_told_with_row_8_first_and_squares_in_upper_case() {
    let three_empty_rows = [". . . . . . . ."; 3].join("\n");
    let board =
        format!("= {three_empty_rows}\n. . . X X X . .\n. . . O X . . .\n{three_empty_rows}");
    engine_at("f5").expect(&[
        ("gogui-rules_game_id", "= Othello"),
        ("gogui-rules_board_size", "= 8"),
        ("gogui-rules_board", &board),
        ("gogui-rules_side_to_move", "= white"),
        ("gogui-rules_legal_moves", "= F4 D6 F6"),
        ("gogui-rules_final_result", "= The game is not over."),
    ]);
    engine_at(WHITE_IS_BLOCKED).expect(&[("gogui-rules_legal_moves", "= pass")]);
    engine_at(WIPE_OUT).expect(&[
        ("gogui-rules_legal_moves", "="),
        ("gogui-rules_final_result", "= White wins: Black has 0 discs and White has 18."),
    ]);
}

#[test]
fn every_entry_of_the_analysis_menu_is_listed_and_works_at_any_stage() {
    for game in ["", WHITE_IS_BLOCKED, WIPE_OUT] {
        let mut engine = engine_at(game);
        let listed = engine.answer("list_commands");
        for entry in engine.answer("gogui-analyze_commands").lines() {
            let command = entry.split('/').nth(2).unwrap();
            assert!(listed.lines().any(|known| known == command), "{command}");
            assert!(!engine.answer(command).contains("LABEL pass"));
        }
    }
}

#[test]
fn each_legal_square_is_labelled_with_its_score() {
    let mut engine = engine_at(ENDING);
    engine.answer("reversi-set depth 60");
    let drawing = engine.answer("reversi-draw_scores");
    let labels: Vec<&str> =
        drawing.lines().filter_map(|line| line.strip_prefix("LABEL ")).collect();
    assert_eq!(labels.len(), ENDING.parse::<Position>().unwrap().legal_moves().len());
    let best = labels[0].strip_suffix(" +32").unwrap();
    assert!(drawing.contains(&format!("\nCOLOR green {best}\n")), "{drawing}");
}

#[test]
fn an_interrupt_stops_the_search_before_it_and_not_the_one_after() {
    let mut engine = Engine::start(&["--depth", "60"]);
    engine.send("genmove black\n# interrupt\nreversi-set depth 4\nreversi-analyze 1");
    assert!(Position::START.play(engine.response()[2..].parse().unwrap()).is_ok());
    assert_eq!(engine.response(), "= ");
    assert_eq!(engine.response().split(' ').nth(3), Some("4"));
}
