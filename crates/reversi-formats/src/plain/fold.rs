//! Undoes what keyboards, terminals and word processors do to plain letters.

use std::borrow::Cow;

const ESCAPE: char = '\u{1b}';

/// Replaces full-width letters, typographic dashes and spaces, and Japanese terms by ASCII, and
/// drops a terminal's colour codes.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(ESCAPE) {
        return text.into();
    }
    let folded: String = without_colors(text).chars().filter_map(fold_character).collect();
    let terms = [("黒番", " black to move "), ("白番", " white to move "), ("½", "1/2")];
    terms.iter().fold(spell_passes(&folded), |text, (term, ascii)| text.replace(term, ascii)).into()
}

/// Within other katakana, as in コンパス, it is part of a word.
fn spell_passes(text: &str) -> String {
    const PASS: &str = "パス";
    let is_katakana = |c: char| ('ァ'..='ー').contains(&c);
    let (mut spelled, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(PASS) {
        spelled.push_str(before);
        let goes_on = after.starts_with(is_katakana) && !after.starts_with(PASS);
        spelled.push_str(if spelled.ends_with(is_katakana) || goes_on { PASS } else { " pass " });
        rest = after;
    }
    spelled + rest
}

fn without_colors(text: &str) -> String {
    let mut pieces = text.split(ESCAPE);
    let first = pieces.next();
    let after_codes = pieces.map(|piece| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || "[;".contains(c));
        rest.strip_prefix('m').unwrap_or(piece)
    });
    first.into_iter().chain(after_codes).collect()
}

fn fold_character(character: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '・' | '·' => Some('.'),
        '●' => Some('X'),
        '○' => Some('O'),
        '│' | '┃' => Some('|'),
        // Invisible marks that come along when text is copied from a web page.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
