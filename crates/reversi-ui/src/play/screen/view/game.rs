//! The screen during a game.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use reversi_ai::Opening;
use reversi_core::{Bitboard, Color};

use super::board::Board;
use super::{Palette, Scene};
use crate::play::screen::state::State;
use crate::play::session::{Session, Turn};
use crate::words;

pub(super) fn scene(state: &State<'_>, panel: Rect, palette: &Palette) -> Scene {
    let session = &*state.session;
    let mut lines = vec![
        Line::from("R E V E R S I").bold(),
        Line::from(Opening::of(session.game()).map_or("", Opening::name)).fg(palette.faint),
        player(session, Color::Black, palette),
        player(session, Color::White, palette),
        Line::default(),
        Line::from(session.news().unwrap_or_default()),
        Line::from(status(state)).fg(palette.accent).bold(),
    ];
    if usize::from(panel.height) > lines.len() + 2 {
        lines.insert(3, Line::default());
    }
    Scene { board: board(state), panel: lines, footer: footer(state) }
}

fn board(state: &State<'_>) -> Board {
    let (session, position) = (&state.session, state.session.position());
    let (last, flipped) = session.last_placement().unzip();
    let scores = state.advice().map_or(&[][..], |advice| &advice.scores);
    let is_choosing = session.turn() == Turn::Person;
    Board {
        position,
        legal: if is_choosing { position.legal_squares() } else { Bitboard::EMPTY },
        last,
        flipped: flipped.unwrap_or_default(),
        advised: scores.first().map(|&(best, _)| best),
        cursor: state.cursor.filter(|_| session.turn() != Turn::GameOver),
        scores: if state.shows_scores { scores.to_vec() } else { Vec::new() },
    }
}

fn player(session: &Session, color: Color, palette: &Palette) -> Line<'static> {
    let position = session.position();
    let name = match color {
        _ if session.has_two_people => String::new(),
        _ if color == session.person => "you".to_owned(),
        _ => words::level(session.level),
    };
    let is_on_turn = position.turn() == color && session.turn() != Turn::GameOver;
    Line::from_iter([
        palette.chip(color),
        format!(" {:>2}  ", position.discs(color).len()).bold(),
        format!("{}  ", words::side(color)).into(),
        format!("{name:<10}").fg(palette.faint),
        if is_on_turn { "◂" } else { "" }.fg(palette.accent),
    ])
}

fn status(state: &State<'_>) -> String {
    let (session, position) = (&state.session, state.session.position());
    let opponent = words::side(session.person.opponent());
    let (whose, who) = match (session.has_two_people, words::side(position.turn())) {
        (true, side) => (format!("{side}'s"), side),
        (false, _) => ("Your".to_owned(), "You"),
    };
    match (session.turn(), state.typed_column) {
        (Turn::Person, Some(column)) => format!("{whose} move: {column}_"),
        (Turn::Person, None) => match state.advice().filter(|_| state.shows_hint) {
            Some(advice) => advice.hint(),
            None => format!("{whose} move."),
        },
        (Turn::PersonMustPass, _) => format!("{who} must pass: press Enter."),
        (Turn::Computer, _) if position.must_pass() => format!("{opponent} must pass."),
        (Turn::Computer, _) => format!("{opponent} is thinking…"),
        (Turn::GameOver, _) => {
            let [own, other] =
                [session.person, session.person.opponent()].map(|it| position.discs(it).len());
            if own > other && !session.has_two_people {
                format!("You win {own}-{other}!")
            } else {
                words::result(position) + "."
            }
        }
    }
}

fn footer(state: &State<'_>) -> String {
    match (state.advice(), state.session.turn()) {
        (Some(advice), _) if state.shows_scores => advice.list(),
        (None, _) if state.wants_advice() => "Looking at your moves…".to_owned(),
        (_, Turn::GameOver) => "Press Enter to review the game, or n for a new one.".to_owned(),
        (_, Turn::PersonMustPass) => "No square would flip a disc of the other side.".to_owned(),
        _ if state.session.game().moves().len() < 2 => {
            "Click a marked square, type its name, or use the arrow keys and Enter.".to_owned()
        }
        _ => String::new(),
    }
}
