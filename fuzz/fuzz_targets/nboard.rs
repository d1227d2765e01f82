//! Any bytes may be sent to the NBoard server. It writes only lines that NBoard knows, and it goes
//! on answering.
//!
//! `cargo +nightly fuzz run nboard -- -dict=fuzz/protocols.dict`

#![no_main]

use std::io::Cursor;

use libfuzzer_sys::{Corpus, fuzz_target};
use reversi_ai::Computer;

const REPLIES: [&str; 8] =
    ["===", "analysis", "learned", "nodestats", "pong", "search", "set", "status"];

fuzz_target!(|bytes: &[u8]| -> Corpus {
    // The reading thread outlives `quit` by a second, so at this pace they would pile up.
    if String::from_utf8_lossy(bytes).contains("quit") {
        return Corpus::Reject;
    }
    let computer = Computer::builder().nodes(100).table_megabytes(1).build().unwrap();
    // A closing `ping` would stop every search before it began.
    let input = Cursor::new([bytes, b"\nlearn\n"].concat());
    let mut output = Vec::new();
    reversi_protocol::nboard::serve(computer, input, &mut output).unwrap();

    let output = String::from_utf8(output).unwrap();
    for line in output.split_terminator('\n') {
        assert!(REPLIES.contains(&line.split(' ').next().unwrap()), "{line:?}");
        assert!(!line.contains(char::is_control), "{line:?}");
    }
    assert!(output.ends_with("learned\n"), "{output:?}");
    Corpus::Keep
});
