//! Books and the names of openings.

use std::collections::HashSet;
use std::sync::Arc;

use reversi_ai::arena::Arena;
use reversi_ai::{Book, BookError, Computer, Engine, Level, Limits, Opening, Player, StopSignal};
use reversi_core::{Game, Move, Position, Symmetry};

fn position(game: &str) -> Position {
    game.parse::<Game>().unwrap().position()
}

fn grow(start: Position, size: usize, depth: u32) -> Book {
    let mut engines = [(); 2].map(|()| Engine::builder().table_megabytes(1).build().unwrap());
    let mut book = Book::new();
    while let next @ [_, ..] =
        &book.frontier(start, size.saturating_sub(book.len()).min(8), 2.0)[..]
    {
        book.add(next, &mut engines, depth, &StopSignal::new());
    }
    book
}

fn minimax(position: Position) -> i32 {
    let best = position.successors().map(|(_, next)| -minimax(next)).max();
    best.unwrap_or_else(|| position.outcome().unwrap().margin(position.turn()))
}

/// Every position that the book's own moves reach, once.
fn walk(book: &Book, start: Position) -> Vec<Position> {
    let (mut reached, mut seen, mut next) = (vec![start], HashSet::new(), 0);
    while let Some(&position) = reached.get(next) {
        let inside = book.moves(position).into_iter().filter(|known| !known.leaves_book());
        let after = inside.map(|known| position.play(known.played()).unwrap());
        reached.extend(after.filter(|after| seen.insert(after.canonical().0)));
        next += 1;
    }
    reached
}

#[test]
fn a_whole_ending_is_backed_up_through_passes_and_early_ends() {
    let mut reached = Vec::new();
    for start in [
        "-XXXXXO-XXXXXXXXXXXXXXXXXXXOXXXXXXXXXXX-XXXXXXXXXXXXXO--OXXXXX-- X",
        "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXOO-XXXXX--- X",
    ] {
        let start = start.parse().unwrap();
        let book = grow(start, usize::MAX, 1);
        for position in walk(&book, start) {
            assert_eq!(book.score(position), Some(minimax(position).into()), "{position}");
            assert_eq!(book.moves(position).len(), position.legal_moves().len());
            reached.push(position);
        }
    }
    assert!(reached.iter().any(|position| position.must_pass()));
    assert!(reached.iter().any(|it| it.outcome().is_some() && !it.empty_squares().is_empty()));
}

#[test]
fn each_position_knows_its_best_move_out_of_the_book() {
    let book = grow(Position::START, 60, 1);
    let mut engine = Engine::builder().table_megabytes(1).build().unwrap();
    for position in walk(&book, Position::START) {
        let report = engine.search(position, &Limits::new().depth(1).best_moves(usize::MAX));
        let is_outside = |played| book.score(position.play(played).unwrap()).is_none();
        let best = report.variations().iter().find(|it| is_outside(it.first_move()));
        let exit = book.moves(position).into_iter().find(|known| known.leaves_book());
        assert_eq!(
            exit.map(|exit| exit.score().discs()),
            best.map(|best| best.score().discs()),
            "{position}"
        );
    }
}

#[test]
fn the_built_in_book_is_connected_backed_up_and_the_same_under_symmetry() {
    let book = Book::built_in();
    assert!(book.to_bytes().len() < 500_000);
    let reached = walk(&book, Position::START);
    assert_eq!(reached.iter().filter(|it| !it.legal_squares().is_empty()).count(), book.len());
    for (&position, by) in reached.iter().zip(Symmetry::ALL.into_iter().cycle()) {
        let moves = |position, by| {
            let known = book.moves(position).into_iter();
            known.map(|it| (it.played().transform(by), it.score())).collect::<HashSet<_>>()
        };
        assert_eq!(moves(position, by), moves(position.transform(by), Symmetry::Identity));
        if let Some(best) = book.moves(position).first() {
            assert_eq!(book.score(position), Some(best.score()));
        }
    }
}

#[test]
fn a_book_is_read_back_whole_or_refused() {
    let book = grow(Position::START, 5, 2);
    let bytes = book.to_bytes();
    assert_eq!(Book::from_bytes(&bytes).unwrap(), book);
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 1;
        assert!(Book::from_bytes(&changed).is_err() && Book::from_bytes(&bytes[..place]).is_err());
    }
    assert!(matches!(Book::from_bytes(b"XADEKOOB"), Err(BookError::Foreign)));
    assert!(matches!(Book::from_bytes(b"reversi book 2\n"), Err(BookError::LaterVersion)));
}

