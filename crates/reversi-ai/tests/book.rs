//! Books and the names of openings.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use reversi_ai::arena::Arena;
use reversi_ai::{
    Book, BookChoice, BookError, Computer, Engine, Level, Limits, Opening, Player, StopSignal,
};
use reversi_core::{Color, Game, Move, Position, Symmetry};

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
        assert_lines_cover(&book, start);
    }
    assert!(reached.iter().any(|position| position.must_pass()));
    assert!(reached.iter().any(|it| it.outcome().is_some() && !it.empty_squares().is_empty()));
}

fn assert_lines_cover(book: &Book, start: Position) {
    let (mut passed, mut ends) = (HashSet::new(), HashSet::new());
    for line in book.lines(start.into()) {
        let end = line.game.position();
        let sign = if end.turn() == Color::Black { 1.0 } else { -1.0 };
        assert_eq!(sign * line.black_lead.discs(), book.score(end).unwrap().discs());
        assert!(ends.insert(end.canonical().0) && !passed.contains(&end.canonical().0));
        passed.extend(line.game.history().map(|(it, _)| it.canonical().0));
    }
    let reached: HashSet<_> = walk(book, start).iter().map(|it| it.canonical().0).collect();
    assert_eq!(&passed | &ends, reached);
}

#[test]
fn a_book_is_listed_and_summed_up() {
    let book = grow(Position::START, 60, 2);
    assert_lines_cover(&book, Position::START);
    assert_eq!(book.lines("f5f6e6f4g5g6g7".parse().unwrap()).count(), 0);

    let listed: HashSet<_> = book.positions().map(|it| (it.position, Some(it.score))).collect();
    let walked = walk(&book, Position::START).into_iter();
    assert_eq!(listed, walked.map(|it| (it.canonical().0, book.score(it))).collect());
    let summary = book.summary();
    assert_eq!([0, 1, 2].map(|moves| summary.by_moves[&moves]), [1, 1, 3]);
    assert_eq!(Vec::from_iter(summary.by_depth), [(2, 60)]);
}

