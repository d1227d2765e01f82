//! The evaluation and its files, against a square-by-square reading of the stored bytes.

use std::sync::LazyLock;

use proptest::prelude::*;
use reversi_ai::network::{Features, Network, Weights, WeightsError};
use reversi_core::kernel::{Board, Kernel};
use reversi_core::{AnyKernel, Backend, Position, Square, Symmetry, dispatch};

use crate::{played, seeded};

const SHAPES: [&str; 10] = [
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "a2 b1 c2 d3 e4 f5 g6 h7",
    "a3 b2 c1 d2 e3 f4 g5 h6",
    "a4 b3 c2 d1 e2 f3 g4 h5",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
];
const ACCESS: &str = "a1 b1 c1 d1 a2 b2 c2 d2";
const SHAPE_ROWS: usize = 7 * 6561 + 19_683 + 2 * 59_049;
const ROWS_BEFORE_ACCESS: usize = SHAPE_ROWS + 65 + 2 * 32;

/// A weights file, and the network that the engine makes of it.
struct Stored {
    bytes: Vec<u8>,
    network: Network,
}

impl Stored {
    fn new(bytes: Vec<u8>) -> Self {
        Self { network: Network::from_bytes(&bytes).unwrap(), bytes }
    }

    fn reference(&self, position: Position) -> i32 {
        let (start, units, rows) = (8, 64, ROWS_BEFORE_ACCESS + 2 * 6561);
        let board = Board::from(position);
        let legal =
            [board, board.pass()].map(|board| board.to_position(position.turn()).legal_squares());
        let empty = position.empty_squares();
        let stage = empty.len() as usize;
        let moves = legal.map(|legal| legal.len().min(31) as usize);
        let shared = [stage, 65 + moves[0], 97 + moves[1]].map(|row| SHAPE_ROWS + row);
        let head = &self.bytes[start + rows * units + stage * (2 * units + 4)..];

        let mut total = i32::from_le_bytes(head[2 * units..][..4].try_into().unwrap());
        for by in Symmetry::ALL {
            let number = |squares: &str, digit: &dyn Fn(Square) -> usize| {
                let seen =
                    squares.rsplit(' ').map(|name| name.parse::<Square>().unwrap().transform(by));
                seen.fold(0, |number, square| 3 * number + digit(square))
            };
            let own = position.discs(position.turn());
            let (mut chosen, mut first) = (Vec::new(), 0);
            for shape in SHAPES {
                chosen.push(
                    first
                        + number(shape, &|at| {
                            usize::from(empty.contains(at)) + 2 * usize::from(own.contains(at))
                        }),
                );
                first += number(shape, &|_| 2) + 1;
            }
            for (side, legal) in legal.into_iter().enumerate() {
                let index = number(ACCESS, &|at| {
                    usize::from(empty.contains(at)) + usize::from(legal.contains(at))
                });
                chosen.push(ROWS_BEFORE_ACCESS + side * 6561 + index);
            }
            for unit in 0..units {
                let sum = |rows: &[usize]| {
                    rows.iter().fold(0_i8, |sum, row| {
                        sum.saturating_add(self.bytes[start + row * units + unit] as i8)
                    })
                };
                let active = i32::from(sum(&chosen).saturating_add(sum(&shared)).max(0));
                let weight = i16::from_le_bytes([head[2 * unit], head[2 * unit + 1]]);
                total += i32::from(weight) * active * active;
            }
        }
        (total >> 16).clamp(-6399, 6399)
    }
}

static BUILT_IN: LazyLock<Stored> =
    LazyLock::new(|| Stored::new(Weights::built_in().unwrap().to_bytes()));

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_evaluates_as_its_bytes_say_on_every_backend(position in played(1..60_u32)) {
        let board = Board::from(position);
        for backend in Backend::available() {
            let value = dispatch!(AnyKernel::new(backend).unwrap(), kernel => {
                let legal = [kernel.legal_squares(board), kernel.legal_squares(board.pass())];
                BUILT_IN.network.evaluate(kernel, board, &Features::of(kernel, board), legal)
            });
            prop_assert_eq!(value.in_hundredths(), BUILT_IN.reference(position));
        }
    }
}

#[test]
fn a_damaged_or_later_file_is_refused() {
    let whole = &BUILT_IN.bytes;
    let refuses = |bytes: &[u8]| Network::from_bytes(bytes).err() == Some(WeightsError::Malformed);
    for length in [0, 8, 9, 1000, whole.len() - 1] {
        assert!(refuses(&whole[..length]));
    }
    assert!(refuses(&[whole, &[0][..]].concat()));
    assert!(refuses(&[b"reversi4", &whole[8..]].concat()));
}
