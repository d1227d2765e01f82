//! Reversi (Othello) for people: a [game](Play) against the computer, and a
//! [review](reversi_ai::Review) as a [table](review_table), a [web page](ReviewPage), an
//! [`annotated`] game or [`problems`], or among many in a [summary](SummaryReport).
//!
//! The wording and the looks are not promised: they may change in any release.

mod play;
mod review;
mod words;

pub use play::Play;
pub use review::{ReviewPage, SummarizedGame, SummaryReport, annotated, problems, review_table};
