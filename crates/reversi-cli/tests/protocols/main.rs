//! The real binary as an engine, driven as GUIs and scripts drive it.

mod gogui;
mod gtp;
mod hard_input;
mod nboard;
mod running;
#[path = "../support/mod.rs"]
mod support;
mod transcripts;

use reversi_core::{Game, Position};

/// After these moves White must pass.
const WHITE_IS_BLOCKED: &str =
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";
/// After these, Black has no discs and White has 18.
const WIPE_OUT: &str = "f5f4c3f6g4b2e6h4e3d6f3f2e2e1";
/// Fifteen squares are empty, and Black wins by 32.
const ENDING: &str = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";

fn position(game: &str) -> Position {
    game.parse::<Game>().unwrap().position()
}

#[test]
fn our_two_servers_play_each_other_through_passes() {
    let folder = running::scratch_folder("match");
    let (openings, saved) = (folder.join("openings.txt"), folder.join("games.ggf"));
    let before_the_pass = &WHITE_IS_BLOCKED[..WHITE_IS_BLOCKED.len() - 2];
    std::fs::write(&openings, format!("{WHITE_IS_BLOCKED}\n\n{before_the_pass}\n\nf5d6\n"))
        .unwrap();
    let binary = shlex::try_quote(support::BINARY).unwrap();
    let sides = [format!("nboard:{binary}"), format!("gtp:{binary} --level random --seed 1")];
    let files = ["--openings", openings.to_str().unwrap(), "--save", saved.to_str().unwrap()];
    let options = ["--games", "6", "--depth", "2", "--threads", "1", "--json"];

    let run = support::reversi(&[&["match", &sides[0], &sides[1]], &files[..], &options].concat());
    let summary = &run.json()[0];
    assert_eq!((&summary["games"], &summary["forfeits"]), (&6.into(), &[0, 0].into()));
    let games = std::fs::read_to_string(saved).unwrap();
    assert!(games.lines().filter(|game| game.contains("[PA")).count() >= 2, "{games}");
}

#[test]
fn the_first_line_chooses_the_protocol_unless_a_command_fixes_it() {
    let answer = |arguments: &[&str], input: &str| running::pipe(arguments, input);
    assert_eq!(answer(&[], "name\nnboard 2\n"), "= Reversi\n\n? unknown command\n\n");
    assert_eq!(answer(&[], "\u{feff}\r\nnboard 2\r\nping 1"), "set myname Reversi\npong 1\n");
    assert_eq!(answer(&["gtp"], "nboard 2\n"), "? unknown command\n\n");
    assert_eq!(answer(&["nboard"], "name\nping 1\n"), "pong 1\n");
    assert_eq!(answer(&[], ""), "");
}
