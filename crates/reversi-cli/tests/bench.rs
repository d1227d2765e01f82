//! `reversi bench`.

mod support;

use serde_json::Value;
use support::reversi;

#[test]
fn rows_are_named_added_up_and_signed_alike_under_any_options() {
    let rows = reversi(&["bench", "--json", "--depth", "4", "--hash", "3"]).json();
    let names: Vec<_> = rows.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["perft-11", "search-4", "estimate-20", "estimate-24", "total", "signature"]);
    let nodes = |row: &Value| row["nodes"].as_u64().unwrap();
    assert_eq!(nodes(&rows[0]), 212_258_800);
    assert_eq!(nodes(&rows[4]), rows[1..4].iter().map(nodes).sum::<u64>());
    assert_eq!(rows[5]["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!([&rows[5]["threads"], &rows[5]["table_megabytes"]], [1, 3]);

    let other = reversi(&["bench", "--nodes", "99", "--backend", "portable", "--threads", "2"]);
    let lines: Vec<_> = other.stdout.lines().collect();
    let start = format!(
        "reversi {} on {}: backend portable",
        env!("CARGO_PKG_VERSION"),
        rows[5]["processor"].as_str().unwrap()
    );
    assert!(lines[0].starts_with(&start), "{}", lines[0]);
    let last: Vec<_> = lines[6].split_whitespace().collect();
    assert_eq!(last[..2], ["signature", &nodes(&rows[5]).to_string()]);
}
