//! The table and the page of a review.

use std::fs;
use std::path::Path;

use reversi_ai::{Engine, Limits, Review};
use reversi_formats::Record;
use reversi_ui::{ReviewPage, review_table};

fn reviewed(text: &str) -> (Record, Review) {
    let record: Record = text.parse().unwrap();
    let mut engine = Engine::builder().table_megabytes(1).build().unwrap();
    let review = Review::new(record.game(), &mut engine, &Limits::new());
    (record, review)
}

#[test]
fn a_table_has_the_moves_a_graph_the_totals_and_the_turning_points() {
    let (record, review) = reviewed(include_str!("ending.txt"));
    assert_eq!(review_table(&record, &review), include_str!("ending-table.txt").trim_end());
}

#[test]
fn a_bare_position_has_nothing_to_review() {
    let (record, review) = reviewed("");
    assert_eq!(
        review_table(&record, &review),
        "Unfinished at 2-2\n\nThere are no moves to review."
    );
}

#[test]
fn saving_replaces_a_page_and_leaves_no_draft() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("saved-page");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let (path, mut page) = (folder.join("page.html"), ReviewPage::new());
    page.save(&path).unwrap();
    let (record, review) = reviewed("f5d6");
    page.add(&record, &review);
    page.save(&path).unwrap();
    assert!(page.save(path.join("below-a-file.html")).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), page.to_string());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
