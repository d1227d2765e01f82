//! An escape for formats that have none. Whatever could be taken for syntax is written as in a URL.

/// All that is ever encoded. Any other percent sign is text, as in `50%` or `[%clk 0:10:00]`.
const CODES: [(char, &str); 8] = [
    ('%', "%25"),
    ('@', "%40"),
    (';', "%3B"),
    ('[', "%5B"),
    ('\\', "%5C"),
    (']', "%5D"),
    ('{', "%7B"),
    ('}', "%7D"),
];

/// Encodes each character for which `is_syntax` holds, given the text before it.
pub(crate) fn encode(text: &str, is_syntax: impl Fn(char, &str) -> bool) -> String {
    let mut encoded = String::with_capacity(text.len());
    for (offset, next) in text.char_indices() {
        let needs_code = is_syntax(next, &text[..offset]) || code_at(&text[offset..]).is_some();
        match CODES.iter().find(|(plain, _)| needs_code && *plain == next) {
            Some((_, code)) => encoded.push_str(code),
            None => encoded.push(next),
        }
    }
    encoded
}

pub(crate) fn decode(mut text: &str) -> String {
    let mut decoded = String::with_capacity(text.len());
    while let Some(next) = text.chars().next() {
        let (plain, length) = code_at(text).map_or((next, next.len_utf8()), |plain| (plain, 3));
        decoded.push(plain);
        text = &text[length..];
    }
    decoded
}

fn code_at(text: &str) -> Option<char> {
    CODES.iter().find(|(_, code)| text.starts_with(code)).map(|&(plain, _)| plain)
}
