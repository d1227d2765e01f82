//! `reversi proof`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use reversi_ai::Limits;
use reversi_ai::proof::{Answer, Bounds, Merged, Proof, ProofFile};
use reversi_core::Position;

use crate::input::{self, name, note};
use crate::options::{SearchOptions, seconds};
use crate::solve::{GoalOptions, NODES_PER_SECOND};

/// How the answer to a job begins.
const ANSWER: &str = "answer ";

/// Spread one solve over many machines, or check a saved one
///
/// The file is that of solve --save. Repeat split, solve and merge until split prints no more jobs.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  reversi proof split ending.proof --position \"$position\" > jobs.txt
  parallel reversi solve --threads 1 --position {} < jobs.txt > answers.txt
  reversi proof merge ending.proof answers.txt
  reversi proof leaves ending.proof | reversi solve - > /dev/null")]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Split(Box<Split>),
    Merge(Merge),
    Leaves(Leaves),
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Split(split) => split.run(),
            Command::Merge(merge) => merge.run(),
            Command::Leaves(leaves) => leaves.run(),
        }
    }
}

/// Print the next round of jobs, a line each for solve; none once the score is proven
#[derive(Debug, clap::Args)]
struct Split {
    /// The saved solve; it is begun if it does not exist
    #[arg(value_parser = input::stored_file())]
    file: PathBuf,

    /// The position to prove
    #[arg(long, allow_hyphen_values = true)]
    position: String,

    /// Split whatever is expected to take one core longer than this
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    job_time: Duration,

    #[command(flatten)]
    goal: GoalOptions,

    #[command(flatten)]
    options: SearchOptions,
}

impl Split {
    fn run(self) -> anyhow::Result<()> {
        let position = input::position(Some(&self.position))?.position();
        let options = self.options.given.clone().threads(self.options.threads_or_all_cores());
        let mut engine = options.engine().build()?;
        let limits = options.limits(&self.goal.apply(Limits::solve()));
        let nodes = (self.job_time.as_secs_f64() * NODES_PER_SECOND) as u64;

        let named = || name(&self.file);
        let file = ProofFile::open(&self.file, position).with_context(named)?;
        let jobs = engine.split(position, &limits, file.proof(), nodes).with_context(named)?;
        file.save().with_context(named)?;
        let bounds = file.proof().bounds(position);
        // A merge may be waiting at the end of the pipe.
        drop(file);
        print(&jobs)?;
        match (jobs.len(), bounds) {
            (0, Bounds::ANY) => note("there is nothing to prove: every game reaches that"),
            (0, bounds) => note(format_args!("the proof is complete: {bounds}")),
            (count, Bounds::ANY) => note(format_args!("{count} jobs")),
            (count, bounds) => note(format_args!("{count} jobs; proven so far: {bounds}")),
        }
        Ok(())
    }
}

/// Add the answers that solve gave to jobs; repeated and damaged ones are passed over
#[derive(Debug, clap::Args)]
struct Merge {
    /// The saved solve
    #[arg(value_parser = input::stored_file())]
    file: PathBuf,

    /// What solve printed, with or without --json; - is stdin
    #[arg(required = true)]
    answers: Vec<PathBuf>,
}

impl Merge {
    fn run(self) -> anyhow::Result<()> {
        let (mut answers, mut damaged, mut has_answers) = (Vec::new(), 0, false);
        for path in &self.answers {
            let mut bytes = Vec::new();
            open(path)?.read_to_end(&mut bytes).with_context(|| name(path))?;
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            for line in text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()) {
                has_answers |= line.contains(ANSWER);
                answer_in(line).map_or_else(|| damaged += 1, |answer| answers.push(answer));
            }
        }
        // Workers that print something else would keep a script going round for ever.
        ensure!(has_answers || damaged == 0, "none of the {damaged} lines is an answer to a job");
        let named = || name(&self.file);
        let file = ProofFile::reopen(&self.file).with_context(named)?;
        let merged = file.proof().merge(answers).context("nothing is merged")?;
        file.save().with_context(named)?;
        let Merged { new, repeated, foreign, .. } = merged;
        note(format_args!(
            "{new} new answers, {repeated} repeated, {damaged} damaged, {foreign} of other positions"
        ));
        Ok(())
    }
}

/// It may stand in JSON, or after the label that a scheduler gives each line.
fn answer_in(line: &str) -> Option<Answer> {
    line[line.rfind(ANSWER)?..].split('"').next()?.parse().ok()
}

/// Verify that smaller positions imply the score, and print those with their bounds, for a solver to check
#[derive(Debug, clap::Args)]
struct Leaves {
    /// The saved solve; - is stdin
    file: PathBuf,

    /// Only the proof of this position [default: those of all that the file belongs to]
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
}

impl Leaves {
    fn run(self) -> anyhow::Result<()> {
        let named = || name(&self.file);
        let proof = Proof::read(open(&self.file)?).with_context(named)?;
        let positions = match self.position.as_deref() {
            Some(text) => vec![input::position(Some(text))?.position()],
            None => proof.positions(),
        };
        let is_proven = |&position: &Position| proof.bounds(position) != Bounds::ANY;
        ensure!(positions.iter().any(is_proven), "{}: no bound is proven yet", named());
        for position in positions {
            let leaves = proof.leaves(position).with_context(named)?;
            print(&leaves)?;
            let (count, bounds) = (leaves.len(), proof.bounds(position));
            note(format_args!("{count} leaves imply that {position} is worth {bounds}"));
        }
        Ok(())
    }
}

fn open(path: &Path) -> anyhow::Result<Box<dyn Read>> {
    Ok(match input::is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).with_context(|| name(path))?),
    })
}

fn print(lines: &[impl Display]) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    lines.iter().try_for_each(|line| writeln!(output, "{line}"))?;
    output.flush()
}
