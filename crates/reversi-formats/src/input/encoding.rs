//! The encoding of text that is not UTF-8.

use std::{fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// An encoding of text, for [`Reader::with_encoding`](crate::Reader::with_encoding).
///
/// It is parsed from any of the names that web browsers know, such as `shift_jis`, `latin1`,
/// `windows-1250` or `utf-16le`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// The text names no encoding.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected the name of an encoding, such as utf-8, shift_jis or windows-1252")]
#[non_exhaustive]
pub struct ParseEncodingError;

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or(ParseEncodingError)
    }
}

/// Writes the usual name.
impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.0.name())
    }
}

impl Encoding {
    /// The kind of UTF-16 that a byte-order mark, or an ASCII first character, gives away.
    pub(crate) fn utf16_from(first_bytes: &[u8]) -> Option<Self> {
        match first_bytes {
            [0xff, 0xfe] | [1..=0x7f, 0] => Some(Self(encoding_rs::UTF_16LE)),
            [0xfe, 0xff] | [0, 1..=0x7f] => Some(Self(encoding_rs::UTF_16BE)),
            _ => None,
        }
    }

    /// What an SGF `CA` property in the line says about text that is not UTF-8.
    pub(super) fn declared_in(line: &[u8]) -> Option<Self> {
        let start = line.windows(3).position(|key| key == b"CA[")? + 3;
        let label = line[start..].split(|&byte| byte == b']').next()?;
        let declared = encoding_rs::Encoding::for_label(label)?;
        (declared.is_ascii_compatible() && declared != encoding_rs::UTF_8).then_some(Self(declared))
    }

    /// The likeliest encoding of the lines of `sample` that are not UTF-8.
    pub(super) fn guess(sample: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let lines = sample.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        for line in lines.filter(|line| str::from_utf8(line).is_err()) {
            detector.feed(line, false);
        }
        Self(detector.guess(None, Utf8Detection::Deny))
    }
}
