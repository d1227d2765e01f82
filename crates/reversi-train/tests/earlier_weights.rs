//! Weights files of earlier releases open, and give the values that they gave.

mod support;

use std::fs;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use reversi_ai::network::Weights;
use reversi_core::Position;
use reversi_core::kernel::Board;
use support::{error_of, printed, run};
use tempfile::tempdir;

const ROWS_OF_VERSION_1: usize = 7 * 6561 + 19_683 + 2 * 59_049 + 65 + 2 * 32;
const ROWS_OF_VERSION_2: usize = ROWS_OF_VERSION_1 + 2 * 6561;
const TABLE_BYTES: usize = 65 * 65 * 4;

/// Random weights after this `tag`.
fn random_file(tag: &[u8], rows: usize, units: usize) -> Vec<u8> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut bytes = tag.to_vec();
    bytes.extend((0..rows * units).map(|_| random.random_range(-20..=20_i8) as u8));
    for _ in 0..65 {
        bytes.extend((0..units).flat_map(|_| random.random_range(-1500..1500_i16).to_le_bytes()));
        bytes.extend(random.random_range(-500_000..500_000_i32).to_le_bytes());
    }
    bytes.extend((0..TABLE_BYTES).map(|_| random.random::<u8>()));
    bytes
}

/// The opening of one game, with labels of zero, so that the error is the size of the values.
fn write_samples(path: &Path) {
    let next = |position: &Position| position.successors().last().map(|(_, next)| next);
    let sample = |Board { mover, opponent }| {
        [&mover.to_le_bytes()[..], &opponent.to_le_bytes(), &[0, 0]].concat()
    };
    let game = std::iter::successors(Some(Position::START), next).take(16);
    fs::write(path, game.map(Board::from).flat_map(sample).collect::<Vec<_>>()).unwrap();
}

#[test]
fn every_kind_gives_the_values_that_release_1_1_0_gives() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    write_samples(&folder.join("game"));
    for (bytes, expected) in [
        (random_file(b"reversi1", ROWS_OF_VERSION_1, 32), 9.495),
        (random_file(b"reversi2\x01", ROWS_OF_VERSION_2, 64), 14.14),
        (random_file(b"reversi2\x02", ROWS_OF_VERSION_2, 64), 12.697),
    ] {
        fs::write(folder.join("old"), &bytes).unwrap();
        assert_eq!(error_of(folder, "old", "game"), expected);
        fs::write(folder.join("old"), &bytes[..bytes.len() - 1]).unwrap();
        assert!(!run(folder, "--from old validate game").status.success());
    }
}

#[test]
fn squared_units_are_saved_again_without_loss() {
    let folder = tempdir().unwrap();
    let old = random_file(b"reversi2\x02", ROWS_OF_VERSION_2, 64);
    fs::write(folder.path().join("old"), &old).unwrap();
    printed(folder.path(), "--from old calibrate new --calibration-games 0");
    let new = fs::read(folder.path().join("new")).unwrap();
    assert!(new == [b"reversi3", &old[9..], &[0; TABLE_BYTES]].concat());
}

#[test]
fn linear_units_are_fitted_into_weights_that_the_engine_runs() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("old"), random_file(b"reversi1", ROWS_OF_VERSION_1, 32)).unwrap();
    let refusal = run(folder, "--from old calibrate new").stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("`fit` them"));

    printed(folder, "--from old play games --games 50 --depth 1 --exact 4");
    printed(folder, "--from old fit new games/1-0.samples --rate 1");
    assert!(Weights::from_bytes(&fs::read(folder.join("new")).unwrap()).is_ok());
}
