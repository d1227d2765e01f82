//! Writes a book of random positions in another program's format, to time how `--book` opens it.
//!
//! `cargo run --release --example big_book -- edax|egaroucid POSITIONS > FILE`

use std::env;
use std::error::Error;
use std::io::{self, BufWriter, Write};

use reversi_ai::classic::{Indifferent, Ranked};
use reversi_ai::{Limits, Player};
use reversi_core::{Game, Move};

/// Earlier positions would repeat.
const FIRST_PLY: usize = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let (is_edax, count): (bool, u32) = match &Vec::from_iter(env::args().skip(1))[..] {
        [format, count] if format == "edax" || format == "egaroucid" => {
            (format == "edax", count.parse()?)
        }
        _ => return Err("expected edax or egaroucid, and a number of positions".into()),
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let edax_header = [&b"XADEKOOB\x04"[..], &[0; 29]].concat();
    output.write_all(if is_edax { &edax_header } else { b"DICUORAGE\x03" })?;
    output.write_all(&count.to_le_bytes())?;

    let (mut player, mut game, mut written) = (Ranked::new(Indifferent).seed(1), Game::new(), 0);
    while written < count {
        let (position, _) = game.position().canonical();
        let mut moves = position.legal_moves().filter(|&legal| legal != Move::Pass);
        if let Some((link, leaf)) = moves.next().zip(moves.next())
            && game.moves().len() >= FIRST_PLY
        {
            for color in [position.turn(), position.turn().opponent()] {
                output.write_all(&position.discs(color).bits().to_le_bytes())?;
            }
            let [link, leaf] = [link, leaf].map(|played| played.index() as u8);
            if is_edax {
                output.write_all(&[0; 22])?;
                output.write_all(&[1, 21, 0, link, 0, leaf])?;
            } else {
                output.write_all(&[0, 21, 0, 0, 0, 0, 0, leaf, 21])?;
            }
            written += 1;
        }
        match player.choose(&game, &Limits::new()) {
            Ok(chosen) => game.play(chosen)?,
            Err(_) => game = Game::new(),
        }
    }
    Ok(output.flush()?)
}
