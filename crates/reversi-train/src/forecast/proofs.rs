//! What the solver took to answer questions, and files of that.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use reversi_core::kernel::Board;

use crate::files::write_whole;

const TAG: &[u8] = b"reversi proofs 1\n";

/// Whether the mover's margin exceeds `alpha` discs, and the nodes that showed it.
#[derive(Debug, Clone, Copy)]
pub struct Proof {
    pub board: Board,
    pub alpha: i8,
    pub is_above: bool,
    pub nodes: u32,
}

/// The fields in order, little-endian.
const BYTES: usize = 22;

pub fn write(path: &Path, proofs: &[Proof]) -> Result<()> {
    let mut bytes = TAG.to_vec();
    for proof in proofs {
        bytes.extend(proof.board.mover.to_le_bytes());
        bytes.extend(proof.board.opponent.to_le_bytes());
        bytes.extend([proof.alpha.cast_unsigned(), proof.is_above.into()]);
        bytes.extend(proof.nodes.to_le_bytes());
    }
    write_whole(path, &bytes)
}

pub fn read(path: &Path) -> Result<Vec<Proof>> {
    let name = path.display();
    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let Some((records, [])) = bytes.strip_prefix(TAG).map(<[u8]>::as_chunks::<BYTES>) else {
        bail!("{name} is not a whole file of proofs of this version");
    };
    let proof = |(&record, number): (&[u8; BYTES], u64)| {
        let [discs @ .., alpha, is_above, _, _, _, _] = record;
        let discs = u128::from_le_bytes(discs);
        let board = Board { mover: discs as u64, opponent: (discs >> 64) as u64 };
        ensure!(
            board.mover & board.opponent == 0,
            "{name}: proof {number} has two discs on one square"
        );
        let nodes = u32::from_le_bytes(record.last_chunk().copied().unwrap_or_default());
        Ok(Proof { board, alpha: alpha.cast_signed(), is_above: is_above != 0, nodes })
    };
    records.iter().zip(1..).map(proof).collect()
}
