//! The NBoard protocol, version 2.

mod client;
mod notation;
mod server;

pub use client::Client;
pub use server::serve;
pub(crate) use server::serve_lines;
