//! `reversi completions`.

use std::io::{self, Write};

use clap_complete::Shell;

/// Print the script that makes a shell complete commands and options
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  source <(reversi completions bash)
  reversi completions fish > ~/.config/fish/completions/reversi.fish")]
pub struct Arguments {
    /// The shell that the script is for
    shell: Shell,
}

impl Arguments {
    pub fn run(self, mut program: clap::Command) -> anyhow::Result<()> {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "reversi", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
