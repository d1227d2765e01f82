//! The order of moves in an exact search: the cut-off that is cheapest to prove comes first.
//!
//! A forecast prices each move. Where many nodes are at stake, the cheapest few are looked into as
//! in proof-number search (Victor Allis): a move costs what all its replies do, and a reply what the
//! cheapest answer to it does. Whatever the table has proven is free, which steers into transpositions.

use arrayvec::ArrayVec;
use reversi_core::kernel::{Board, Kernel};
use reversi_core::{Bitboard, Square, enter};

use super::prospect::{Prospect, Replies, cheapest};
use crate::engine::endgame::{self, Target};
use crate::engine::forecast::{Inputs, MIN_EMPTIES_TO_EVALUATE};
use crate::engine::node::{Candidate, Candidates, Node};
use crate::engine::reach::{Confidence, Phase};
use crate::engine::search::{Searched, Searcher};

/// Below this [stake](crate::engine::forecast::Outlook::has_stake), moves go by their replies alone.
const MIN_STAKE_TO_FORECAST: f32 = 25.0;

/// A node that has these odds and is too small for a plan forecasts only the moves that leave at most
/// so many more replies than the fewest.
const MIN_ODDS_TO_SIFT: f32 = 2.0;
const MOST_EXTRA_REPLIES: u32 = 2;

/// A cut-off that is expected to take more nodes than this is planned.
const MIN_NODES_TO_PLAN: f32 = 4000.0;
/// A plan has as many parts as the fourth root of the times that this many nodes go into the whole.
const FINEST_GRANULARITY: f32 = 3000.0;
/// Once one move has been looked into, its rivals are, down to this share of the granularity.
const RIVALS_GRANULARITY: f32 = 0.3;

/// How thoroughly a choice is planned.
#[derive(Debug, Clone, Copy)]
struct Care {
    /// The plan has this many times the usual parts.
    parts: f32,
    /// A move that is this many times cheaper than the next needs no plan.
    clear_lead: f32,
    /// The rivals of the move to be played are looked into up to this many times its price.
    optimism: f32,
}

const USUAL_CARE: Care = Care { parts: 1.0, clear_lead: 3.5, optimism: 2.2 };
/// From this many nodes on, a plan costs next to nothing, and the forecasts are at their least sure.
const MIN_NODES_FOR_GREAT_CARE: f32 = 100_000.0;
const GREAT_CARE: Care = Care { parts: 3.0, clear_lead: 6.0, optimism: 3.5 };

/// Replies that are yet to be looked into are assumed to cost at least this share of their forecast.
const LEAST_OF_FORECAST: f32 = 0.35;

/// The price of the table's move is multiplied by this.
const HINT_DISCOUNT: f32 = 0.7;

/// One for each move of a list.
type Prospects = ArrayVec<Prospect, 64>;

/// The terms of a look ahead.
#[derive(Debug, Clone, Copy)]
struct Plan {
    /// What the side that is planning must beat.
    target: Target,
    /// A part of fewer nodes is left to its forecast.
    granularity: f32,
    /// From this price on, another move is preferred anyway.
    limit: f32,
}

