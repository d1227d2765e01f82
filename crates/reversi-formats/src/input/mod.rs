//! From bytes to numbered lines of text.

mod bytes;
mod encoding;
mod lines;

pub(crate) use bytes::Bytes;
pub(crate) use encoding::{decode, utf16_flavor};
pub(crate) use lines::Lines;
