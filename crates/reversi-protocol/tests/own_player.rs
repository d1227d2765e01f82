//! A user's player behind both protocols.

use reversi_ai::{Choice, Limits, Player, PlayerError, Score};
use reversi_core::{Game, Move};
use reversi_protocol::Server;

/// Plays the first legal move, and gives the whole seconds that it may use as its score.
struct Frank;

impl Player for Frank {
    fn choose(&mut self, game: &Game, _: &Limits) -> Result<Move, PlayerError> {
        game.position().legal_moves().next().ok_or(PlayerError::GameOver)
    }

    fn choose_with_progress(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: &mut dyn FnMut(Choice),
    ) -> Result<Choice, PlayerError> {
        let seconds = limits.time_for_move(game.position()).unwrap_or_default().as_secs() as i32;
        let choice =
            Choice::new(self.choose(game, limits)?).with_score(Score::Estimate(seconds.into()));
        progress(choice.with_depth(1));
        Ok(choice.with_depth(2).with_nodes(9))
    }
}

fn answers(commands: &'static str) -> String {
    let mut answers = Vec::new();
    Server::new("Frank\nthe Bot", Frank).serve(commands.as_bytes(), &mut answers).unwrap();
    String::from_utf8(answers).unwrap()
}

#[test]
fn it_plays_over_gtp_and_offers_only_what_it_can_do() {
    let said =
        answers("name\ngenmove black\ngenmove white\nknown_command reversi-set\nreversi-analyze\n");
    assert_eq!(said, "= Frank the Bot\n\n= d3\n\n= c3\n\n= false\n\n? unknown command\n\n");
    assert!(!answers("list_commands\n").contains("analyze"));
}

#[test]
fn nboard_sees_its_name_progress_score_and_share_of_the_clock() {
    let said = answers("nboard 2\nset game (;GM[Othello]TI[5:20];)\ngo\n");
    for part in [
        "set myname Frank_the_Bot\n",
        "status D3 +10.00 at depth 1\n",
        "nodestats 9 ",
        "=== D3/10.00/",
    ] {
        assert!(said.contains(part), "{said}");
    }
    assert!(answers("nboard 2\nset depth 30\ngo\n").contains("=== D3/5.00/"));
    let said = answers("nboard 2\nmove F5\nhint 3\nanalyze\n");
    for part in ["search F4 0.00 0 1\nsearch F4 0.00 0 2\n", "analysis 1 0.00\nanalysis 0 0.00\n"] {
        assert!(said.contains(part), "{said}");
    }
}
