//! The trainer as it is run, on a few games.

mod support;

use std::fs;
use std::path::Path;

use reversi_ai::classic::{AlphaBeta, DiscDifference};
use reversi_ai::network::Weights;
use reversi_core::kernel::Board;
use reversi_core::{Color, Position};
use support::{error_of, printed, run};
use tempfile::tempdir;

/// The format of version 1, which is still the only one.
fn samples_in(path: &Path) -> Vec<(Board, i16)> {
    let sample = |bytes: &[u8]| {
        let discs = |at: usize| u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap());
        (Board { mover: discs(0), opponent: discs(8) }, i16::from_le_bytes([bytes[16], bytes[17]]))
    };
    fs::read(path).unwrap().chunks(18).map(sample).collect()
}

#[test]
fn late_labels_are_the_scores_of_plain_alpha_beta() {
    let folder = tempdir().unwrap();
    printed(folder.path(), "play games --games 20 --depth 2 --exact 7");
    let mut samples = samples_in(&folder.path().join("games/1-0.samples"));
    samples.retain(|(board, _)| board.empties() <= 7);
    assert!(samples.len() > 20);
    for (board, label) in samples {
        let score = AlphaBeta::new(DiscDifference, 7).score(board.to_position(Color::Black));
        assert_eq!(f64::from(label), 100.0 * score.discs());
    }
}

#[test]
fn solved_positions_become_samples() {
    let folder = tempdir().unwrap();
    let positions = printed(folder.path(), "positions 7 5");
    fs::write(folder.path().join("endings"), &positions).unwrap();
    printed(folder.path(), "solve exact.samples endings");
    let samples = samples_in(&folder.path().join("exact.samples"));
    assert_eq!(samples.len(), 5);
    for (line, (board, label)) in positions.lines().zip(samples) {
        let position: Position = line.trim_end_matches(';').parse().unwrap();
        assert_eq!(board, position.into());
        assert_eq!(
            f64::from(label),
            100.0 * AlphaBeta::new(DiscDifference, 7).score(position).discs()
        );
    }
}

#[test]
fn a_fit_learns_what_holds_in_other_games() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, "play games --games 1500 --depth 1 --exact 4");
    printed(folder, "--seed 2 play games --games 100 --depth 1 --exact 4");
    printed(folder, "--from none fit new.weights games/1-0.samples --epochs 1 --rate 1");
    let [before, after] =
        ["none", "new.weights"].map(|from| error_of(folder, from, "games/2-0.samples"));
    assert!(after < 0.7 * before, "{before} to {after}");
}

#[test]
fn decay_takes_its_share_off_every_weight() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, "play games --games 20 --depth 1 --exact 4");
    let samples = samples_in(&folder.join("games/1-0.samples")).len();
    let decay = 0.5e6 / 0.001 / (samples - samples / 200) as f64;
    printed(folder, &format!("fit new games/1-0.samples --epochs 1 --rate 0.001 --decay {decay}"));
    let after = Weights::from_bytes(&fs::read(folder.join("new")).unwrap()).unwrap();
    let before = Weights::built_in().unwrap();
    for (&old, &new) in before.rows.as_flattened().iter().zip(after.rows.as_flattened()) {
        assert!((f64::from(old) / 2.0 - f64::from(new)).abs() <= 1.0, "{old} became {new}");
    }
    assert_eq!(run(folder, "fit new games/1-0.samples --decay NaN").status.code(), Some(2));
}

#[test]
fn proofs_agree_with_plain_alpha_beta_and_forecasts_learn_from_them() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    printed(folder, "prove proofs --games 300");
    let bytes = fs::read(folder.join("proofs/1-0.proofs")).unwrap();
    let proofs = bytes.strip_prefix(b"reversi proofs 1\n").unwrap().chunks(22).map(|proof| {
        let discs = |at: usize| u64::from_le_bytes(proof[at..at + 8].try_into().unwrap());
        (Board { mover: discs(0), opponent: discs(8) }, proof[16] as i8, proof[17] != 0)
    });
    let small: Vec<_> = proofs.filter(|(board, ..)| board.empties() == 8).take(50).collect();
    assert_eq!(small.len(), 50);
    for (board, alpha, is_above) in small {
        let score = AlphaBeta::new(DiscDifference, 8).score(board.to_position(Color::Black));
        assert_eq!(score.discs() > f64::from(alpha), is_above);
    }

    let table = printed(folder, "forecast new.forecasts proofs/1-0.proofs");
    let row = table.lines().find(|row| row.trim_start().starts_with("9 ")).unwrap();
    let bits_of_surprise: f64 = row.split_whitespace().nth(3).unwrap().parse().unwrap();
    assert!(bits_of_surprise < 0.9, "no better than a coin: {table}");
    printed(folder, "prove more --games 2 --forecasts new.forecasts");
}

#[test]
fn bad_files_are_named_with_the_cause_and_nothing_is_written() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("cut"), [0; 19]).unwrap();
    fs::write(folder.join("overlap"), [[0; 18], [1; 18]].repeat(200).concat()).unwrap();
    for (arguments, message) in [
        ("fit new cut", "cut is not a file of whole samples"),
        ("fit new overlap", "overlap: sample 2 has two discs on one square"),
        ("fit new missing", "cannot read missing"),
        ("fit missing/new overlap", "cannot write missing/new"),
        ("fit cut overlap", "it is not a file of weights"),
        ("solve overlap cut", "it is not a file of samples"),
        ("accuracy missing", "cannot use missing"),
        ("forecast new cut", "cut is not a whole file of proofs"),
        ("prove new --forecasts cut", "cannot use cut"),
        ("--from cut fit new overlap", "cannot use cut"),
    ] {
        let output = run(folder, arguments);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(message), "{arguments}: {said}");
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
}
