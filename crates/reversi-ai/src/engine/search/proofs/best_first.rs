//! Proving that one side, the attacker, can take all or nearly all the other's discs.
//!
//! There many moves win, a few of them at a tiny part of the others' cost, and neither network can
//! tell which. A depth-first search would have to finish whatever it began. This one keeps its tree,
//! always works on the proof that looks smallest, and drops a line as soon as it grows: proof-number
//! search (Victor Allis), without disproof numbers. What it settles goes into the table.

use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Bitboard, Square, enter};

use crate::engine::endgame::{Target, is_secured_with_edges};
use crate::engine::node::Node;
use crate::engine::reach::Reach;
use crate::engine::search::question::Question;
use crate::engine::search::{Searched, Searcher};
use crate::engine::table::Entry;

const PROVEN: f32 = 0.0;
const REFUTED: f32 = f32::INFINITY;

/// Smaller endings are solved depth first.
const MIN_EMPTIES_TO_GROW: u32 = 11;
/// The tree stays below about 16 megabytes.
const MOST_BRANCHES: usize = 350_000;

/// Each disc that has yet to be taken makes a proof this many times dearer.
const COST_PER_DISC: f32 = 1.07;
/// The attacker keeps to a move until it looks this many times dearer than the next,
const PERSISTENCE: f32 = 1.5;
/// and to a reply until its cost has grown this many times.
const GROWTH: f32 = 4.0;

struct Branch {
    board: Board,
    /// The move that led here, or `None` for a pass.
    square: Option<Square>,
    /// How much work the attacker's proof is thought to need yet.
    cost: f32,
    children: Box<[Self]>,
}

impl Branch {
    fn count_beneath(&self) -> usize {
        self.children.len() + self.children.iter().map(Self::count_beneath).sum::<usize>()
    }
}

/// What the mover must beat. The attacker is the side that needs most of the board.
#[derive(Clone, Copy)]
struct Turn(Target);

impl Turn {
    fn next(self) -> Self {
        Self(self.0.for_opponent())
    }

    fn is_attackers(self) -> bool {
        self.0.margin() >= 0
    }

    fn cost_if(self, mover_beats: bool) -> f32 {
        if mover_beats == self.is_attackers() { PROVEN } else { REFUTED }
    }
}

/// What a search may still use.
struct Room {
    last_node: u64,
    branches: usize,
}

impl<K: Kernel> Searcher<'_, K> {
    /// Whether the mover beats `target`, if that is found within about so many `nodes`.
    pub(in crate::engine::search) fn best_first(
        &mut self,
        board: Board,
        target: Target,
        nodes: u64,
    ) -> Searched<Option<bool>> {
        let mut root = Branch { board, square: None, cost: 1.0, children: Box::default() };
        let mut room = Room { last_node: self.nodes() + nodes, branches: 0 };
        self.grow(&mut root, Turn(target), f32::MAX, &mut room)?;
        Ok([false, true].into_iter().find(|&beats| root.cost == Turn(target).cost_if(beats)))
    }

    /// Works on a branch until it is settled, or its cost exceeds `limit`.
    fn grow(
        &mut self,
        branch: &mut Branch,
        turn: Turn,
        limit: f32,
        room: &mut Room,
    ) -> Searched<()> {
        enter!(self.kernel, {
            self.visit()?;
            if let Some(beats) = self.answer_at_once(branch.board, turn)? {
                branch.cost = turn.cost_if(beats);
            } else {
                if branch.children.is_empty() {
                    branch.children = self.sprout(branch, turn);
                    room.branches += branch.children.len();
                }
                self.grow_children(branch, turn, limit, room)?;
            }
            if branch.cost == PROVEN || branch.cost == REFUTED {
                room.branches -= branch.count_beneath();
                branch.children = Box::default();
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn grow_children(
        &mut self,
        branch: &mut Branch,
        turn: Turn,
        limit: f32,
        room: &mut Room,
    ) -> Searched<()> {
        loop {
            let children = &mut *branch.children;
            let its_limit = if turn.is_attackers() {
                children.sort_by_key(|child| child.cost.to_bits());
                branch.cost = children[0].cost;
                children.get(1).map_or(limit, |next| limit.min(next.cost * PERSISTENCE))
            } else {
                // The dearest reply is the likeliest to refute the attack.
                children.sort_by_key(|child| !child.cost.to_bits());
                branch.cost = children.iter().map(|child| child.cost).sum();
                (limit - branch.cost + children[0].cost).min(children[0].cost * GROWTH)
            };
            if branch.cost == PROVEN || branch.cost == REFUTED {
                if let Some(best) = children[0].square {
                    let question = question(branch.board, turn);
                    let bound = turn.0.bound(branch.cost == turn.cost_if(true));
                    let entry = Entry::new(bound, question.window(), question.reach, best);
                    self.shared.table.store(branch.board, entry);
                }
                return Ok(());
            }
            if branch.cost > limit
                || self.nodes() >= room.last_node
                || room.branches >= MOST_BRANCHES
            {
                return Ok(());
            }
            self.grow(&mut children[0], turn.next(), its_limit, room)?;
        }
    }

    #[inline(always)]
    fn answer_at_once(&mut self, board: Board, turn: Turn) -> Searched<Option<bool>> {
        let (kernel, question) = (self.kernel, question(board, turn));
        if board.empties() < MIN_EMPTIES_TO_GROW {
            return Ok(Some(
                self.null_window(&Node::new(kernel, board), question)? > question.alpha,
            ));
        }
        let legal = kernel.legal_squares(board);
        if legal == 0 {
            let is_over = kernel.legal_squares(board.pass()) == 0;
            return Ok(is_over.then_some(turn.0.is_beaten_by(board.margin())));
        }
        let known = self.shared.table.probe(board);
        if let Some(bound) = known.and_then(|entry| entry.cutoff(question.window(), question.reach))
        {
            return Ok(Some(bound > question.alpha));
        }
        Ok((!turn.is_attackers() && is_secured_with_edges(kernel, board, legal, turn.0))
            .then_some(true))
    }

    #[inline(always)]
    fn sprout(&mut self, branch: &Branch, turn: Turn) -> Box<[Branch]> {
        let (kernel, board) = (self.kernel, branch.board);
        let legal = Bitboard::from_bits(kernel.legal_squares(board));
        let count = legal.len().max(1);
        let mut children = Vec::with_capacity(count as usize);
        let mut squares = legal.into_iter();
        for _ in 0..count {
            let square = squares.next();
            let board = match square {
                Some(square) => board.play(square, kernel.flips(board, square)),
                None => board.pass(),
            };
            let cost = match turn.is_attackers() {
                true => first_guess(board.mover, kernel.legal_squares(board)),
                false => branch.cost / count as f32,
            };
            children.push(Branch { board, square, cost, children: Box::default() });
        }
        self.solver.nodes += u64::from(count);
        children.into()
    }
}

#[inline(always)]
fn question(board: Board, Turn(target): Turn) -> Question {
    Question { alpha: target.bound(false), reach: Reach::proof(board.empties()) }
}

/// The cost of attacking a side that is to move, with these `discs` and `replies`.
#[inline(always)]
fn first_guess(discs: u64, replies: u64) -> f32 {
    if discs == 0 {
        return PROVEN;
    }
    let choice = (1 + replies.count_ones()) as f32;
    (0..discs.count_ones()).fold(choice * choice.sqrt(), |cost, _| cost * COST_PER_DISC)
}
