//! The NBoard protocol, version 2.

mod client;

pub use client::Client;
