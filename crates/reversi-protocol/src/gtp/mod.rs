//! The Go Text Protocol, version 2, as Reversi programs speak it.

mod client;
mod server;

pub use client::Client;
pub use server::serve;
pub(crate) use server::serve_lines;
