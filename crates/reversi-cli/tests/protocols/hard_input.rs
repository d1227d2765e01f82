//! Each gets a clear refusal, and the next command is answered as usual.

use crate::running::{Engine, pipe};
use crate::support::reversi;

fn send_200_megabytes(engine: &mut Engine, beginning: &str) {
    engine.write(beginning.as_bytes());
    let megabyte = vec![b'('; 1_000_000];
    (0..200).for_each(|_| engine.write(&megabyte));
    engine.write(b"\n");
}

#[test]
fn gtp_refuses_a_huge_line_and_invalid_text() {
    let mut engine = Engine::start(&[]);
    send_200_megabytes(&mut engine, "5 play ");
    assert_eq!(engine.response(), "?5 syntax error: line longer than 65536 bytes");
    engine.write(b"6 play \xff\xfe\n# caf\xe9\nname # caf\xe9\n");
    assert_eq!(engine.response(), "?6 syntax error: line is not valid UTF-8");
    assert_eq!(engine.response(), "= Reversi");
}

#[test]
fn gtp_refuses_absurd_values() {
    let mut engine = Engine::start(&["--depth", "2"]);
    let nested = format!("reversi-set_position (;GM[2]{}", "(".repeat(50_000));
    for (command, reason) in [
        ("reversi-set depth 99999999999999999999", "bad depth: expected a whole number from 1"),
        ("reversi-set depth 0", "bad depth"),
        ("reversi-set threads 1000000", "bad threads"),
        ("reversi-set hash 99999999999", "bad hash"),
        ("reversi-set move-time 1e300", "bad move-time"),
        ("reversi-set colour red", "unknown option"),
        ("time_settings 99999999999999999999 0 0", "expected seconds from 0 to 1000000"),
        ("time_settings -5 0 0", "expected seconds"),
        ("time_settings 1 1 99999999999", "expected a number of moves"),
        ("time_left black NaN 0", "expected seconds"),
        ("time_left black inf 0", "expected seconds"),
        ("kgs-time_settings hourglass 5", "expected none, absolute, canadian or byoyomi"),
        ("boardsize 99999999999999999999999", "expected a board size"),
        ("reversi-analyze 0", "expected a number of moves from 1"),
        ("play black z99", "expected a square"),
        ("loadsgf", "expected a file"),
        (&nested, "nested more than"),
    ] {
        let response = engine.ask(command);
        assert!(response.starts_with("? ") && response.contains(reason), "{response}");
        assert_eq!(engine.answer("reg_genmove black").len(), 2);
    }
}

#[test]
fn nboard_refuses_in_the_status_bar() {
    let mut engine = Engine::start(&["nboard"]);
    send_200_megabytes(&mut engine, "set game ");
    assert_eq!(engine.line().unwrap(), "status error: line longer than 65536 bytes");
    for (command, reason) in [
        (&b"set depth 99999999999"[..], "set depth: expected a number from 1 to 128"),
        (b"set depth 0", "set depth: expected"),
        (b"hint -1", "hint: expected a number of moves from 1"),
        (b"move \xff", "move: expected a square or PA"),
        (b"move A1", "move: a1 flips no discs"),
        (b"move PA", "move: cannot pass"),
        (b"set game", "set game: expected a game"),
        (b"set game (;GM[Othello]B[F5]W[A1];)", "set game: illegal move 2 (a1)"),
    ] {
        engine.write(&[command, b"\nping 1\n"].concat());
        let lines = engine.lines_until("pong 1");
        assert!(lines[0].starts_with(&format!("status error: {reason}")), "{lines:?}");
    }
    engine.send("move F5\nping 2");
    assert_eq!(engine.line().unwrap(), "pong 2");
}

#[test]
fn nboard_takes_a_name_in_any_encoding() {
    let mut engine = Engine::start(&["nboard"]);
    engine.write(b"set game (;GM[Othello]PB[Ren\xe9]B[F5];)\nmove D6\nping 1\n");
    assert_eq!(engine.line().unwrap(), "pong 1");
}

#[test]
fn a_flood_of_commands_is_answered_in_order() {
    let commands: String = (0..5000).map(|id| format!("{id} name\n")).collect();
    let responses: String = (0..5000).map(|id| format!("={id} Reversi\n\n")).collect();
    assert_eq!(pipe(&[], &commands), responses);
}

#[test]
fn a_closed_output_ends_the_engine_quietly() {
    let mut engine = Engine::start_heard_for(&[], 1);
    // The responses are more than a pipe holds.
    engine.send(&["list_commands"; 250].join("\n"));
    engine.close_input();
    assert_eq!(engine.finish(), "= protocol_version\n");
}

#[test]
fn absurd_options_are_bad_usage() {
    reversi(&["--threads", "100000"]).assert_refused(2, "bad threads");
    reversi(&["nboard", "--hash", "0"]).assert_refused(2, "bad hash");
    reversi(&["gtp", "--depth", "1000"]).assert_refused(2, "bad depth");
}
