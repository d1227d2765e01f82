//! The name of a match's journal, which tells it from the journals of other matches.
//!
//! It is a hash of the terms as they were typed. Stored journals are found by it, so neither the text
//! nor the hash may ever change: `tests/journals` has one to prove that.

use std::hash::Hasher;

use clap::{ArgMatches, Command};
use reversi_ai::Clock;
use reversi_core::Game;
use siphasher::sip::SipHasher13;

use super::terms::{self, Setting};

/// The engine options that make a match another one. The number of threads does not.
const OPTIONS: [&str; 7] = ["depth", "move-time", "nodes", "hash", "seed", "backend", "book"];

/// The arguments as text. It must be flattened first, as the other fields take their values away.
#[derive(Debug)]
pub struct Typed(ArgMatches);

impl Typed {
    /// The journal's part of a file name, such as `1a2b3c4d`.
    pub fn name(&self, games: u64, openings: &[Game]) -> anyhow::Result<String> {
        let (first, second) = (self.side("first")?, self.side("second")?);
        let clock = self.values("clock").next().map(|text| terms::parse_clock(&text));
        let clock = optional(clock.transpose()?.map(clock_text));
        let sprt = optional(self.values("sprt").next().map(|text| sprt_text(&text)));
        let option = |name: &str| {
            Some(format!("({name:?}, {:?})", self.values(&name.replace('-', "_")).next()?))
        };
        let options = OPTIONS.into_iter().filter_map(option).collect::<Vec<_>>().join(", ");

        let mut hasher = SipHasher13::new();
        let ended = |text: String| [text.as_bytes(), b"\xff"].concat();
        hasher.write(&ended(format!("[{first}, {second}] {games} {clock} {sprt} [{options}]")));
        hasher.write(&(openings.len() as u64).to_le_bytes());
        openings.iter().for_each(|opening| hasher.write(&ended(opening.to_string())));
        Ok(format!("{:08x}", hasher.finish() as u32))
    }

    fn side(&self, side: &str) -> anyhow::Result<String> {
        let entry: String = self.values(side).collect();
        let settings = self.values(&format!("{side}_settings")).map(|text| setting_text(&text));
        Ok(format!("({entry:?}, [{}])", settings.collect::<anyhow::Result<Vec<_>>>()?.join(", ")))
    }

    fn values(&self, id: &str) -> impl Iterator<Item = String> + use<'_> {
        self.0.get_raw(id).into_iter().flatten().map(|value| value.to_string_lossy().into_owned())
    }
}

fn setting_text(text: &str) -> anyhow::Result<String> {
    let (name, value) = text.split_once('=').unwrap_or_default();
    Ok(match text.parse()? {
        Setting::Engine(..) => format!("Engine({name:?}, {value:?})"),
        Setting::Clock(clock) => format!("Clock({})", optional(clock.map(clock_text))),
        Setting::Name(_) => format!("Name({value:?})"),
        Setting::Directory(_) => format!("Directory({value:?})"),
        Setting::Send(_) => format!("Send({value:?})"),
        Setting::Timeout(timeout) => format!("Timeout({timeout:?})"),
    })
}

fn clock_text(clock: Clock) -> String {
    format!(
        "Clock {{ remaining: {:?}, increment: {:?}, moves_to_go: {:?}, overtime: {:?} }}",
        clock.remaining(),
        clock.increment(),
        clock.moves_to_go(),
        clock.overtime()
    )
}

fn sprt_text(text: &str) -> String {
    let mut numbers = text.split(',').filter_map(|number| number.trim().parse::<f64>().ok());
    let [lower, upper, rate] = [0.0, 0.0, 0.05].map(|default| numbers.next().unwrap_or(default));
    format!("Sprt {{ lower_elo: {lower:?}, upper_elo: {upper:?}, error_rate: {rate:?} }}")
}

fn optional(text: Option<String>) -> String {
    text.map_or_else(|| "None".to_owned(), |text| format!("Some({text})"))
}

impl clap::FromArgMatches for Typed {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.clone()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = matches.clone();
        Ok(())
    }
}

impl clap::Args for Typed {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
