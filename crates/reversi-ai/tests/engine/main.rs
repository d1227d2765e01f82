//! The engine, through its public API.

mod blind_spots;
mod forecast;
mod large_endings;
mod midgame;
mod network;
mod proof_files;
mod proofs;
mod questions;
mod resuming;
mod solver;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reversi_ai::{Engine, Score};
use reversi_core::{Bitboard, Color, Move, Position};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

fn engine() -> Engine {
    Engine::builder().table_megabytes(16).build().unwrap()
}

/// Random play until this many squares are empty, or the game ends.
fn played(empties: impl Strategy<Value = u32>) -> impl Strategy<Value = Position> {
    (empties, prop::collection::vec(any::<usize>(), 128)).prop_map(|(empties, choices)| {
        choices.into_iter().fold(Position::START, |position, choice| {
            let moves = position.legal_moves().len();
            if position.empty_squares().len() <= empties || moves == 0 {
                return position;
            }
            position.successors().nth(choice % moves).unwrap().1
        })
    })
}

/// Unreachable and often lopsided boards, which are rich in passes and early ends.
fn scattered(empties: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    let holes = prop::sample::subsequence(Bitboard::FULL.into_iter().collect::<Vec<_>>(), empties);
    (holes, any::<[u64; 4]>(), 1..=4_usize, any::<bool>()).prop_map(|(holes, bits, tilt, black)| {
        let occupied = !holes.into_iter().collect::<Bitboard>();
        let few = Bitboard::from_bits(bits[..tilt].iter().fold(u64::MAX, |all, bits| all & bits));
        let turn = if black { Color::Black } else { Color::White };
        Position::new(occupied & few, occupied & !few, turn).unwrap()
    })
}

/// Each line is a board string and the margin that Edax finds.
fn with_margins(lines: &str) -> Vec<(Position, Score)> {
    let read = |line: &str| {
        let (board, margin) = line.rsplit_once(' ').unwrap();
        (board.parse().unwrap(), Score::Exact(margin.parse().unwrap()))
    };
    lines.lines().map(read).collect()
}

/// Self-play endings, four each of 14, 16, 18, 20 and 22 empty squares.
fn solved() -> Vec<(Position, Score)> {
    with_margins(include_str!("positions/solved.txt"))
}

fn replay(position: Position, line: &[Move]) -> Position {
    line.iter().fold(position, |position, &played| position.play(played).unwrap())
}
