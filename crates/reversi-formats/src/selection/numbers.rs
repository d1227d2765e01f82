//! Lists and ranges of numbers, as people type them.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// A set of numbers from 1 up, such as `7`, `1-3,7`, `2015-` or, for every tenth, `10-500/10`.
///
/// ```
/// # use reversi_formats::Numbers;
/// let numbers: Numbers = "1-3,7,20-/10".parse()?;
/// assert!((1..45).filter(|&it| numbers.contains(it)).eq([1, 2, 3, 7, 20, 30, 40]));
/// # Ok::<(), reversi_formats::ParseNumbersError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Numbers(Vec<(RangeInclusive<u64>, u64)>);

/// The text is no list of numbers.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected numbers from 1 and rising ranges, such as 7, 1-3,7 or 10-")]
#[non_exhaustive]
pub struct ParseNumbersError;

impl Numbers {
    /// Whether the number is one of them.
    pub fn contains(&self, number: u64) -> bool {
        let is_in = |(range, step): &(RangeInclusive<u64>, u64)| {
            range.contains(&number) && (number - range.start()).is_multiple_of(*step)
        };
        self.0.iter().any(is_in)
    }

    /// The least number at which a part of the list begins that lies wholly above `last`.
    pub(super) fn first_beyond(&self, last: u64) -> Option<u64> {
        self.0.iter().map(|(range, _)| *range.start()).filter(|&start| start > last).min()
    }
}

impl From<RangeInclusive<u64>> for Numbers {
    fn from(range: RangeInclusive<u64>) -> Self {
        Self(vec![(range, 1)])
    }
}

impl From<u64> for Numbers {
    fn from(number: u64) -> Self {
        (number..=number).into()
    }
}

impl FromStr for Numbers {
    type Err = ParseNumbersError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|&number: &u64| number > 0);
        let part = |text: &str| {
            let (range, step) = text.split_once('/').unwrap_or((text, "1"));
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let last = if last.trim().is_empty() { u64::MAX } else { number(last)? };
            Some((number(first)?..=last, number(step)?)).filter(|(range, _)| !range.is_empty())
        };
        text.split(',').map(part).collect::<Option<_>>().map(Self).ok_or(ParseNumbersError)
    }
}
