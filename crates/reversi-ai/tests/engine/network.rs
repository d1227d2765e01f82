//! The evaluation and its files, against a square-by-square reading of the stored bytes.

use std::sync::LazyLock;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::{Features, Network, Weights};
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
const DEVIATION_BYTES: usize = 65 * 65 * 4;

/// A weights file, and the network that the engine makes of it.
struct Stored {
    bytes: Vec<u8>,
    network: Network,
}

impl Stored {
    fn new(bytes: Vec<u8>) -> Self {
        Self { network: Network::new(&Weights::from_bytes(&bytes).unwrap()).unwrap(), bytes }
    }

    fn reference(&self, position: Position) -> i32 {
        let first_version = self.bytes.starts_with(b"reversi1");
        let squared = !first_version && self.bytes[8] == 2;
        let (start, units, rows) = match first_version {
            true => (8, 32, ROWS_BEFORE_ACCESS),
            false => (9, 64, ROWS_BEFORE_ACCESS + 2 * 6561),
        };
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
            for (side, legal) in legal.into_iter().enumerate().filter(|_| !first_version) {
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
                total += i32::from(weight) * if squared { active * active } else { active };
            }
        }
        (total >> if squared { 16 } else { 10 }).clamp(-6399, 6399)
    }
}

/// Random weights, laid out as release 1.0.0 wrote them.
fn first_version() -> Vec<u8> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut bytes = b"reversi1".to_vec();
    bytes.extend((0..ROWS_BEFORE_ACCESS * 32).map(|_| random.random_range(-40..=40_i8) as u8));
    for _ in 0..65 {
        bytes.extend((0..32).flat_map(|_| random.random_range(-1500..1500_i16).to_le_bytes()));
        bytes.extend(random.random_range(-500_000..500_000_i32).to_le_bytes());
    }
    bytes.extend((0..DEVIATION_BYTES).map(|_| random.random::<u8>()));
    bytes
}

static BUILT_IN: LazyLock<Stored> =
    LazyLock::new(|| Stored::new(Weights::built_in().unwrap().to_bytes()));
static FIRST_VERSION: LazyLock<Stored> = LazyLock::new(|| Stored::new(first_version()));

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_versions_evaluate_as_their_bytes_say_on_every_backend(position in played(1..60_u32)) {
        let board = Board::from(position);
        for stored in [&BUILT_IN, &FIRST_VERSION] {
            let expected = stored.reference(position);
            for backend in Backend::available() {
                let value = dispatch!(AnyKernel::new(backend).unwrap(), kernel => {
                    let legal = [kernel.legal_squares(board), kernel.legal_squares(board.pass())];
                    stored.network.evaluate(kernel, board, &Features::of(kernel, board), legal)
                });
                prop_assert_eq!(value, expected);
            }
        }
    }
}

#[test]
fn the_first_version_is_saved_again_without_loss() {
    let old = &FIRST_VERSION.bytes;
    let weights = Weights::from_bytes(old).unwrap();
    let new = weights.to_bytes();
    assert!(Weights::from_bytes(&new).unwrap() == weights);
    assert!(new.ends_with(&old[old.len() - DEVIATION_BYTES..]));
}

#[test]
fn a_damaged_or_later_file_is_refused() {
    for whole in [&BUILT_IN.bytes, &FIRST_VERSION.bytes] {
        for length in [0, 8, 9, 1000, whole.len() - 1] {
            assert!(Weights::from_bytes(&whole[..length]).is_err());
        }
        assert!(Weights::from_bytes(&[whole, &[0][..]].concat()).is_err());
        assert!(Weights::from_bytes(&[b"reversi3", &whole[8..]].concat()).is_err());
    }
}
