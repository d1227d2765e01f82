//! What only exact searches need: the order that makes a proof cheap, and searches for wipe-outs.

mod best_first;
mod planning;
mod prospect;
mod wipe_out;

pub(super) use wipe_out::plies_to_prove;
