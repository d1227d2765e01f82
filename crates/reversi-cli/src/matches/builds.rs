//! Which builds of the engines play a match, so that it does not go on with others.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::contestant::Contestant;

/// The CRC-32 of each file that makes a side what it is.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Builds {
    /// That of this program, if a side is a level.
    own: Option<u32>,
    sides: [Vec<Part>; 2],
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Part {
    file: String,
    checksum: u32,
    /// As the system spells it; not stored.
    #[serde(skip)]
    path: PathBuf,
}

impl Builds {
    pub fn of(contestants: &[Contestant; 2]) -> Self {
        let part = |path: PathBuf| {
            Some(Part { file: path.display().to_string(), checksum: checksum(&path).ok()?, path })
        };
        let sides = contestants.each_ref().map(|contestant| {
            let files = contestant.program().map(|program| program.files()).unwrap_or_default();
            files.into_iter().filter_map(part).collect()
        });
        let has_level = contestants.iter().any(|contestant| contestant.program().is_none());
        let own = has_level.then(|| checksum(&env::current_exe()?)).and_then(Result::ok);
        Self { own, sides }
    }

    /// Leaves out what the engines have written since, such as a log named on a command line. The
    /// program itself, which comes first, always counts.
    pub fn without_outputs(mut self) -> Self {
        for parts in &mut self.sides {
            let mut others = parts.split_off(parts.len().min(1));
            others.retain(|part| checksum(&part.path).is_ok_and(|now| now == part.checksum));
            parts.append(&mut others);
        }
        self
    }

    /// A file of an outside engine that is not as it was. One that has only moved is the same.
    pub fn changed_since<'a>(&self, earlier: &'a Self) -> Option<&'a str> {
        earlier.sides.iter().zip(&self.sides).find_map(|(before, now)| {
            let is_gone = |part: &&Part| now.iter().all(|other| other.checksum != part.checksum);
            before.iter().find(is_gone).map(|part| part.file.as_str())
        })
    }

    pub fn has_levels_of(&self, earlier: &Self) -> bool {
        self.own == earlier.own
    }
}

fn checksum(path: &Path) -> io::Result<u32> {
    let (mut file, mut sum) = (BufReader::new(File::open(path)?), crc32fast::Hasher::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        sum.update(bytes);
        let length = bytes.len();
        file.consume(length);
    }
    Ok(sum.finalize())
}
