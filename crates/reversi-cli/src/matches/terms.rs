//! Reading the terms of a match from the command line.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail};
use reversi_ai::Clock;
use reversi_ai::arena::Sprt;

const MAX_SECONDS: f64 = 1e6;

/// One `NAME=VALUE` for one side.
#[derive(Debug, Clone)]
pub enum Setting {
    /// Any other, which is left to the library.
    Engine(String, String),
    Clock(Option<Clock>),
    Name(String),
    Directory(PathBuf),
    Send(String),
    Timeout(Duration),
}

impl FromStr for Setting {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
        Ok(match name {
            "clock" if value == "none" => Self::Clock(None),
            "clock" => Self::Clock(Some(parse_clock(value)?)),
            "name" => Self::Name(value.into()),
            "dir" => Self::Directory(value.into()),
            "send" => Self::Send(value.into()),
            "timeout" => Self::Timeout(parse_seconds(value)?),
            _ => Self::Engine(name.into(), value.into()),
        })
    }
}

/// Reads `MAIN`, `MAIN+INCREMENT` or `MAIN+PERIOD/MOVES`.
pub fn parse_clock(text: &str) -> anyhow::Result<Clock> {
    let (main, extra) = text.split_once('+').unwrap_or((text, "0"));
    let main = parse_seconds(main)?;
    let clock = match extra.split_once('/') {
        None => Clock::new(main).with_increment(parse_seconds(extra)?),
        Some((period, moves)) => {
            let period = parse_seconds(period)?;
            let moves = moves.parse().ok().filter(|&moves| moves > 0);
            let moves = moves.context("expected a number of moves after the slash")?;
            if main.is_zero() {
                Clock::new(period).with_moves_to_go(moves)
            } else {
                Clock::new(main).with_overtime(period, moves)
            }
        }
    };
    if clock.remaining().is_zero() {
        bail!("the clock has no time for the first move");
    }
    Ok(clock)
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    let seconds = seconds.with_context(|| format!("expected seconds from 0 to {MAX_SECONDS}"))?;
    Ok(Duration::from_secs_f64(seconds))
}

/// Reads `LOWER,UPPER` or `LOWER,UPPER,ERROR_RATE`.
pub fn parse_sprt(text: &str) -> anyhow::Result<Sprt> {
    let numbers: Result<Vec<f64>, _> =
        text.split(',').map(|number| number.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[lower, upper]) => Ok(Sprt::new(lower, upper)?),
        Ok(&[lower, upper, error_rate]) => Ok(Sprt::new(lower, upper)?.error_rate(error_rate)?),
        _ => bail!("expected two Elo leads and perhaps an error rate, as in 0,10 or 0,10,0.05"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_clock_is_read() {
        let seconds = Duration::from_secs_f64;
        let main = Clock::new(seconds(2.5));
        assert_eq!(parse_clock("2.5").unwrap(), main);
        assert_eq!(parse_clock("2.5+0.5").unwrap(), main.with_increment(seconds(0.5)));
        assert_eq!(parse_clock("2.5+20/5").unwrap(), main.with_overtime(seconds(20.0), 5));
        assert_eq!(parse_clock("0+2.5/1").unwrap(), main.with_moves_to_go(1));
        for bad in ["", "0", "-1", "nan", "1e30", "1+", "1+2/0", "0+1"] {
            assert!(parse_clock(bad).is_err(), "{bad}");
        }
    }
}
