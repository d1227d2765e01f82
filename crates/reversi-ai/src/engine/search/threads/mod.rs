//! The threads of a search: what they have in common, and how they share its nodes.

mod crew;
mod job;
#[cfg(any(test, feature = "simulator"))]
mod lockstep;
mod pool;
mod sharing;
mod split_point;
#[cfg(test)]
mod tests;

pub(super) use crew::Crew;
pub(in crate::engine) use job::{Job, Tools};
pub(in crate::engine) use pool::Pool;
pub(super) use split_point::SplitPoint;
