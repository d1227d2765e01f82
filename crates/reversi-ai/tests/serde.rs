//! The stored forms, which every later release must read.

use std::time::Duration;

use reversi_ai::{Clock, Engine, Estimate, Level, Limits, Report, Review, Score, Variation};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn levels_scores_and_clocks_keep_their_forms() {
    for &level in Level::ALL {
        assert_eq!(from_value::<Level>(json!(level.to_string())).unwrap(), level);
        assert_eq!(to_value(level).unwrap(), json!(level.to_string()));
    }
    let estimate = Score::Estimate(Estimate::from_discs(3.75));
    let scores =
        [Score::Exact(-4), estimate, Score::Win, Score::Loss, Score::AtLeast(4), Score::AtMost(2)];
    let stored =
        json!([{"exact": -4}, {"estimate": 3.75}, "win", "loss", {"at_least": 4}, {"at_most": 2}]);
    assert_eq!(
        (to_value(scores).unwrap(), from_value::<[Score; 6]>(stored.clone()).unwrap()),
        (stored, scores)
    );

    let clock = Clock::new(Duration::from_secs(60)).with_overtime(Duration::from_millis(500), 5);
    let stored = json!({"remaining": {"secs": 60, "nanos": 0}, "increment": {"secs": 0, "nanos": 0},
        "moves_to_go": null, "overtime": [{"secs": 0, "nanos": 500_000_000}, 5]});
    assert_eq!(
        (to_value(clock).unwrap(), from_value::<Clock>(stored.clone()).unwrap()),
        (stored, clock)
    );
}

#[test]
fn reports_and_reviews_keep_their_forms() {
    let stored = json!({"variations": [{"line": ["f5", "pass"], "score": {"exact": 2}, "depth": 3, "confidence": 100}],
        "score": {"exact": 2}, "nodes": 7, "nodes_left": null, "elapsed": {"secs": 1, "nanos": 0}});
    let report: Report = from_value(stored.clone()).unwrap();
    assert_eq!((report.best_move(), report.nodes()), ("f5".parse().ok(), 7));
    assert_eq!(to_value(report).unwrap(), stored);

    let mut engine = Engine::builder().table_megabytes(1).build().unwrap();
    let review = Review::new(&"f5f4".parse().unwrap(), &mut engine, &Limits::new().depth(2));
    let stored = to_value(&review).unwrap();
    let keys: Vec<_> = stored["moves"][1].as_object().unwrap().keys().collect();
    assert_eq!(keys, ["best", "best_line", "best_score", "number", "position", "score", "square"]);
    assert_eq!(from_value::<Review>(stored).unwrap(), review);
    let bytes = postcard::to_allocvec(&review).unwrap();
    assert_eq!(postcard::from_bytes::<Review>(&bytes).unwrap(), review);
}

#[test]
fn a_review_from_before_best_lines_still_opens() {
    let (start, score) = (reversi_core::Position::START.to_string(), Score::Exact(2));
    let fields = (1_usize, &start, "f5", score, "d3", score);
    let named = json!({"number": 1, "position": start, "square": "f5", "score": score, "best": "d3", "best_score": score});
    let bytes = postcard::to_allocvec(&vec![fields; 2]).unwrap();
    let review: Review = from_value(json!({"moves": [named, named]})).unwrap();
    assert_eq!(postcard::from_bytes::<Review>(&bytes).unwrap(), review);
    assert_eq!(review.moves()[1].best_line(), ["d3".parse().unwrap()]);
}

#[test]
fn nonsense_is_refused() {
    assert!(from_str::<Level>(r#""11""#).is_err());
    assert!(from_str::<Score>(r#"{"exact": 2147483647}"#).is_err());
    let empty = json!({"line": [], "score": "win", "depth": 1, "confidence": 100});
    assert!(from_value::<Variation>(empty).unwrap_err().to_string().contains("at least one move"));
}