#[test]
fn a_deepened_book_is_as_if_grown_at_that_depth() {
    let (mut book, mut fresh) = (grow(Position::START, 30, 2), Book::new());
    assert!(book.shallower_than(2).is_empty());
    let (shallow, engines) = (book.shallower_than(5), &mut [Engine::new()]);
    fresh.add(&shallow, engines, 5, &StopSignal::new());
    assert_ne!(book, fresh);
    shallow.chunks(7).for_each(|some| book.add(some, engines, 5, &StopSignal::new()));
    assert_eq!((book.len(), book.shallower_than(5).len()), (30, 0));
    assert_eq!(book, fresh);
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
    assert!(matches!(Book::from_bytes(b"(;GM[Othello]"), Err(BookError::Foreign)));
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

/// The first twelve plies of a level against itself, and the discs that each of them gave away.
/// Without `history`, each move is asked for on its bare board.
fn opening(level: Level, seed: u64, history: bool) -> (Position, Vec<f64>) {
    let options = Computer::builder().level(level).book(Book::built_in()).depth(2);
    let mut computer = options.table_megabytes(1).seed(seed).build().unwrap();
    let (mut game, mut losses) = (Game::new(), Vec::new());
    while game.moves().len() < 12 {
        let asked = if history { game.clone() } else { game.position().into() };
        let chosen = computer.choose(&asked, &Limits::new()).unwrap();
        let moves = Book::built_in().moves(game.position());
        let known = moves.iter().find(|known| known.played() == chosen);
        losses.push(known.map_or(0.0, |it| (moves[0].score() - it.score()).discs()));
        game.play(chosen).unwrap();
    }
    (game.position(), losses)
}

#[test]
fn expert_varies_widely_and_gives_little_away() {
    let games = Vec::from_iter((0..60).map(|seed| opening(Level::Expert, seed, true)));
    let different: HashSet<_> = games.iter().map(|(end, _)| end.canonical().0).collect();
    assert!(different.len() >= 20, "{}", different.len());
    let losses = || games.iter().flat_map(|(_, losses)| losses);
    assert!(losses().all(|&loss| loss <= 2.5), "{games:?}");
    let for_each_side = losses().sum::<f64>() / (2 * games.len()) as f64;
    assert!(for_each_side < 1.0, "{for_each_side}");
}

#[test]
fn the_ladder_varies_within_its_budget_with_or_without_the_history_and_a_seed_repeats_it() {
    let level = Level::numbered(9).unwrap();
    let games = Vec::from_iter((0..60).map(|seed| opening(level, seed, true)));
    let different: HashSet<_> = games.iter().map(|(end, _)| end).collect();
    assert!(different.len() >= 45, "{}", different.len());
    assert_eq!(opening(level, 7, true), games[7]);
    for (_, losses) in games.into_iter().chain((0..60).map(|seed| opening(level, seed, false))) {
        let of_side = |first: usize| losses.iter().skip(first).step_by(2).sum::<f64>();
        assert!(of_side(0).max(of_side(1)) < 4.03, "{losses:?}");
    }
}

#[test]
fn without_a_book_a_seed_varies_the_first_eight_plies_within_a_disc_and_a_half() {
    let (limits, mut engine) = (Limits::new().depth(4), Engine::new());
    let choices = |game: &Game| -> HashSet<Move> {
        let seeded = |seed| Computer::builder().table_megabytes(1).seed(seed).build().unwrap();
        (0..30).map(|seed| seeded(seed).choose(game, &limits).unwrap()).collect()
    };
    let mut varied = Vec::new();
    for plies in 0..12 {
        let game: Game = "f5d6c3d3c4f4f6f3e6e7d7"[..2 * plies].parse().unwrap();
        let (report, chosen) =
            (engine.search(game.position(), &limits.clone().best_moves(4)), choices(&game));
        let near = report
            .variations()
            .iter()
            .filter(|it| it.score().discs() + 1.5 >= report.score().discs());
        assert!(chosen.is_subset(&near.map(|it| it.first_move()).collect()) || plies >= 8);
        varied.push(chosen.len() > 1);
    }
    assert!(varied[1..8].contains(&true) && !varied[8..].contains(&true), "{varied:?}");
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
fn expert_leaves_the_built_in_book_where_its_time_buys_more_unless_it_is_asked_for() {
    let (book, mut game) = (Book::built_in(), Game::new());
    // A stopped search returns at once, whatever its time.
    let stopped = StopSignal::new();
    stopped.stop();
    let searches = |choice: BookChoice, game: &Game, milliseconds| {
        let options = Computer::builder().table_megabytes(1).book(choice);
        let limits = Limits::new().move_time(Duration::from_millis(milliseconds)).stop_on(&stopped);
        let mut computer = options.build().unwrap();
        computer.choose_with_progress(game, &limits, &mut |_| {}).unwrap().nodes.is_some()
    };
    assert!(!searches(BookChoice::Auto, &game, 3_600_000));
    while let Some(best) = book.moves(game.position()).first().filter(|best| !best.leaves_book()) {
        game.play(best.played()).unwrap();
    }
    assert!(searches(BookChoice::Auto, &game, 1000));
    assert!(!searches(BookChoice::Auto, &game, 10));
    assert!(!searches(book.into(), &game, 1000));
}

#[test]
fn expert_varies_by_default_too() {
    let stopped = StopSignal::new();
    stopped.stop();
    let limits = Limits::new().stop_on(&stopped);
    let last_in_the_book = |seed| {
        let mut computer = Computer::builder().table_megabytes(1).seed(seed).build().unwrap();
        let mut game = Game::new();
        while game.moves().len() < 12 {
            let choice = computer.choose_with_progress(&game, &limits, &mut |_| {}).unwrap();
            if choice.nodes.is_some() {
                break;
            }
            game.play(choice.chosen).unwrap();
        }
        game.position().canonical().0
    };
    let different: HashSet<_> = (0..60).map(last_in_the_book).collect();
    assert!(different.len() >= 20, "{}", different.len());
}

#[test]
fn an_ending_is_solved_though_it_is_in_the_book() {
    let ending = position("--XXXO-OX-XXXOO-XXOOXX--XXXOOOX-XOXXXOXXXOOOXOO-XOOXXX---O-XXXX- X");
    let book = grow(ending, 1, 2);
    assert_eq!(book.score(ending), Some(10.into()), "it is quicker solved than estimated");
    let options = Computer::builder().table_megabytes(1).book(book);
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
