//! Thinking on the opponent's time.

use reversi_ai::{Computer, Limits, Player, StopSignal};
use reversi_core::Game;

/// The nodes that the second move takes after each reply, with pondering and without.
fn nodes_after_each_reply(is_echoed: bool) -> Vec<[u64; 2]> {
    let start: Game = "f5d6c3d3c4f4f6f3e3b4".parse().unwrap();
    let limits = Limits::new().depth(10);
    let nodes = |ponders, reply| {
        let mut computer = Computer::builder().table_megabytes(4).ponder(ponders).build().unwrap();
        let mut game = start.clone();
        game.play(computer.choose(&game, &limits).unwrap()).unwrap();
        assert_eq!(computer.is_ready_to_ponder(), ponders);
        computer.ponder(if is_echoed { &game } else { &start }, &StopSignal::new());
        game.play(game.position().legal_moves().nth(reply)?).unwrap();
        let choice = computer.choose_with_progress(&game, &limits, &mut |_| {}).unwrap();
        assert_eq!((game.play(choice.chosen), choice.depth), (Ok(()), Some(10)));
        computer.new_game().unwrap();
        assert!(!computer.is_ready_to_ponder());
        choice.nodes
    };
    (0..).map_while(|reply| Some([nodes(true, reply)?, nodes(false, reply)?])).collect()
}

#[test]
fn the_expected_reply_is_answered_without_a_node_and_any_other_is_searched() {
    for is_echoed in [true, false] {
        let nodes = nodes_after_each_reply(is_echoed);
        assert_eq!(nodes.iter().filter(|[pondered, _]| *pondered == 0).count(), 1, "{nodes:?}");
        assert!(nodes.iter().all(|[_, unpondered]| *unpondered > 0));
    }
}
