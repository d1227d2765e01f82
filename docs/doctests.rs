//! The pages of the manual, so that `cargo test` runs their examples.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("formats.md")]
mod formats {}

#[doc = include_str!("library.md")]
mod library {}

#[doc = include_str!("matches.md")]
mod matches {}

#[doc = include_str!("../crates/reversi-core/README.md")]
mod core_readme {}

#[doc = include_str!("../crates/reversi-ai/README.md")]
mod ai_readme {}

#[doc = include_str!("../crates/reversi-formats/README.md")]
mod formats_readme {}
