//! `reversi`, `reversi gtp` and `reversi nboard`: the engine on stdin and stdout.

use std::io;

use reversi_protocol::gtp;

use crate::options::EngineOptions;

/// Speaks GTP.
pub fn gtp(options: &EngineOptions) -> anyhow::Result<()> {
    Ok(gtp::serve(options.computer()?, io::stdin(), io::stdout().lock())?)
}
