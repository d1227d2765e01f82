//! Running the trainer.

#![allow(dead_code, reason = "each test file uses a part")]

use std::path::Path;
use std::process::{Command, Output};

pub fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi-train"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

pub fn printed(folder: &Path, arguments: &str) -> String {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn error_of(folder: &Path, weights: &str, samples: &str) -> f64 {
    let table = printed(folder, &format!("--from {weights} validate {samples}"));
    let row = table.lines().find(|line| line.contains("root mean square")).unwrap();
    row.split(' ').next_back().unwrap().parse().unwrap()
}
