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
    let help = reversi(&["--help"]).stdout;
    assert!(help.contains("Examples:"));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    // The rest of a description that wraps is indented further.
    let commands: Vec<_> = (listed.take_while(|line| !line.is_empty()))
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|command| !matches!(*command, "" | "help"))
        .collect();
    assert!(commands.contains(&"solve"), "{help}");
    for command in commands {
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
