//! What real controllers sent, played back.

use reversi_core::{Color, Game, Move};

use crate::running::Engine;

/// Every command has to succeed and every move to be legal. Each of our moves is then taken back
/// for the recorded one, so that the rest of the transcript still fits. Returns the game and the
/// last answer that said anything.
fn play_back(transcript: &str) -> (Game, String) {
    let mut engine = Engine::start(&["--depth", "2"]);
    let (mut game, mut last_answer) = (Game::new(), String::new());
    for line in transcript.lines().filter(|line| !line.starts_with('#')) {
        let answer = engine.answer(line);
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["play", color, played] => follow(&mut game, color, played.parse().unwrap()),
            ["genmove", color, ref comment @ ..] => {
                follow(&mut game.clone(), color, answer.parse().unwrap());
                // Where no answer was noted, the engine of the recording took its first legal move.
                let first_legal = game.position().legal_moves().next().unwrap_or(Move::Pass);
                let recorded = comment.last().map_or(first_legal, |noted| noted.parse().unwrap());
                engine.answer("undo");
                engine.answer(&format!("play {color} {recorded}"));
                follow(&mut game, color, recorded);
                assert_eq!(engine.answer("reversi-position"), game.position().to_string());
            }
            _ if !answer.is_empty() => last_answer = answer,
            _ => {}
        }
    }
    engine.close_input();
    assert_eq!(engine.finish(), "");
    (game, last_answer)
}

fn follow(game: &mut Game, color: &str, played: Move) {
    if game.position().outcome().is_some() {
        return assert_eq!(played, Move::Pass);
    }
    if game.position().turn() != color.parse::<Color>().unwrap() {
        game.play(Move::Pass).unwrap();
    }
    game.play(played).unwrap();
}

#[test]
fn quarry_registers_the_engine() {
    assert_eq!(play_back(include_str!("transcripts/quarry-register.gtp")).1, "Othello");
}

#[test]
fn quarry_plays_whole_games_and_leaves_passes_out() {
    let (black, _) = play_back(include_str!("transcripts/quarry-game-black.gtp"));
    let (white, _) = play_back(include_str!("transcripts/quarry-game-white.gtp"));
    let (untimed, _) = play_back(include_str!("transcripts/quarry-game-untimed.gtp"));
    assert_eq!(black, white);
    assert!(black.moves().contains(&Move::Pass));
    assert!(black.position().outcome().is_some() && untimed.position().outcome().is_some());
}

#[test]
fn quarry_plays_under_its_other_clocks() {
    let (per_move, _) = play_back(include_str!("transcripts/quarry-clock-per-move.gtp"));
    let (canadian, _) = play_back(include_str!("transcripts/quarry-clock-canadian.gtp"));
    assert_eq!(per_move.transcript(), "d3c3b3b2b1");
    assert!(canadian.transcript().ends_with("g2h2h1"));
}

#[test]
fn gogui_speaks_passes_and_asks_for_the_score() {
    let (game, score) = play_back(include_str!("transcripts/gogui-twogtp-white.gtp"));
    assert_eq!(score, format!("W+{}", game.position().outcome().unwrap().margin(Color::White)));
}