impl Plan {
    #[inline(always)]
    fn new(target: Target, granularity: f32) -> Self {
        Self { target, granularity, limit: f32::MAX }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Sets the priority and the outlook of each move.
    #[inline(always)]
    pub(in crate::engine::search) fn order_by_price(
        &mut self,
        node: &Node,
        moves: &mut Candidates,
        target: Target,
        hint: Option<Square>,
    ) -> Searched<()> {
        if moves.len() < 2 || !node.outlook.has_stake(MIN_STAKE_TO_FORECAST) {
            let outlook = node.outlook.after_one_of(moves.len().max(1) as u32);
            for candidate in moves {
                candidate.priority = -(candidate.replies.count_ones() as i32);
                candidate.outlook = outlook;
            }
            return Ok(());
        }
        let mut prospects = Prospects::new();
        self.forecast_moves(node, moves, contenders(node, moves, hint), target, &mut prospects);
        if let Some((granularity, Care { optimism, .. })) = terms_of_plan(&prospects) {
            let (plan, searcher) = (Plan::new(target, granularity), &mut *self);
            let (moves, prospects) = (&*moves, &mut prospects);
            enter!(searcher.kernel, searcher.look_into(node, moves, prospects, plan, optimism))?;
        }
        for (candidate, prospect) in moves.iter_mut().zip(&prospects) {
            let discount = if Some(candidate.square) == hint { HINT_DISCOUNT } else { 1.0 };
            // Positive floats are in the order of their bits.
            candidate.priority = !((prospect.price() * discount).to_bits() as i32);
        }
        Ok(())
    }

    /// The nodes that it will take to show that the other side beats `target` after any move.
    pub(in crate::engine::search) fn nodes_to_refute(
        &mut self,
        node: &Node,
        target: Target,
    ) -> Searched<f32> {
        let mut nodes = f32::MAX;
        // The first round only finds the size, and from that the granularity.
        for _ in 0..2 {
            let plan = Plan::new(target, FINEST_GRANULARITY.max(nodes / 16.0));
            let replies = self.meet_replies(node, plan, 0.0)?;
            nodes = replies.map_or(1.0, |replies| replies.nodes);
        }
        Ok(nodes)
    }

    /// Moves whose index is not among the `contenders` come after those that are.
    #[inline(always)]
    fn forecast_moves(
        &mut self,
        node: &Node,
        moves: &mut Candidates,
        contenders: Bitboard,
        target: Target,
        prospects: &mut Prospects,
    ) {
        let (kernel, reply) = (self.kernel, target.for_opponent());
        // In two rounds, the processor overlaps the work for different moves.
        let mut all_inputs = ArrayVec::<Inputs, 64>::new();
        for index in contenders {
            let candidate = moves[index.index()];
            let board = node.board_after(candidate);
            self.prefetch_answer(board);
            let legal = [candidate.replies, kernel.legal_squares(board.pass())];
            all_inputs.push(Inputs::new(kernel, board, legal, reply.margin()));
        }
        self.solver.nodes += u64::from(contenders.len());
        for candidate in moves.iter_mut() {
            candidate.outlook = node.outlook.after_one_of(1).at_least_even();
            prospects.push(Prospect::last_resort(weight_of_replies(*candidate)));
        }
        for (index, inputs) in contenders.into_iter().zip(&all_inputs) {
            let index = index.index();
            prospects[index] = self.forecast_move(node, &mut moves[index], inputs, reply);
        }
    }

    #[inline(always)]
    fn forecast_move(
        &self,
        node: &Node,
        candidate: &mut Candidate,
        inputs: &Inputs,
        reply: Target,
    ) -> Prospect {
        let (kernel, board) = (self.kernel, node.board_after(*candidate));
        let mut evaluation = None;
        if board.empties() >= MIN_EMPTIES_TO_EVALUATE {
            evaluation = Some(node.play(kernel, *candidate).evaluate(kernel, self.shared.network));
        }
        let mut forecast = self.shared.forecaster.forecast(kernel, inputs, evaluation);
        match self.earlier_answer(board, reply) {
            Some((beats, Confidence::CERTAIN)) => return Prospect::known(!beats),
            Some((beats, _)) => forecast = forecast.knowing(beats),
            None => {}
        }
        candidate.outlook = forecast.outlook();
        Prospect::of_move(forecast)
    }

    #[inline(always)]
    fn prefetch_answer(&self, board: Board) {
        if board.empties() > endgame::MAX_EMPTIES {
            self.shared.table.prefetch(self.kernel, board);
        }
    }

    /// Whether a search to the end has found the mover to beat `target`, and how sure it was.
    #[inline(always)]
    fn earlier_answer(&self, board: Board, target: Target) -> Option<(bool, Confidence)> {
        if board.empties() <= endgame::MAX_EMPTIES {
            return None;
        }
        let entry = self.shared.table.probe(board)?;
        let alpha = target.bound(false);
        let answers = entry.lower > alpha || entry.upper <= alpha;
        (answers && entry.reach.phase(board) == Phase::Ending)
            .then_some((entry.lower > alpha, entry.reach.confidence))
    }

    /// Corrects the prospects of the moves, cheapest first, while one could still turn out best.
    #[inline(always)]
    fn look_into(
        &mut self,
        node: &Node,
        moves: &Candidates,
        prospects: &mut Prospects,
        mut plan: Plan,
        optimism: f32,
    ) -> Searched<()> {
        let (mut done, mut granularity) = (0_u64, plan.granularity);
        while let Some(index) = cheapest(prospects, done) {
            let forecast = prospects[index];
            if forecast.nodes < granularity || forecast.price() / optimism > plan.limit {
                break;
            }
            let child = node.play(self.kernel, moves[index]);
            let replies = self.meet_replies(&child, plan, forecast.price())?;
            prospects[index] =
                forecast.corrected(replies.map_or(Prospect::known(false), Replies::prospect));
            plan.limit = plan.limit.min(prospects[index].price());
            (done, granularity) = (done | 1 << index, plan.granularity * RIVALS_GRANULARITY);
        }
        Ok(())
    }

    /// The other side is to move, and was forecast to cost this `price`. `None` if a reply is known
    /// to refute the plan.
    fn meet_replies(&mut self, node: &Node, plan: Plan, price: f32) -> Searched<Option<Replies>> {
        let kernel = self.kernel;
        enter!(kernel, {
            let (mut moves, mut met) = (Candidates::new(), Replies::NONE);
            if node.legal == 0 {
                let prospect = match node.pass(kernel) {
                    Some(passed) => self.choose(&passed, plan)?,
                    None => Prospect::known(plan.target.is_beaten_by(-node.board.margin())),
                };
                met.add(prospect);
                return Ok((!prospect.is_refuted()).then_some(met));
            }
            node.list_moves(kernel, node.legal, &mut moves);
            for &reply in &moves {
                self.prefetch_answer(node.board_after(reply));
            }
            let each = price / moves.len() as f32;
            while let Some(reply) = moves.pop() {
                let rest = each * moves.len() as f32;
                let limit = plan.limit - LEAST_OF_FORECAST * rest;
                let beneath = Plan { limit: limit - met.nodes, ..plan };
                let prospect = self.choose(&node.play(kernel, reply), beneath)?;
                if prospect.is_refuted() {
                    return Ok(None);
                }
                met.add(prospect);
                if met.prospect().price() > limit {
                    met.nodes += rest;
                    break;
                }
            }
            Ok(Some(met))
        })
    }

    /// The side that is planning is to move.
    fn choose(&mut self, node: &Node, plan: Plan) -> Searched<Prospect> {
        let kernel = self.kernel;
        enter!(kernel, {
            self.visit()?;
            if node.legal == 0 {
                let Some(passed) = node.pass(kernel) else {
                    return Ok(Prospect::known(plan.target.is_beaten_by(node.board.margin())));
                };
                let replies = self.meet_replies(&passed, plan, 0.0)?;
                return Ok(replies.map_or(Prospect::known(false), Replies::prospect));
            }
            if let Some((beats, Confidence::CERTAIN)) = self.earlier_answer(node.board, plan.target)
            {
                return Ok(Prospect::known(beats));
            }
            let (mut moves, mut prospects) = (Candidates::new(), Prospects::new());
            node.list_moves(kernel, node.legal, &mut moves);
            let all = Bitboard::from_bits(u64::MAX >> (64 - moves.len()));
            self.forecast_moves(node, &mut moves, all, plan.target, &mut prospects);
            self.look_into(node, &moves, &mut prospects, plan, 1.0)?;
            Ok(Prospect::of_any(&prospects))
        })
    }
}

/// The replies to a move, of which one in a corner counts twice.
#[inline(always)]
fn weight_of_replies(Candidate { replies, .. }: Candidate) -> u32 {
    replies.count_ones() + (replies & Bitboard::CORNERS.bits()).count_ones()
}

/// The indices of the moves that are worth a forecast.
#[inline(always)]
fn contenders(node: &Node, moves: &Candidates, hint: Option<Square>) -> Bitboard {
    let mut fewest = u32::MAX;
    for &candidate in moves {
        fewest = fewest.min(weight_of_replies(candidate));
    }
    let sifts =
        node.outlook.has_odds(MIN_ODDS_TO_SIFT) && !node.outlook.has_stake(MIN_NODES_TO_PLAN);
    let most = if sifts { fewest + MOST_EXTRA_REPLIES } else { u32::MAX };
    let mut indices = 0;
    for (index, &candidate) in moves.iter().enumerate() {
        let contends = (weight_of_replies(candidate) <= most) | (Some(candidate.square) == hint);
        indices |= u64::from(contends) << index;
    }
    Bitboard::from_bits(indices)
}

/// The size of the parts that are worth a look, and the care, if the choice of a move merits a plan.
#[inline(always)]
fn terms_of_plan(prospects: &[Prospect]) -> Option<(f32, Care)> {
    let first = cheapest(prospects, 0)?;
    let nodes = prospects[first].nodes * prospects[first].chance;
    if nodes < MIN_NODES_TO_PLAN {
        return None;
    }
    let second = cheapest(prospects, 1 << first)?;
    let care = if nodes < MIN_NODES_FOR_GREAT_CARE { USUAL_CARE } else { GREAT_CARE };
    let granularity =
        prospects[first].nodes / (nodes / FINEST_GRANULARITY).sqrt().sqrt() / care.parts;
    let is_close = prospects[second].price() < care.clear_lead * prospects[first].price();
    is_close.then_some((granularity, care))
}
