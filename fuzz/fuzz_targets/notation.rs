//! Any text may be parsed as any of the core's types, and what parses is printed so that it
//! parses to the same value.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use libfuzzer_sys::fuzz_target;
use reversi_core::{Backend, Color, Game, Move, Position, Square};

fn check<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fuzz_target!(|text: &str| {
    check::<Backend>(text);
    check::<Color>(text);
    check::<Square>(text);
    check::<Move>(text);
    check::<Position>(text);
    check::<Game>(text);
});
