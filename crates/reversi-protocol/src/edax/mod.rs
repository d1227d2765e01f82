//! The part of Edax's console that scripts drive, with this engine behind it.
//!
//! A level gives Edax's depth and not Edax's moves. `docs/edax.md` lists the flags and the commands.
//!
//! ```
//! use reversi_protocol::edax::{Console, Options};
//!
//! let options = Options::default().with_flags(["-q", "-level", "4"])?;
//! let mut answers = Vec::new();
//! Console::new(options, &mut answers, std::io::stderr())?.serve("go\n".as_bytes())?;
//! assert_eq!(answers, b">\n\nEdax plays F5\n>");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod command;
mod console;
mod options;
mod problems;
mod table;

use std::io;
use std::path::PathBuf;

use reversi_ai::{BookError, EngineError};

pub use console::Console;
pub use options::{BadOption, Options};
pub use problems::solve;

/// Why the console, or the solving of a file, cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Reading or writing failed.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// The engine cannot be built with the options.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// The book is there, but cannot be read.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Book {
        /// Its file.
        path: PathBuf,
        /// What is wrong with it.
        cause: BookError,
    },
}
