//! Picking games by names as people type them.

use reversi_core::Color;
use reversi_formats::{NothingPicked, Record, Selection};

/// Each is Black in one game, against the next. The two long ones are cut as in WTHOR.
const NAMES: [&str; 8] = [
    "Goo Liang Yin",
    "Lelieveld Frederiek",
    "Liang Yi",
    "Lelieveld Fred",
    "Levy David",
    "Sørensen Åse",
    "Van den Biggelaar N",
    "Garcia Fernandez Jo",
];

fn records() -> impl Iterator<Item = Record> {
    let opponents = NAMES.iter().cycle().skip(1);
    NAMES.iter().zip(opponents).map(|(black, white)| {
        Record::default().with_player(Color::Black, black).with_player(Color::White, white)
    })
}

fn found(name: &str) -> Vec<&'static str> {
    let picks = Selection::new().player(name).color(Color::Black).pick(records().map(Ok));
    picks.map(|pick| NAMES[pick.unwrap().number() as usize - 1]).collect()
}

#[test]
fn a_full_name_picks_that_player_alone() {
    for (typed, name) in [
        ("Liang Yi", "Liang Yi"),
        ("yi, LIANG", "Liang Yi"),
        ("Lelieveld Fred", "Lelieveld Fred"),
        ("lévy", "Levy David"),
        ("Le\u{301}vy", "Levy David"),
        ("ase sorensen", "Sørensen Åse"),
        ("Nicky van den Biggelaar", "Van den Biggelaar N"),
        ("García Fernández José Luis", "Garcia Fernandez Jo"),
    ] {
        assert_eq!(found(typed), [name], "{typed}");
    }
    assert_eq!(found("lelieveld"), ["Lelieveld Frederiek", "Lelieveld Fred"]);
    assert_eq!(found("Levy Davidson"), [""; 0]);
}

#[test]
fn a_full_name_with_the_other_colour_still_rules_out_the_rest() {
    let selection = Selection::new().player("Liang Yi").color(Color::Black);
    let mut picks = selection.pick(records().take(2).map(Ok));
    assert!(picks.next().is_none());
    assert_eq!(picks.finish(), Err(NothingPicked::Conditions));
}

#[test]
fn a_pick_tells_the_player_s_side() {
    let picks = Selection::new().player("levy").pick(records().map(Ok));
    let sides: Vec<_> = picks.map(|pick| pick.unwrap().color()).collect();
    assert_eq!(sides, [Some(Color::White), Some(Color::Black)]);
}

#[test]
fn a_miss_suggests_the_nearest_names() {
    let miss = |name| {
        let mut picks = Selection::new().player(name).pick(records().map(Ok));
        assert_eq!(picks.by_ref().count(), 0);
        picks.finish().unwrap_err().to_string()
    };
    assert!(miss("Lelyveld Fred").ends_with(r#"mean "Lelieveld Fred" or "Lelieveld Frederiek"?"#));
    assert_eq!(miss("Xu"), r#"no player's name matches "Xu""#);
}

#[test]
fn games_without_names_are_no_mere_miss() {
    let mut picks = Selection::new().event("Open").pick(records().map(Ok));
    assert_eq!((picks.by_ref().count(), picks.finish()), (0, Err(NothingPicked::NoNames)));
}
