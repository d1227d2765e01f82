//! `reversi`, `reversi gtp` and `reversi nboard`: the engine on stdin and stdout.

use std::io::{self, IsTerminal, Read, Write};

use reversi_protocol::{gtp, nboard};

use crate::options::EngineOptions;
use crate::signals;

/// Speaks the protocol that the first line calls for.
pub fn either(options: &EngineOptions) -> anyhow::Result<()> {
    // Only for a person, who would see nothing happen. NBoard would read it as protocol.
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        writeln!(io::stderr(), "Waiting for GTP or NBoard commands; see also `reversi --help`.")?;
    }
    Ok(reversi_protocol::serve(options.computer()?, Commands, io::stdout().lock())?)
}

/// Speaks GTP.
pub fn gtp(options: &EngineOptions) -> anyhow::Result<()> {
    Ok(gtp::serve(options.computer()?, Commands, io::stdout().lock())?)
}

/// Speaks the NBoard protocol.
pub fn nboard(options: &EngineOptions) -> anyhow::Result<()> {
    Ok(nboard::serve(options.computer()?, Commands, io::stdout().lock())?)
}

/// Stdin. When it ends, either a script is waiting for its answers or the controller has died.
struct Commands;

impl Read for Commands {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = io::stdin().read(buffer);
        if !matches!(count, Ok(1..)) {
            signals::exit_when_unheard();
        }
        count
    }
}
