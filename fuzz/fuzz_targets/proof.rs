//! Any saved solve that is accepted can be written again, checked, split and searched from, however
//! false its facts.

#![no_main]

use std::sync::atomic::{AtomicU64, Ordering};

use libfuzzer_sys::fuzz_target;
use reversi_ai::proof::{Answer, Claim, Proof, Question};
use reversi_ai::{Engine, Limits, StopSignal};
use reversi_core::Position;

const ENDING: &str = "---O-O----OOXO---OXOXXOXOOXOXOXXOOXOOXXXOOXOOXX---OXXO---OOOOOO- X";

fuzz_target!(|bytes: &[u8]| {
    let root: Position = ENDING.parse().unwrap();
    let text = String::from_utf8_lossy(bytes);
    let _ = Proof::read(bytes);
    let _ = (Question::from_comment(root, &text), Claim::from_comment(root, &text));

    // Chance would never get past the checksums, nor hit on positions that follow one another.
    let changed = text.lines().filter_map(|line| Some(line.rsplit_once(' ')?.0.to_owned()));
    let facts = bytes.as_chunks().0.iter().take(6).map(|&fact| made_up(root, fact));
    let sealed = |words: String| format!("{words} {:08x}\n", crc32fast::hash(words.as_bytes()));
    let mut file = format!("reversi proof 1\n{}", sealed(format!("position {root}")));
    for line in changed.chain(facts).map(sealed) {
        let _ = line.parse::<Answer>().map(|answer| Proof::new().merge([answer]));
        if Proof::read([&*file, &line].concat().as_bytes()).is_ok() {
            file += &line;
        }
    }
    exercise(&Proof::read(file.as_bytes()).unwrap(), root, bytes.len().is_multiple_of(16));
});

fn made_up(root: Position, [path, kind, lower, width, best]: [u8; 5]) -> String {
    let step = |position: Position, choice: u8| {
        position.successors().nth(choice.into()).map_or(position, |(_, next)| next)
    };
    let position = step(step(root, path % 16), path / 16);
    let best = position.legal_moves().nth(usize::from(best % 4)).map(|it| it.to_string());
    let (kind, confidence) = [("found", 100), ("answer", 95), ("plan", 50)][usize::from(kind % 3)];
    let lower = i32::from(lower % 132) - 66;
    let upper = lower + i32::from(width);
    format!("{kind} {position} {lower} {upper} {} {confidence}", best.unwrap_or_default())
}

/// It ends a search after a few hundred nodes, which a limit would not do until it has added a fact.
fn is_twelfth_call() -> bool {
    static CALLS: AtomicU64 = AtomicU64::new(1);
    CALLS.fetch_add(1, Ordering::Relaxed).is_multiple_of(12)
}

fn exercise(proof: &Proof, root: Position, searches: bool) {
    for position in proof.positions() {
        let _ = (proof.best_move(position), proof.leaves(position), proof.merge([]));
    }
    if searches {
        let mut engine = Engine::builder().table_megabytes(1).build().unwrap();
        let limits = || Limits::solve().stop_on(&StopSignal::polling(is_twelfth_call));
        let _ = engine.split(root, &limits(), proof, 100_000);
        let report = engine.search(root, &limits().keep_in(proof));
        assert!(root.play(report.best_move().unwrap()).is_ok());
    }
    let (mut once, mut twice) = (Vec::new(), Vec::new());
    proof.write(&mut once).unwrap();
    Proof::read(&once[..]).unwrap().write(&mut twice).unwrap();
    assert_eq!(once, twice);
}
