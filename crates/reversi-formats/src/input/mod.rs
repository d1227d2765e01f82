//! From bytes to numbered lines of text.

mod bytes;
mod encoding;
mod lines;

pub(crate) use bytes::Bytes;
pub use encoding::{Encoding, ParseEncodingError};
pub(crate) use lines::Lines;
