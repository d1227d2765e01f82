//! Checks against public books, which are not part of this repository. `REVERSI_DATA` names a folder
//! with the subfolder `books`: `REVERSI_DATA=... cargo test --test public_data -- --ignored`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs};

use reversi_ai::Book;
use reversi_core::{Game, Move};

fn path(name: &str) -> PathBuf {
    let data = env::var_os("REVERSI_DATA").expect("REVERSI_DATA names the folder of public data");
    PathBuf::from(data).join("books").join(name)
}

#[test]
#[ignore = "needs REVERSI_DATA"]
fn edaxs_books_hold_what_edax_shows() {
    let table = fs::read_to_string(path("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() >= 12);
    for row in rows {
        let &[file, game, level, value, _, _, links, leaf] = &row[..] else { panic!("{row:?}") };
        let mut played: Game = game.trim_matches('-').trim_end_matches("pa").parse().unwrap();
        if game.ends_with("pa") {
            played.play(Move::Pass).unwrap();
        }
        let (book, position) = (Book::open(path(file)).unwrap(), played.position());
        let score = book.score(position).map(|score| score.discs());
        assert_eq!(score, value.parse().ok(), "{row:?}");

        let moves = book.moves(position);
        assert!(moves.iter().all(|known| known.depth().to_string() == level), "{row:?}");
        let spell = |played: Move| played.to_string()[..2].to_owned();
        let ours =
            moves.iter().map(|it| format!("{}:{:+}", spell(it.played()), it.score().discs()));
        let theirs = links.split(' ').chain([leaf]).filter(|&known| known != "-");
        assert_eq!(BTreeSet::from_iter(ours), theirs.map(str::to_owned).collect(), "{row:?}");
    }
}

#[test]
#[ignore = "needs REVERSI_DATA"]
fn egaroucids_empty_book_holds_the_start() {
    let book = Book::open(path("Nyanyan-Egaroucid-empty.egbk3")).unwrap();
    let moves = book.moves(Game::new().position());
    assert_eq!(Vec::from_iter(moves.iter().map(|known| known.score().discs())), [0.0; 4]);
}