#[test]
fn a_stopped_round_changes_nothing() {
    let (mut book, signal) = (grow(Position::START, 5, 2), StopSignal::new());
    let before = book.clone();
    signal.stop();
    book.add(
        &[position("f5f4")],
        &mut [Engine::builder().table_megabytes(1).build().unwrap()],
        2,
        &signal,
    );
    assert_eq!(book, before);
}

fn opening(seed: u64) -> Game {
    let options = Computer::builder().book(Some(Book::built_in())).depth(2).table_megabytes(1);
    let (mut computer, mut game) = (options.seed(seed).build().unwrap(), Game::new());
    while game.moves().len() < 12 {
        game.play(computer.choose(&game, &Limits::new()).unwrap()).unwrap();
    }
    game
}

#[test]
fn expert_varies_its_openings_within_its_budget_and_a_seed_repeats_one() {
    let (book, games) = (Book::built_in(), Vec::from_iter((0..60).map(opening)));
    let different: HashSet<_> = games.iter().map(|game| game.position()).collect();
    assert!(different.len() >= 45, "{}", different.len());
    assert_eq!(opening(7), games[7]);
    for game in games {
        let mut losses = [0.0; 2];
        for (before, played) in game.history() {
            let moves = book.moves(before);
            let known = moves.iter().find(|known| known.played() == played);
            losses[before.turn() as usize] +=
                known.map_or(0.0, |it| (moves[0].score() - it.score()).discs());
        }
        assert!(losses.iter().all(|&loss| loss < 3.001), "{game}: {losses:?}");
    }
}

#[test]
fn the_book_gives_way_to_a_limit_of_depth_or_nodes_unless_it_is_asked_for() {
    let searches = |options: &[(&str, &str)], limits: Limits| {
        let small = Computer::builder().table_megabytes(1).set("move-time", "0.01").unwrap();
        let options =
            options.iter().fold(small, |all, (name, value)| all.set(name, value).unwrap());
        let choice =
            options.build().unwrap().choose_with_progress(&Game::new(), &limits, &mut |_| {});
        choice.unwrap().nodes.is_some()
    };
    assert!(!searches(&[], Limits::new()));
    assert!(searches(&[("book", "off")], Limits::new()));
    assert!(searches(&[], Limits::new().depth(2)) && searches(&[], Limits::new().nodes(100)));
    assert!(
        searches(&[("depth", "2")], Limits::new()) && searches(&[("nodes", "100")], Limits::new())
    );
    assert!(!searches(&[("book", "on"), ("depth", "2")], Limits::new()));
}

#[test]
fn an_ending_is_solved_though_it_is_in_the_book() {
    let ending = position("--XXXO-OX-XXXOO-XXOOXX--XXXOOOX-XOXXXOXXXOOOXOO-XOOXXX---O-XXXX- X");
    let options = Computer::builder().table_megabytes(1).book(Some(Arc::new(grow(ending, 1, 2))));
    let choice = options.build().unwrap().choose_with_progress(
        &ending.into(),
        &Limits::solve(),
        &mut |_| {},
    );
    assert_eq!(choice.unwrap().score.and_then(|score| score.margin()), Some(10));
}

#[test]
fn a_match_from_given_openings_does_without_the_book() {
    let games = |book: Option<Option<Arc<Book>>>| {
        let options = Computer::builder().level(Level::numbered(7).unwrap()).table_megabytes(1);
        let player = || {
            book.clone()
                .into_iter()
                .fold(options.clone(), |it, book| it.book(book))
                .build()
                .unwrap()
        };
        let (arena, mut games) =
            (Arena::new().games(2).seed(1).openings(["f5d6".parse().unwrap()]), Vec::new());
        arena.play_with(player(), player(), |played, _| games.push(played.game().clone()));
        games
    };
    assert_eq!(games(None), games(Some(None)));
    assert_ne!(games(None), games(Some(Some(Book::built_in()))));
}

#[test]
fn an_opening_is_named_under_any_symmetry_and_move_order() {
    for opening in Opening::all() {
        for by in Symmetry::ALL {
            assert_eq!(Opening::at(opening.game().position().transform(by)), Some(opening));
        }
    }
    assert_eq!(Opening::all().len(), 78);
    let name = |game: &str| Opening::of(&game.parse().unwrap()).map(Opening::name);
    assert_eq!(
        [name(""), name("f5d6c3d3c4"), name("f5d6c4d3c3")],
        [None, Some("Tiger"), Some("Tiger")]
    );
    assert_eq!(Opening::at(position("f5d6c3")), None);
    assert_eq!(name("f5d6c3"), Some("Perpendicular Opening"));
    assert!(Opening::all().iter().all(|opening| !opening.game().moves().contains(&Move::Pass)));
}
