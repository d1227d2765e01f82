//! Ranking by discs flipped and by the worth of the square.

use reversi_core::{Position, Square};

use super::{Greedy, MoveRanking};

const WIPE_OUT_RANK: i32 = -8;

/// Ranks a move by the discs that it flips plus the efficiency of its square:
///
/// ```text
///    a  b  c  d
/// 1  6 -5  4  3
/// 2 -5 -4 -3 -2
/// 3  4 -3  2  1
/// 4  3 -2  1  0
/// ```
///
/// The other quarters mirror this one. The negative entries turn positive once the mover holds
/// their corner. A move that stakes the mover's only disc on a line that the opponent can take
/// whole ranks -8.
#[derive(Debug, Clone, Copy, Default)]
pub struct Heuristic;

impl MoveRanking for Heuristic {
    fn rank(&self, position: Position, square: Square) -> i32 {
        if risks_wipe_out(position, square) {
            WIPE_OUT_RANK
        } else {
            Greedy.rank(position, square) + efficiency(position, square)
        }
    }
}

fn efficiency(position: Position, square: Square) -> i32 {
    let nearest_edge = |coordinate| if coordinate < 4 { 0 } else { 7 };
    let (column, row) = (nearest_edge(square.column()), nearest_edge(square.row()));
    let (dx, dy) = (square.column().abs_diff(column), square.row().abs_diff(row));
    let corner_holder = Square::new(column, row).and_then(|corner| position.disc_at(corner));

    let efficiency = 6 - (dx + dy) as i32;
    let opens_an_edge = (dx == 1 || dy == 1) && corner_holder != Some(position.turn());
    if opens_an_edge { -efficiency } else { efficiency }
}

/// With one disc, a move leaves the mover a single line, from that disc to `placed`. The opponent
/// takes all of it by playing at one end, if it has a disc at the other.
fn risks_wipe_out(position: Position, placed: Square) -> bool {
    let mut discs = position.discs(position.turn()).into_iter();
    let (Some(only), None) = (discs.next(), discs.next()) else { return false };
    let (Some(one_end), Some(other_end)) = (beyond(only, placed), beyond(placed, only)) else {
        return false;
    };
    position.disc_at(one_end).is_some() != position.disc_at(other_end).is_some()
}

/// The next square on the line from `start` through `end`, unless the board ends there.
fn beyond(start: Square, end: Square) -> Option<Square> {
    let step = |from: usize, to: usize| to.checked_add_signed(to.cmp(&from) as isize);
    Square::new(step(start.column(), end.column())?, step(start.row(), end.row())?)
}
