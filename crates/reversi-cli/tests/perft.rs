//! `reversi perft`, and the conventions that all subcommands share.

mod support;

use std::process::Command;

use reversi_core::{Backend, Position};
use support::{BINARY, reversi};

#[test]
fn every_backend_gives_the_published_counts() {
    for backend in Backend::available().map(|backend| backend.to_string()) {
        for (depth, nodes) in [("0", 1), ("3", 56), ("7", 55_092)] {
            let result = &reversi(&["perft", depth, "--backend", &backend, "--json"]).json()[0];
            assert_eq!(result["nodes"], nodes);
            assert_eq!(result["backend"], backend);
        }
    }
}

#[test]
fn a_position_is_a_board_string_or_a_transcript() {
    let nodes = |position: &str| {
        reversi(&["perft", "5", "--position", position, "--json"]).json()[0]["nodes"].clone()
    };
    assert_eq!(nodes(&Position::START.to_string()), 1396);
    assert_eq!(nodes("f5"), 8200 / 4);
    assert_eq!(nodes("f5f4c3f6g4b2e6h4e3d6f3f2e2e1"), 1);
}

#[test]
fn bad_input_and_bad_usage_have_their_own_exit_statuses() {
    reversi(&["perft", "3", "--position", "f5f5"]).assert_refused(1, "illegal move 2");
    reversi(&["perft", "1000"]).assert_refused(2, "128");
    reversi(&["perft", "3", "--backend", "sse"]).assert_refused(2, "portable");
}

#[test]
fn a_backend_that_the_processor_lacks_is_refused() {
    let absent = if Backend::Neon.is_available() { "avx2" } else { "neon" };
    reversi(&["perft", "3", "--backend", absent]).assert_refused(1, "cannot run");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(BINARY).args(["perft", "1"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
