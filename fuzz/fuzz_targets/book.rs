//! Any book that is accepted can be looked up, played from, grown and written again.

#![no_main]

use std::sync::Arc;

use libfuzzer_sys::fuzz_target;
use reversi_ai::{Book, Computer, Limits, Player};
use reversi_core::kernel::Board;
use reversi_core::{Color, Game, Position};

fuzz_target!(|bytes: &[u8]| {
    let _ = Book::from_bytes(bytes);

    // Chance would never get past the checksum, nor hit on a position that can be reached.
    let (mut file, mut position) = (b"reversi book 1\n".to_vec(), Position::START);
    let mut positions = Vec::new();
    for &[choice, damage, value, exit] in bytes.as_chunks().0.iter().take(16) {
        let Board { mover, opponent } = position.canonical().0.into();
        let board = Board { mover: mover ^ u64::from(damage.saturating_sub(200)), opponent };
        let squares = board.to_position(Color::Black).legal_moves();
        let exit = squares
            .map(|legal| legal.index() as u8)
            .nth(usize::from(exit % 8))
            .unwrap_or(exit.min(64));
        file.extend([board.mover, board.opponent].map(u64::to_le_bytes).as_flattened());
        file.extend([value, damage % 16, damage, value % 32, exit, choice]);
        positions.push(position);
        position =
            position.successors().nth(usize::from(choice % 3)).map_or(position, |(_, next)| next);
    }
    file.extend(crc32fast::hash(&file).to_le_bytes());
    let Ok(book) = Book::from_bytes(&file) else { return };
    assert_eq!(Book::from_bytes(&book.to_bytes()).unwrap(), book);
    assert!(book.frontier(Position::START, 4, 2.0).iter().all(|&next| book.score(next).is_none()));

    positions.retain(|&position| !book.moves(position).is_empty());
    let mut computer = Computer::builder().book(Some(Arc::new(book))).seed(1).build().unwrap();
    for position in positions {
        let chosen = computer.choose(&Game::from(position), &Limits::new()).unwrap();
        assert!(position.play(chosen).is_ok());
    }
});
