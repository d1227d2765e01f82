//! Any bytes may be sent to the GTP server. Its responses are well formed, and it goes on answering.
//!
//! The transcripts make a good start: `cargo +nightly fuzz run gtp fuzz/corpus/gtp
//! crates/reversi-cli/tests/protocols/transcripts -- -dict=fuzz/protocols.dict`.

#![no_main]

use std::io::Cursor;

use libfuzzer_sys::{Corpus, fuzz_target};
use reversi_ai::Computer;

/// These would open files, take threads or memory, lift the bound on searches, or leave the
/// reading thread to run into the next input.
const FORBIDDEN: [&str; 5] = ["loadsgf", "threads", "hash", "nodes", "quit"];

fuzz_target!(|bytes: &[u8]| -> Corpus {
    // The server drops control characters, so they must not hide a word.
    let text = String::from_utf8_lossy(bytes).replace(char::is_control, "");
    if FORBIDDEN.iter().any(|word| text.contains(word)) {
        return Corpus::Reject;
    }
    let computer = Computer::builder().nodes(100).table_megabytes(1).seed(0).build().unwrap();
    let input = Cursor::new([bytes, b"\n7 protocol_version\n"].concat());
    let mut output = Vec::new();
    reversi_protocol::gtp::serve(computer, input, &mut output).unwrap();

    let output = String::from_utf8(output).unwrap();
    for response in output.strip_suffix("\n\n").unwrap().split("\n\n") {
        assert!(response.starts_with(['=', '?']) && !response.contains('\r'), "{output:?}");
    }
    assert!(output.ends_with("=7 2\n\n"), "{output:?}");
    Corpus::Keep
});
