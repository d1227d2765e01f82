//! The engine's estimates against the perfect-play scores of the WTHOR base, which no weight is fitted
//! to. `REVERSI_DATA` names a folder with that base in `wthor/`.

mod support;

use std::path::Path;
use std::{env, fs};

use support::printed;

#[test]
#[ignore = "needs REVERSI_DATA"]
fn estimates_neither_understate_leads_nor_flatter_the_mover() {
    let folder = Path::new(&env::var_os("REVERSI_DATA").unwrap()).join("wthor");
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| name.ends_with(".wtb"));
    names.sort();

    let table = printed(&folder, &format!("accuracy --depths 7,8,11,12 {}", names.join(" ")));
    let rows: Vec<_> = table.lines().skip(2).collect();
    assert_eq!(rows.len(), 4, "{table}");
    for row in rows {
        let cells: Vec<f64> = row.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
        let (slope, bias) = (cells[2], cells[3]);
        assert!((slope - 1.0).abs() <= 0.03 && bias.abs() <= 0.5, "{table}");
    }
}
