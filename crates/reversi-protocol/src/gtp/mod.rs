//! The Go Text Protocol, version 2, as Reversi programs speak it.

mod client;

pub use client::Client;
