//! Taking lines apart, and putting them together.

use std::fmt::Display;
use std::time::Duration;

/// The first word and the rest, both trimmed.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word, rest.trim_start())
}

pub(crate) fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Reads seconds, which may have a fraction or an exponent.
pub(crate) fn seconds(word: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(word.parse().ok()?).ok()
}

/// The beginning of some input, for a message.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{text:.40}\"")
}
