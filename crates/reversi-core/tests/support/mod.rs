//! A slow square-by-square model of the rules, and seeded generators.

#![allow(dead_code, reason = "each test file uses a part")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reversi_core::{Bitboard, Color, Game, Position, Square};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Walks outwards from the square in each direction, as a person would.
pub fn model_flips(position: Position, square: Square) -> Bitboard {
    let mut flips = Bitboard::EMPTY;
    if position.disc_at(square).is_some() {
        return flips;
    }
    for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let step = |from: Square| {
            Square::new(
                from.column().checked_add_signed(across)?,
                from.row().checked_add_signed(down)?,
            )
        };
        let mut run = Bitboard::EMPTY;
        for next in std::iter::successors(step(square), |&from| step(from)) {
            if position.disc_at(next) == Some(position.turn().opponent()) {
                run |= next.into();
                continue;
            }
            if position.disc_at(next).is_some() {
                flips |= run;
            }
            break;
        }
    }
    flips
}

pub fn model_legal_squares(position: Position) -> Bitboard {
    Bitboard::FULL.into_iter().filter(|&square| !model_flips(position, square).is_empty()).collect()
}

/// Any discs at all, from sparse to full and from even to one-sided, so that long runs occur.
pub fn positions() -> impl Strategy<Value = Position> {
    let bits = || {
        (any::<[u64; 3]>(), 0..5).prop_map(|([a, b, c], density)| match density {
            0 => a & b & c,
            1 => a & b,
            2 => a,
            3 => a | b,
            _ => a | b | c,
        })
    };
    (bits(), bits(), any::<bool>()).prop_map(|(occupied, black, black_moves)| {
        let turn = if black_moves { Color::Black } else { Color::White };
        let (occupied, black) = (Bitboard::from_bits(occupied), Bitboard::from_bits(black));
        Position::new(occupied & black, occupied & !black, turn).unwrap()
    })
}

/// Random legal moves from the standard start or a set-up position.
pub fn games() -> impl Strategy<Value = Game> {
    let start = prop_oneof![Just(Position::START), positions()];
    (start, prop::collection::vec(any::<usize>(), 0..80)).prop_map(|(start, choices)| {
        let mut game = Game::from(start);
        for choice in choices {
            let moves: Vec<_> = game.position().legal_moves().collect();
            if !moves.is_empty() {
                game.play(moves[choice % moves.len()]).unwrap();
            }
        }
        game
    })
}
