//! Tells which encoding some bytes are in.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The kind of UTF-16 that a byte-order mark, or an ASCII first character, gives away.
pub(crate) fn utf16_flavor(first_bytes: &[u8]) -> Option<&'static Encoding> {
    match first_bytes {
        [0xff, 0xfe] | [1..=0x7f, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=0x7f] => Some(UTF_16BE),
        _ => None,
    }
}

/// The encoding that an SGF `CA` property in the line declares.
pub(super) fn declared_in(line: &[u8]) -> Option<&'static Encoding> {
    let start = line.windows(3).position(|key| key == b"CA[")? + 3;
    let label = line[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// Decodes with the first encoding that fits: UTF-8, the declared one, Shift-JIS, Latin-1.
///
/// UTF-8 goes first because editors change a file's encoding and leave its declaration alone.
pub(crate) fn decode<'a>(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Cow<'a, str> {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    (str::from_utf8(bytes).ok().map(Cow::Borrowed))
        .or_else(|| strictly(declared?))
        .or_else(|| strictly(SHIFT_JIS).filter(|_| looks_japanese(bytes)))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Much Western text is valid Shift-JIS too. But the bytes that lead kana and the common kanji are
/// only rare letters and punctuation there, which stand alone among ASCII.
fn looks_japanese(bytes: &[u8]) -> bool {
    const LEAD: std::ops::RangeInclusive<u8> = 0x81..=0x9f;
    bytes.windows(3).any(|run| {
        LEAD.contains(&run[0]) && (!run[1].is_ascii() || run[1] == b'\\' || LEAD.contains(&run[2]))
    })
}
