//! One side of a match, and the players that are made for it.

use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use reversi_ai::{
    Clock, ComputerBuilder, Level, Limits, OptionError, Player, PlayerError, StopSignal,
};
use reversi_protocol::{ClientError, Program, gtp, nboard};

use super::terms::Setting;
use crate::input::note;
use crate::options::BadUsage;

/// A match has two engines for each core, so each has a smaller table than it would alone.
const DEFAULT_TABLE_MEGABYTES: usize = 64;

/// `A` or `B` on the command line.
#[derive(Debug, Clone)]
pub struct Entry {
    text: String,
    kind: Kind,
}

#[derive(Debug, Clone)]
enum Kind {
    Level(Level),
    Gtp(Program),
    NBoard(Program),
}

impl FromStr for Entry {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let kind = match text.split_once(':') {
            Some(("gtp", command)) => Kind::Gtp(parse_command(command)?),
            Some(("nboard", command)) => Kind::NBoard(parse_command(command)?),
            _ => Kind::Level(
                text.parse()
                    .map_err(|error| anyhow!("{error}, or gtp:COMMAND or nboard:COMMAND"))?,
            ),
        };
        Ok(Self { text: text.to_owned(), kind })
    }
}

fn parse_command(command: &str) -> anyhow::Result<Program> {
    let words = split_words(command, cfg!(windows)).context("the command has an unclosed quote")?;
    let (path, arguments) = words.split_first().context("the command is empty")?;
    Ok(Program::new(path).arguments(arguments))
}

/// Splits as a POSIX shell would, except that on Windows a backslash belongs to a path.
fn split_words(command: &str, is_windows: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so it can stand in for the backslash.
    let command = if is_windows { command.replace('\\', "\0") } else { command.to_owned() };
    Some(shlex::split(&command)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// An entry with its settings.
#[derive(Debug)]
pub struct Contestant {
    name: String,
    kind: Kind,
    options: ComputerBuilder,
    clock: Option<Clock>,
}

impl Contestant {
    /// The shared `options` apply as far as they can, but one of its `own` that cannot is an error.
    pub fn new(
        entry: Entry,
        mut options: ComputerBuilder,
        clock: Option<Clock>,
        own: &[Setting],
    ) -> anyhow::Result<Self> {
        options.engine.default_table_megabytes = DEFAULT_TABLE_MEGABYTES;
        if let Kind::Level(level) = entry.kind {
            options.level = level;
        }
        let mut contestant = Self { name: entry.text, kind: entry.kind, options, clock };
        for setting in own {
            contestant.apply(setting.clone())?;
            contestant.check(setting).map_err(BadUsage)?;
        }
        for (name, is_set) in contestant.limits_out_of_reach() {
            let is_own = |it: &Setting| matches!(it, Setting::Engine(own, _) if own == name);
            let advice = "use the engine's command line or send=LINE";
            if is_set && own.iter().any(is_own) {
                bail!(BadUsage(anyhow!("the protocol cannot set {name}; {advice}")));
            } else if is_set {
                note(format_args!("--{name} does not reach {}; {advice}", contestant.name));
            }
        }
        Ok(contestant)
    }

    /// Those that its protocol cannot carry, and whether each is set.
    fn limits_out_of_reach(&self) -> Vec<(&'static str, bool)> {
        let [depth, nodes] = [self.options.depth.is_some(), self.options.nodes.is_some()];
        match &self.kind {
            Kind::NBoard(_) => {
                vec![("move-time", self.options.move_time.is_some()), ("nodes", nodes)]
            }
            Kind::Gtp(program) if (depth || nodes) && refuses_options(program) => {
                vec![("depth", depth), ("nodes", nodes)]
            }
            _ => Vec::new(),
        }
    }

    fn check(&self, setting: &Setting) -> anyhow::Result<()> {
        let Setting::Engine(name, value) = setting else { return Ok(()) };
        match (&self.kind, name.as_str()) {
            (_, "level") => bail!("a level is given as the side itself"),
            (Kind::Level(_), "ponder") => {
                bail!("only an outside engine can ponder, as in 'gtp:reversi --ponder'")
            }
            (Kind::Level(_), _) | (_, "depth" | "move-time" | "nodes") => Ok(()),
            _ if value == "none" => Ok(()),
            _ => {
                bail!("the protocol cannot set {name}; use the engine's command line or send=LINE")
            }
        }
    }

    fn apply(&mut self, setting: Setting) -> anyhow::Result<()> {
        match setting {
            Setting::Engine(name, value) => {
                self.options = match self.options.clone().set(&name, &value) {
                    Err(OptionError::Unknown) => {
                        bail!(BadUsage(anyhow!("unknown setting {name}; --help lists them")))
                    }
                    // A file that cannot be read is bad input, here as elsewhere.
                    Err(error) if name != "book" => bail!(BadUsage(error.into())),
                    set => set?,
                };
            }
            Setting::Clock(clock) => self.clock = clock,
            Setting::Name(name) => self.name = name,
            Setting::Directory(path) => self.adjust(|program| program.directory(path))?,
            Setting::Send(line) => self.adjust(|program| program.setup(line))?,
            Setting::Timeout(timeout) => self.adjust(|program| program.timeout(timeout))?,
        }
        Ok(())
    }

    fn adjust(&mut self, change: impl FnOnce(Program) -> Program) -> anyhow::Result<()> {
        let (Kind::Gtp(program) | Kind::NBoard(program)) = &mut self.kind else {
            bail!(BadUsage(anyhow!("dir, send and timeout are for outside engines")));
        };
        *program = change(program.clone());
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` for a level.
    pub fn program(&self) -> Option<&Program> {
        match &self.kind {
            Kind::Level(_) => None,
            Kind::Gtp(program) | Kind::NBoard(program) => Some(program),
        }
    }

    /// The cores that it keeps busy on its turn, as far as we know.
    pub fn threads(&self) -> usize {
        self.options.engine.threads
    }

    pub fn limits(&self) -> Limits {
        let clock = self.clock.map_or_else(Limits::new, |clock| Limits::new().clock(clock));
        self.options.limits(&clock)
    }

    /// A player for one of the games that run side by side.
    pub fn player(&self, signal: &StopSignal) -> anyhow::Result<Box<dyn Player + Send>> {
        Ok(match self.kind.clone() {
            Kind::Level(_) => {
                let mut computer = self.options.clone().build()?;
                // A table that does not fit should end the match, not forfeit every game.
                computer.new_game()?;
                Box::new(computer)
            }
            Kind::Gtp(program) => Box::new(gtp::Client::launch(program.stop_on(signal))?),
            Kind::NBoard(program) => Box::new(nboard::Client::launch(program.stop_on(signal))?),
        })
    }
}

/// Asks a copy of a GTP engine. Any other failure shows in the match itself.
fn refuses_options(program: &Program) -> bool {
    const PROBE: &str = "reversi-set depth none";
    let started = gtp::Client::launch(program.clone().setup(PROBE)).map(|mut it| it.new_game());
    let Ok(Err(PlayerError::Failed(cause))) = started else { return false };
    matches!(cause.downcast_ref(), Some(ClientError::Answer { command, .. }) if command == PROBE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes_in_any_quotes() {
        let path = r"\\server\My Engines\edax.exe";
        for quote in ['"', '\''] {
            let command = format!(r"{quote}{path}{quote} -eval data\eval.dat");
            assert_eq!(split_words(&command, true).unwrap(), [path, "-eval", r"data\eval.dat"]);
        }
        assert_eq!(split_words(r"my\ engine -l", false).unwrap(), ["my engine", "-l"]);
    }
}
