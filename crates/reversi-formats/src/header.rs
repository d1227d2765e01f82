//! The keys and values with which a game begins.

use crate::{Date, Format, Record, Tag};

/// A key of the format, and the value that the record's fields give it.
pub(crate) type Field = (&'static str, Option<String>);

/// The `fields` in their order, each filled from a tag where that says more, and then the other tags of
/// the whole game.
pub(crate) fn entries(
    record: &Record,
    format: Format,
    fields: impl IntoIterator<Item = Field>,
) -> Vec<(&str, Option<String>)> {
    let mut tags: Vec<&Tag> = tags_at(&record.main_line, 0, format).collect();
    let mut entries = Vec::new();
    for (key, value) in fields {
        let is_same_key = |tag: &&Tag| tag.key().eq_ignore_ascii_case(key);
        let is_date = matches!(key, "DT" | "Date");
        let says_more = |tag: &&Tag| {
            if is_date { Date::parse(tag.value()) == record.date } else { value.is_none() }
        };
        let kept = tags.iter().copied().filter(is_same_key).find(says_more);
        entries.push((key, kept.map(|tag| tag.value().to_owned()).or(value)));
        tags.retain(|tag| !is_same_key(tag));
    }
    entries.extend(tags.into_iter().map(|tag| (tag.key(), Some(tag.value().to_owned()))));
    entries
}

pub(crate) fn tags_at(
    line: &crate::Variation,
    place: usize,
    format: Format,
) -> impl Iterator<Item = &Tag> {
    line.tags.get(&place).into_iter().flatten().filter(move |tag| tag.format() == format)
}
