//! Reversi (Othello) for people: a [game](Play) against the computer, and a
//! [review](reversi_ai::Review) as a [table](review_table) or a [web page](ReviewPage).
//!
//! The wording and the looks are not promised: they may change in any release.

mod play;
mod review;
mod words;

pub use play::Play;
pub use review::{ReviewPage, review_table};
