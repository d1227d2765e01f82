//! `reversi bench`.

use std::fmt;
use std::time::Instant;

use reversi_ai::{Engine, Limits, Report};
use reversi_core::{Backend, Position, perft_with};
use serde::Serialize;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::options::SearchOptions;
use crate::{json, progress};

const PERFT_DEPTH: u32 = 11;
const SEARCH_DEPTH: u32 = 18;

const SIGNATURE_DEPTH: u32 = 12;
const SIGNATURE_MEGABYTES: usize = 8;

// All positions come from the engine's games against itself.
const MIDGAMES: [&str; 4] = [
    "---X------XXXX----XXXX--XXXXOOO--OOOOO--OOOOO------OO----------- X",
    "-----------------O-OOX----OOX----XOXXXX-XXOXOXX---OOOO---OOOO--- X",
    "-------------------OOOO--XXOXXXX-XXOXXXX-X-OXOXX---OOO-----O---- X",
    "-----------X-----OXXX--O-XXXXXOO--XOXOO---OXOO----OOOO----O-O--- X",
];
const ENDINGS_20: [&str; 4] = [
    "X--XOO--XXXXXO--XXOXOX-XXXXXXOXXXXXXXXOXXXXXOOOOX-X--O---------- X",
    "XXXXXXX-OOOXOX--OOXXXO-OOOOXXXOO-OOOOOOO-XOXXXX-XX-X------------ X",
    "--XXXX----XXXXO-OOOOXOOOOXOOOXOOOXXXXOOOOOXXXXOX---XX-------X--- X",
    "OOOOOX--OOOOO---XOOXOO--XXOXOOO-OOXXOO---XXOO---X-OOO----OOOOOO- X",
];
const ENDINGS_24: [&str; 2] = [
    "---OOO---OOOOO-X--OOOOOX-OOOXXOX--OXOXXX-OOOOXXX-XO-XX-----X---- X",
    "---O------OOO----XOOXXX--OOOOXX-XXOXXOX-OXOOXXXX--XXOO---XXXXO-- X",
];

/// Time a built-in suite of perft, search and solving
///
/// It takes a few seconds, and uses one thread unless told otherwise. Perft always uses one. A row is
/// named for what was done: under a limit, search-N has the least depth reached, and endings of N
/// empty squares that were not all solved are estimate-N. The total adds up all rows but perft's.
///
/// The solver's node counts differ between backends, and any search's with several threads. The last
/// row, signature, counts fixed work of its own, whatever the options: it changes only when the search
/// does.
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  reversi bench\n  reversi bench --backend avx2 --threads 2 --json"
)]
pub struct Arguments {
    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: SearchOptions,
}

/// What the figures were measured with.
#[derive(Serialize)]
struct Setting {
    version: &'static str,
    processor: String,
    backend: String,
    threads: usize,
    table_megabytes: usize,
}

impl Setting {
    fn of(engine: &Engine, backend: Backend) -> Self {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let brand =
            system.cpus().first().map(|core| core.brand().trim()).filter(|it| !it.is_empty());
        Self {
            version: env!("CARGO_PKG_VERSION"),
            processor: brand.unwrap_or(std::env::consts::ARCH).to_owned(),
            backend: backend.to_string(),
            threads: engine.threads(),
            table_megabytes: engine.table_megabytes(),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { version, processor, backend, threads, table_megabytes } = self;
        write!(
            formatter,
            "reversi {version} on {processor}: backend {backend}, threads {threads}, table {table_megabytes} MB"
        )
    }
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    nodes: u64,
    seconds: f64,
    #[serde(flatten)]
    setting: &'a Setting,
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, nodes, seconds, .. } = *self;
        let speed = nodes as f64 / seconds.max(1e-9) / 1e6;
        write!(formatter, "{name:<11} {nodes:>12} nodes {seconds:8.3} s {speed:8.1} M/s")
    }
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let options = &self.options.given;
        let backend = options.engine.backend.unwrap_or_else(Backend::detect);
        let mut engine = options.engine().build()?;
        let setting = &Setting::of(&engine, backend);
        let bar = progress::bar(Some(6), "rows");
        if !self.json {
            progress::print_line(&bar, setting.to_string())?;
        }
        let print = |name: &str, nodes: u64, started: Instant| {
            let row = Row { name, nodes, seconds: started.elapsed().as_secs_f64(), setting };
            bar.inc(1);
            progress::print_line(&bar, if self.json { json::line(&row) } else { row.to_string() })
        };

        let started = Instant::now();
        let leaves = perft_with(Position::START, PERFT_DEPTH, backend)?;
        print(&format!("perft-{PERFT_DEPTH}"), leaves, started)?;

        let (mut total, first_started) = (0, Instant::now());
        for (positions, limits) in [
            (&MIDGAMES[..], Limits::new().depth(SEARCH_DEPTH)),
            (&ENDINGS_20, Limits::solve()),
            (&ENDINGS_24, Limits::solve()),
        ] {
            let started = Instant::now();
            let reports = search_all(&mut engine, positions, &options.limits(&limits))?;
            total += nodes(&reports);
            print(&name(positions, &reports)?, nodes(&reports), started)?;
        }
        print("total", total, first_started)?;

        drop(engine);
        let started = Instant::now();
        Ok(print("signature", signature(backend)?, started)?)
    }
}

/// The solver's part runs on the one backend that every processor has. The midgame's is the same on
/// all, so it checks the `backend` too.
fn signature(backend: Backend) -> anyhow::Result<u64> {
    let mut total = 0;
    for (backend, positions, limits) in [
        (backend, &MIDGAMES[..], Limits::new().depth(SIGNATURE_DEPTH)),
        (Backend::Portable, &ENDINGS_20, Limits::solve()),
    ] {
        let options = Engine::builder().backend(backend).table_megabytes(SIGNATURE_MEGABYTES);
        total += nodes(&search_all(&mut options.build()?, positions, &limits)?);
    }
    Ok(total)
}

fn search_all(
    engine: &mut Engine,
    positions: &[&str],
    limits: &Limits,
) -> anyhow::Result<Vec<Report>> {
    positions.iter().map(|position| Ok(engine.search(position.parse()?, limits))).collect()
}

fn nodes(reports: &[Report]) -> u64 {
    reports.iter().map(Report::nodes).sum()
}

/// What was done with the positions, which under a limit is less than was meant.
fn name(positions: &[&str], reports: &[Report]) -> anyhow::Result<String> {
    if positions == MIDGAMES {
        return Ok(format!("search-{}", reports.iter().map(Report::depth).min().unwrap_or(0)));
    }
    let deed = if reports.iter().all(Report::is_exact) { "solve" } else { "estimate" };
    Ok(format!("{deed}-{}", positions[0].parse::<Position>()?.empty_squares().len()))
}
