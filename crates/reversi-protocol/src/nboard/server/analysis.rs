//! `hint` and `analyze`. Our computer uses its full engine, whatever its level. Any other player is
//! asked for a move, and shows its score if it gives one.

use reversi_ai::{Computer, Limits, Report, Score, Variation};
use reversi_core::{Game, Move, Position};

use super::refusal::Refusal;
use super::replies::Say;
use super::reports;
use crate::seat::Seat;

pub(super) fn hint(
    seat: &mut Seat,
    game: &Game,
    count: usize,
    limits: &Limits,
    say: Say<'_>,
) -> Result<(), Refusal> {
    if let Some(computer) = seat.computer() {
        return computers_hint(computer, game.position(), count, limits, say);
    }
    if !game.position().legal_squares().is_empty() {
        let mut show = |choice| reports::choice_hint(choice).into_iter().for_each(say);
        let choice = seat.player().choose_with_progress(game, limits, &mut show)?;
        show(choice);
    }
    Ok(())
}

/// Each round of lines has `count` moves. The book's come first, until the search has looked further.
fn computers_hint(
    computer: &mut Computer,
    position: Position,
    count: usize,
    limits: &Limits,
    say: Say<'_>,
) -> Result<(), Refusal> {
    let known = computer.book(limits).map(|book| book.moves(position)).unwrap_or_default();
    let limits = computer.limits(limits).best_moves(count);
    let known_beyond = |plies: u32| {
        let is_solved = plies >= position.empty_squares().len();
        known.iter().copied().filter(move |known| known.depth() >= plies && !is_solved).take(count)
    };
    if known_beyond(limits.plies_from(position)).count() == count {
        known_beyond(0).map(reports::book_hint).for_each(say);
        return Ok(());
    }
    let mut shown = Vec::new();
    let mut show = |report: &Report| {
        let known = known_beyond(report.depth());
        let is_unknown =
            |it: &&Variation| known.clone().all(|known| known.played() != it.first_move());
        let searched = report.variations().iter().filter(is_unknown);
        let searched = searched.map(|variation| reports::hint(position, variation));
        let lines: Vec<_> =
            known.clone().map(reports::book_hint).chain(searched).take(count).collect();
        if lines != shown && !limits.is_stopped() {
            lines.iter().cloned().for_each(say);
            say(reports::statistics(report.nodes(), report.elapsed()));
            shown = lines;
        }
    };
    let report = computer.engine()?.search_with(position, &limits, &mut show);
    // A search that ran out of time may have learned more since its last full iteration.
    show(&report);
    Ok(())
}

/// Works backwards, so that the quick and certain scores come first.
pub(super) fn analyze(
    seat: &mut Seat,
    game: &Game,
    limits: &Limits,
    say: Say<'_>,
) -> Result<(), Refusal> {
    let mut game = game.clone();
    loop {
        let score = score(seat, &game, limits)?;
        if limits.is_stopped() {
            return Ok(());
        }
        let line = score.map(|score| reports::analysis(game.moves().len(), game.position(), score));
        line.into_iter().for_each(say);
        if game.undo().is_none() {
            return Ok(());
        }
    }
}

fn score(seat: &mut Seat, game: &Game, limits: &Limits) -> Result<Option<Score>, Refusal> {
    let position = game.position();
    if let Some(computer) = seat.computer() {
        let limits = computer.limits(limits);
        return Ok(Some(computer.engine()?.search(position, &limits).score()));
    }
    if let Some(outcome) = position.outcome() {
        return Ok(Some(Score::Exact(outcome.margin(position.turn()))));
    }
    let mut passed = game.clone();
    if passed.play(Move::Pass).is_ok() {
        return Ok(score(seat, &passed, limits)?.map(|score| -score));
    }
    Ok(seat.player().choose_with_progress(game, limits, &mut |_| {})?.score)
}
