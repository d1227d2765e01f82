//! The result that a file claims.

use std::cmp::Ordering;
use std::{fmt, str::FromStr};

use reversi_core::{Color, GameResult, Outcome};

/// Edax's margin for an unfinished game. No komi takes a real one this far.
const NO_RESULT: f64 = 127.0;

/// A result as a file states it, which need not follow from the moves.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum StatedResult {
    /// Black's score, then White's. Most files give the empty squares to the winner.
    Score(u8, u8),
    /// Black's lead in discs, negative if White won. Komi can make it fractional.
    Margin(f64),
    /// This side won; no more is said.
    Win(Color),
    /// This side won because the other resigned.
    WinByResignation(Color),
    /// This side won because the other ran out of time.
    WinOnTime(Color),
    /// Neither side won.
    Draw,
}

impl StatedResult {
    /// The side that won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Win(color) | Self::WinByResignation(color) | Self::WinOnTime(color) => {
                Some(color)
            }
            _ => match self.black_margin()?.partial_cmp(&0.0)? {
                Ordering::Greater => Some(Color::Black),
                Ordering::Less => Some(Color::White),
                Ordering::Equal => None,
            },
        }
    }

    /// Black's lead in discs, if the result tells it.
    pub fn black_margin(self) -> Option<f64> {
        match self {
            Self::Score(black, white) => Some(f64::from(black) - f64::from(white)),
            Self::Margin(margin) => Some(margin).filter(|margin| margin.is_finite()),
            Self::Draw => Some(0.0),
            Self::Win(_) | Self::WinByResignation(_) | Self::WinOnTime(_) => None,
        }
    }

    /// Reads the spellings of SGF and PGN: `B+12`, `W+Resign`, `Draw`, `47-17`, `1-0`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match text.as_str() {
            "1-0" => return Some(Self::Win(Color::Black)),
            "0-1" => return Some(Self::Win(Color::White)),
            "0" | "draw" | "1/2-1/2" => return Some(Self::Draw),
            _ => {}
        }
        if let Some((winner, how)) = text.split_once('+') {
            let winner = winner.parse().ok()?;
            return Some(match how.parse::<f64>() {
                Ok(lead) if winner == Color::Black => Self::from_margin(lead)?,
                Ok(lead) => Self::from_margin(-lead)?,
                Err(_) => Self::Win(winner).because(how),
            });
        }
        let (black, white) = text.split_once(['-', ':'])?;
        let (black, white): (u8, u8) = (black.trim().parse().ok()?, white.trim().parse().ok()?);
        (black.saturating_add(white) <= 64).then_some(Self::Score(black, white))
    }

    /// Reads the number that collections put beside a game: 1, 0 or -1, or a disc difference.
    pub(crate) fn from_label(text: &str) -> Option<Self> {
        match text.trim().parse().ok()? {
            1.0 => Some(Self::Win(Color::Black)),
            -1.0 => Some(Self::Win(Color::White)),
            margin @ -64.0..=64.0 => Self::from_margin(margin),
            _ => None,
        }
    }

    pub(crate) fn from_margin(margin: f64) -> Option<Self> {
        let result = if margin == 0.0 { Self::Draw } else { Self::Margin(margin) };
        (margin.abs() < NO_RESULT).then_some(result)
    }

    /// The same result, marked as a resignation or a loss on time if `reason` names one.
    pub(crate) fn because(self, reason: &str) -> Self {
        let reason = reason.trim().to_ascii_lowercase();
        let names = |word: &str| reason.contains(word) || reason == word[..1];
        match self.winner() {
            Some(winner) if names("resign") => Self::WinByResignation(winner),
            Some(winner) if names("time") => Self::WinOnTime(winner),
            _ => self,
        }
    }

    /// The result as SGF spells it, which has a margin in place of a score.
    pub(crate) fn to_sgf(self) -> String {
        let winner = match self.winner() {
            Some(Color::Black) => 'B',
            Some(Color::White) => 'W',
            None => return "Draw".to_owned(),
        };
        match (self, self.black_margin()) {
            (Self::WinByResignation(_), _) => format!("{winner}+Resign"),
            (Self::WinOnTime(_), _) => format!("{winner}+Time"),
            (_, Some(margin)) => format!("{winner}+{}", margin.abs()),
            (_, None) => format!("{winner}+"),
        }
    }
}

/// The official score, which gives the empty squares to the winner and shares them in a draw.
impl From<Outcome> for StatedResult {
    fn from(outcome: Outcome) -> Self {
        let [black, white] = Color::ALL.map(|color| (32 + outcome.margin(color) / 2) as u8);
        Self::Score(black, white)
    }
}

impl From<StatedResult> for GameResult {
    fn from(result: StatedResult) -> Self {
        result.winner().map_or(Self::Draw, Self::Win)
    }
}

/// The text is no result.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected a result such as 47-17, B+12, W+Resign or Draw")]
#[non_exhaustive]
pub struct ParseResultError;

/// Reads what [`Display`](fmt::Display) writes, and PGN's `1-0`, `0-1` and `1/2-1/2`.
impl FromStr for StatedResult {
    type Err = ParseResultError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or(ParseResultError)
    }
}

/// Writes `47-17`, `B+12`, `B+`, `W+Resign`, `W+Time` or `Draw`.
impl fmt::Display for StatedResult {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(black, white) => write!(formatter, "{black}-{white}"),
            _ => formatter.write_str(&self.to_sgf()),
        }
    }
}
