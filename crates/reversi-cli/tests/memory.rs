//! Under a cap on the address space.

#![cfg(target_os = "linux")]

mod support;

use support::reversi_within;

#[test]
fn a_table_that_does_not_fit_is_refused_at_launch() {
    let mut commands = vec![&[][..], &["gtp"], &["nboard"]];
    if cfg!(feature = "ui") {
        commands.push(&["play", "--level", "expert"]);
    }
    for command in commands {
        let run = reversi_within(500, &[command, &["--hash", "1000"]].concat());
        run.assert_refused(1, "a table of 1000 megabytes");
    }
}

#[test]
fn the_default_table_gives_way_and_an_engine_that_cannot_fit_is_refused() {
    let solve = ["solve", "--position", "f5", "--depth", "8", "--threads", "1", "--json"];
    assert_eq!(reversi_within(140, &solve).json()[0]["depth"], 8);
    reversi_within(50, &solve).assert_refused(1, "not enough memory");
}

#[test]
fn threads_that_do_not_fit_are_done_without() {
    let run = |megabytes, line: &str| {
        let words = line.split(' ').chain(["--threads", "256", "--json"]);
        reversi_within(megabytes, &words.collect::<Vec<_>>()).json().remove(0)
    };
    // Some of these leave room for the table and one thread, but not for all the threads' caches.
    for megabytes in (400..480).step_by(20) {
        assert_eq!(run(megabytes, "solve --position f5 --depth 8 --hash 200")["depth"], 8);
    }
    assert_eq!(run(500, "match easy random --games 600")["games"], 600);
    assert_eq!(run(500, "match expert expert --depth 1 --games 20")["games"], 20);
}
