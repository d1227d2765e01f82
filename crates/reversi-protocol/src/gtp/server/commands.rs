//! The table of commands.

use reversi_core::Position;

use super::failure::{Failure, Response};
use super::request::{Request, parse};
use super::session::{DONE, Session};
use super::time_control::TimeControl;
use super::{analysis, gogui};
use crate::words::join;
use Action::{Describe, Run, Say};

/// How a command is answered.
#[derive(Clone, Copy)]
enum Action {
    /// Always with the same text.
    Say(&'static str),
    /// From the position alone.
    Describe(fn(Position) -> String),
    Run(fn(&mut Session, &Request) -> Response),
}

const COMMANDS: &[(&str, Action)] = &[
    // The standard's.
    ("protocol_version", Say("2")),
    ("name", Run(|session, _| Ok(session.seat.name().to_owned()))),
    ("version", Run(version)),
    ("known_command", Run(known_command)),
    ("list_commands", Run(list_commands)),
    ("quit", Run(Session::quit)),
    ("boardsize", Run(Session::set_board_size)),
    ("clear_board", Run(Session::clear_board)),
    ("komi", Run(ignore_komi)),
    ("play", Run(Session::play)),
    ("genmove", Run(Session::generate_move)),
    ("reg_genmove", Run(Session::suggest_move)),
    ("undo", Run(Session::undo)),
    ("final_score", Run(Session::final_score)),
    ("showboard", Describe(|position| format!("\n{}", position.diagram()))),
    ("loadsgf", Run(Session::load_file)),
    ("time_settings", Run(time_settings)),
    ("time_left", Run(Session::set_time_left)),
    // KGS's and Quarry's.
    ("kgs-time_settings", Run(kgs_time_settings)),
    ("list_games", Say("Othello")),
    ("set_game", Run(Session::set_game)),
    // GoGui's.
    ("gogui-interrupt", Say("")),
    ("gogui-rules_game_id", Say("Othello")),
    ("gogui-rules_board_size", Say("8")),
    ("gogui-rules_board", Describe(gogui::board)),
    ("gogui-rules_side_to_move", Describe(|position| position.turn().to_string())),
    ("gogui-rules_legal_moves", Describe(gogui::legal_moves)),
    ("gogui-rules_final_result", Describe(gogui::final_result)),
    // Our own.
    ("reversi-set_position", Run(Session::set_position)),
    ("reversi-position", Describe(|position| position.to_string())),
    ("reversi-legal_moves", Describe(|position| join(position.legal_moves(), " "))),
];

/// A player that is not our own computer has neither its options nor its analysis.
const COMPUTERS_COMMANDS: &[(&str, Action)] = &[
    ("gogui-analyze_commands", Say(gogui::ANALYSIS_MENU)),
    ("reversi-set", Run(Session::set_option)),
    ("reversi-analyze", Run(analysis::best_lines)),
    ("reversi-draw_scores", Run(gogui::draw_scores)),
    ("reversi-draw_line", Run(gogui::draw_line)),
];

pub(super) fn run(session: &mut Session, request: &Request) -> Response {
    match find(session, request.name()?).ok_or(Failure::UnknownCommand)? {
        Say(text) => Ok(text.to_owned()),
        Describe(describe) => Ok(describe(session.position())),
        Run(run) => run(session, request),
    }
}

fn known(session: &mut Session) -> impl Iterator<Item = (&'static str, Action)> + use<> {
    let further = if session.computer().is_ok() { COMPUTERS_COMMANDS } else { &[] };
    COMMANDS.iter().chain(further).copied()
}

fn find(session: &mut Session, name: &str) -> Option<Action> {
    known(session).find(|&(known, _)| known == name).map(|(_, action)| action)
}

fn version(session: &mut Session, _: &Request) -> Response {
    Ok(session.computer().map_or("", |_| env!("CARGO_PKG_VERSION")).to_owned())
}

fn known_command(session: &mut Session, request: &Request) -> Response {
    let [name] = request.arguments()?;
    Ok(find(session, name).is_some().to_string())
}

fn list_commands(session: &mut Session, _: &Request) -> Response {
    Ok(join(known(session).map(|(name, _)| name), "\n"))
}

/// Reversi has no komi, but controllers made for Go send one.
fn ignore_komi(_: &mut Session, request: &Request) -> Response {
    let [komi] = request.arguments()?;
    parse::<f64>(komi, "a number")?;
    DONE
}

fn time_settings(session: &mut Session, request: &Request) -> Response {
    session.set_time_control(TimeControl::parse(request.arguments()?)?)
}

fn kgs_time_settings(session: &mut Session, request: &Request) -> Response {
    session.set_time_control(TimeControl::parse_kgs(request)?)
}
