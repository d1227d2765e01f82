//! Dates, which files often give only in part.

use std::{fmt, str::FromStr};

/// A year, a month of a year, or a day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// A day of the Gregorian calendar, if it exists and its year is from 1 to 9999.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Self::from_year(year)?.in_month(month)?.on_day(day)
    }

    /// A whole year, if it is from 1 to 9999.
    pub fn from_year(year: u16) -> Option<Self> {
        (1..=9999).contains(&year).then_some(Self { year, month: None, day: None })
    }

    /// The day in UTC that lies this many seconds after the start of 1970, up to the year 9999.
    pub fn from_unix_seconds(seconds: u64) -> Option<Self> {
        const DAYS_IN_FOUR_CENTURIES: u64 = 146_097;
        let days = seconds / (24 * 60 * 60);
        let first_year = 1970 + 400 * (days / DAYS_IN_FOUR_CENTURIES);
        let mut days = days % DAYS_IN_FOUR_CENTURIES;
        for year in u16::try_from(first_year).ok()?..=9999 {
            for month in 1..=12 {
                match days.checked_sub(days_in(year, month).into()) {
                    Some(later) => days = later,
                    None => return Self::new(year, month, days as u8 + 1),
                }
            }
        }
        None
    }

    /// The year.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub fn month(self) -> Option<u8> {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> Option<u8> {
        self.day
    }

    /// Reads Unix seconds, or as much as is known of a date that begins with its year. In any other
    /// order, day and month cannot be told apart, so only the year is taken.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if let (9.., Ok(seconds)) = (text.len(), text.parse()) {
            return Self::from_unix_seconds(seconds);
        }
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        let as_year =
            |digits: &str| Self::from_year(digits.parse().ok().filter(|_| digits.len() == 4)?);
        let Some(year) = numbers.next().and_then(as_year) else {
            return numbers.filter(|digits| !digits.is_empty()).take(2).find_map(as_year);
        };
        let mut next_number = || numbers.next()?.parse().ok();
        let month = next_number().and_then(|month| year.in_month(month));
        let day = next_number().and_then(|day| month?.on_day(day));
        day.or(month).or(Some(year))
    }

    fn in_month(self, month: u8) -> Option<Self> {
        (1..=12).contains(&month).then_some(Self { month: Some(month), ..self })
    }

    fn on_day(self, day: u8) -> Option<Self> {
        let last = days_in(self.year, self.month?);
        (1..=last).contains(&day).then_some(Self { day: Some(day), ..self })
    }
}

/// The text is no date.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected a date such as 2020-01-02, 2020-01 or 2020")]
#[non_exhaustive]
pub struct ParseDateError;

/// Reads what [`Display`](fmt::Display) writes.
impl FromStr for Date {
    type Err = ParseDateError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).filter(|date| date.to_string() == text.trim()).ok_or(ParseDateError)
    }
}

/// Writes `2020-01-02`, `2020-01` or `2020`.
impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}", self.year)?;
        self.month.iter().chain(&self.day).try_for_each(|part| write!(formatter, "-{part:02}"))
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
