//! Plays the moves of a file, which may or may not spell out its passes.

use reversi_core::{Color, Game, Move, Position, Symmetry};

use crate::error::Fault;

/// Plays the next move for whichever side can make it.
pub(crate) fn play(game: &mut Game, played: Move) -> Result<(), Fault> {
    let attempt = match played {
        Move::Place(square) => game.place(square),
        // Some programs close a finished game with a pass or two.
        Move::Pass if game.position().outcome().is_some() => Ok(()),
        Move::Pass => game.play(played),
    };
    attempt.map_err(|cause| {
        let mirrored = Position::START.transform(Symmetry::MirrorColumns);
        if game.position() == Position::START && mirrored.play(played).is_ok() {
            Fault::MirroredOpening(played)
        } else {
            Fault::Illegal { number: next_number(game), played, cause }
        }
    })
}

/// Plays the next move for the side that the file names.
pub(crate) fn play_as(game: &mut Game, color: Color, played: Move) -> Result<(), Fault> {
    if !give_turn_to(game, color) {
        let turn = color.opponent();
        return Err(Fault::OutOfTurn { number: next_number(game), played, turn });
    }
    if played != Move::Pass && game.position().must_pass() {
        // Left to itself, `play` would hand the move to the other side.
        let number = next_number(game);
        return game.play(played).map_err(|cause| Fault::Illegal { number, played, cause });
    }
    play(game, played)
}

/// Passes if that puts `color` on turn. Returns false if the other side has a move to make first.
pub(crate) fn give_turn_to(game: &mut Game, color: Color) -> bool {
    game.position().turn() == color || play(game, Move::Pass).is_ok()
}

/// How many of `moves` can be played in a row from `position`.
pub(crate) fn reach(position: Position, moves: &[Move]) -> usize {
    let mut game = Game::from(position);
    moves.iter().take_while(|&&played| play(&mut game, played).is_ok()).count()
}

/// The fault of finding `text` where the next move should be.
pub(crate) fn not_a_move(game: &Game, text: &str) -> Fault {
    Fault::NotAMove { number: next_number(game), found: text.into() }
}

/// Reads a square, or any spelling of a pass.
pub(crate) fn parse_move(text: &str) -> Option<Move> {
    let is_pass = || ["pa", "ps", "--"].iter().any(|pass| text.eq_ignore_ascii_case(pass));
    text.parse().ok().or_else(|| is_pass().then_some(Move::Pass))
}

fn next_number(game: &Game) -> usize {
    game.moves().iter().filter_map(|played| played.square()).count() + 1
}
