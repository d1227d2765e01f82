//! What the program says about itself.

mod support;

use reversi_core::Backend;
use support::reversi;

#[test]
fn the_version_names_the_backend() {
    assert!(reversi(&["--version"]).stdout.contains(&Backend::detect().to_string()));
}

#[test]
fn help_has_examples() {
    assert!(reversi(&["--help"]).stdout.contains("Examples:"));
    for command in ["solve", "bench", "perft", "match", "convert", "completions"] {
        assert!(reversi(&[command, "--help"]).stdout.contains("Examples:"), "{command}");
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(reversi(&["completions", shell]).stdout.contains("all-moves"), "{shell}");
    }
    reversi(&["completions", "cmd"]).assert_refused(2, "bash");
}
