//! Searches of chosen moves, and of whether a margin is reached.

use proptest::prelude::*;
use reversi_ai::{Engine, Limits, Score};
use reversi_core::{Bitboard, Move, Position, Square};

use crate::{engine, played, replay, scattered, seeded, with_margins};

fn margin_after(engine: &mut Engine, position: Position, played: Move) -> i32 {
    -engine.search(position.play(played).unwrap(), &Limits::solve()).score().margin().unwrap()
}

fn answer(margin: i32, discs: i32) -> Score {
    let even = (-64..=66).step_by(2).find(|&even| even >= discs).unwrap_or(66);
    if margin >= even { Score::AtLeast(even) } else { Score::AtMost(even - 2) }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_threshold_is_reached_exactly_if_the_margin_says_so(
        position in prop_oneof![scattered(0..=14), played(10..=18_u32)],
        best_moves in 1..=3_usize,
        far_off in -70..=70,
    ) {
        let mut engine = engine();
        let margin = engine.search(position, &Limits::solve()).score().margin().unwrap();
        for discs in [margin - 1, margin, margin + 1, far_off, i32::MIN, i32::MAX] {
            let report = engine.search(position, &Limits::solve().at_least(discs).best_moves(best_moves));
            prop_assert_eq!(report.score(), answer(margin, discs));
            for variation in report.variations() {
                let margin = margin_after(&mut engine, position, variation.first_move());
                prop_assert_eq!(variation.score(), answer(margin, discs));
            }
        }
    }

    #[test]
    fn only_the_chosen_moves_are_searched(
        position in prop_oneof![scattered(1..=12), played(10..=16_u32)],
        chosen in any::<u64>().prop_map(Bitboard::from_bits),
        best_moves in 1..=3_usize,
    ) {
        let mut engine = engine();
        let is_chosen = |played: &Move| played.square().is_some_and(|it| chosen.contains(it));
        let mut moves: Vec<_> = position.legal_moves().filter(is_chosen).collect();
        if moves.is_empty() {
            moves.extend(position.legal_moves());
        }
        let mut margins: Vec<_> = moves.iter().map(|&it| margin_after(&mut engine, position, it)).collect();
        margins.sort_by_key(|margin| -margin);
        margins.truncate(best_moves);

        let report = engine.search(position, &Limits::solve().only_moves(chosen).best_moves(best_moves));
        prop_assert_eq!(report.variations().len(), margins.len());
        for (variation, margin) in report.variations().iter().zip(margins) {
            prop_assert!(moves.contains(&variation.first_move()));
            prop_assert_eq!(variation.score(), Score::Exact(margin));
            let end = replay(position, variation.line()).outcome().unwrap();
            prop_assert_eq!(end.margin(position.turn()), margin);
        }
    }
}

#[test]
fn a_chosen_move_is_not_traded_for_its_mirror_image() {
    let (mut engine, legal) = (engine(), Position::START.legal_squares());
    for bits in 1..16 {
        let chosen = legal.into_iter().zip(0..).filter(|(_, index)| bits >> index & 1 == 1);
        let chosen: Vec<Square> = chosen.map(|(square, _)| square).collect();
        let limits = Limits::new().depth(3).best_moves(usize::MAX).only_moves(chosen.clone());
        let report = engine.search(Position::START, &limits);
        let mut found: Vec<_> =
            report.variations().iter().filter_map(|it| it.first_move().square()).collect();
        found.sort();
        assert_eq!(found, chosen);
    }
}

#[test]
fn a_wipe_out_by_another_move_does_not_count() {
    let mut engine = engine();
    let lopsided = with_margins(include_str!("positions/lopsided.txt"));
    let mut worse_moves = 0;
    for (position, _) in lopsided.into_iter().filter(|&(_, score)| score == Score::Exact(64)) {
        assert_eq!(
            engine.search(position, &Limits::solve().at_least(64)).score(),
            Score::AtLeast(64)
        );
        let all = engine.search(position, &Limits::new().depth(4).best_moves(usize::MAX));
        let worst = all.variations().last().unwrap().first_move();
        let report =
            engine.search(position, &Limits::solve().nodes(300_000).only_moves(worst.square()));
        assert_eq!(report.best_move(), Some(worst));
        if report.score() == Score::Exact(64) {
            assert_eq!(
                replay(position, report.line()).outcome().unwrap().margin(position.turn()),
                64
            );
        } else {
            worse_moves += 1;
        }
    }
    assert!(worse_moves > 0);
}
