//! Any book that is accepted can be looked up, played from, grown and written again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use reversi_ai::{Book, Computer, Limits, Player};
use reversi_core::kernel::Board;
use reversi_core::{Color, Game, Position};

fuzz_target!(|bytes: &[u8]| {
    let _ = Book::from_bytes(bytes);

    // Chance would never get past the checksum, nor hit on a position that can be reached.
    let mut ours = b"reversi book 1\n".to_vec();
    let mut edax = [&b"XADEKOOB\x04"[..], &[0; 33]].concat();
    let mut egaroucid = b"DICUORAGE\x03\0\0\0\0".to_vec();
    let (mut position, mut positions) = (Position::START, Vec::new());
    let (records, rest) = bytes.as_chunks();
    for &[choice, damage, value, exit] in records.iter().take(16) {
        let Board { mover, opponent } = position.canonical().0.into();
        let board = Board { mover: mover ^ u64::from(damage.saturating_sub(200)), opponent };
        let squares = board.to_position(Color::Black).legal_moves();
        let exit = squares
            .map(|legal| legal.index() as u8)
            .nth(usize::from(exit % 8))
            .unwrap_or(exit.min(65));
        for file in [&mut ours, &mut edax, &mut egaroucid] {
            file.extend([board.mover, board.opponent].map(u64::to_le_bytes).as_flattened());
        }
        ours.extend([value, damage % 16, damage, value % 32, exit.min(64), choice]);
        edax.extend([0; 16]);
        edax.extend([value % 66, 0, 0, 0, 0, 0, damage / 250, choice, damage % 66, exit]);
        egaroucid.extend([value, choice, 0, 0, 0, 0, damage, exit, choice]);
        positions.push(position);
        position =
            position.successors().nth(usize::from(choice % 3)).map_or(position, |(_, next)| next);
    }
    ours.extend(crc32fast::hash(&ours).to_le_bytes());
    for file in [ours, edax, egaroucid] {
        let _ = Book::from_bytes(&[&file[..file.len() - rest.len()], bytes].concat());
        if let Ok(book) = Book::from_bytes(&file) {
            exercise(book, positions.clone());
        }
    }
});

fn exercise(book: Book, mut positions: Vec<Position>) {
    assert_eq!(Book::from_bytes(&book.to_bytes()).unwrap(), book);
    for next in book.frontier(Position::START, 4, 2.0) {
        assert!(book.moves(next).iter().all(|known| !known.leaves_book()));
    }
    assert!(book.lines(Game::new()).all(|line| book.score(line.game.position()).is_some()));

    // In any other, the computer would search.
    let best = |position| book.moves(position).first().map(|best| best.score());
    positions
        .retain(|&position| best(position).is_some() && best(position) >= book.score(position));
    let mut computer = Computer::builder().book(book).seed(1).build().unwrap();
    for position in positions {
        let chosen = computer.choose(&Game::from(position), &Limits::new()).unwrap();
        assert!(position.play(chosen).is_ok());
    }
}
