//! What each move of a game cost.

#[cfg(feature = "serde")]
mod serialization;
mod summary;

use reversi_core::{Color, Game, Move, Position, Square};

pub use summary::{GamePhase, Losses, Mistake, ReviewSummary};

use crate::goal::Goal;
use crate::{Engine, Estimate, Limits, Score};

/// However tight the limits, moves with at most this many empty squares are solved.
const ALWAYS_SOLVED: u32 = 16;
/// The search when no limit is set. A depth keeps the estimates of one game comparable.
const DEFAULT_DEPTH: u32 = 10;

/// Games are often decided at moves 39 to 42, where only an exact score shows it.
const DEFAULT_SOLVED: u32 = 22;
/// An estimate within this many discs of zero favours neither side.
const EVEN_DISCS: f64 = 2.0;
/// No person could tell a smaller loss from none.
const NOTICEABLE_DISCS: f64 = 0.5;
/// A smaller estimated loss may be the engine's own error, so it makes no turning point.
const MISTAKE_DISCS: f64 = 4.0;
const BLUNDER_DISCS: f64 = 10.0;
/// The scale of a graph is a multiple of this many discs.
const SCALE_STEP: f64 = 8.0;

/// The engine's verdict on each move of a game.
///
/// ```
/// use reversi_ai::{Engine, Limits, Review};
///
/// let mut engine = Engine::builder().build()?;
/// let review = Review::new(&"f5d6c3d3c4".parse()?, &mut engine, &Limits::new().depth(6));
/// for reviewed in review.moves() {
///     let (played, best) = (reviewed.square(), reviewed.best());
///     println!("{played} lost {:.1} discs against {best}", reviewed.loss().discs());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// Searches every move of `game` within `limits`, except that the last 16 squares are always
    /// solved. With no limit set it looks 10 plies ahead and solves the last 22 squares, which takes
    /// a few seconds for a game. A greater depth solves as many, and a lesser one a square fewer for
    /// each ply.
    ///
    /// A review that is [stopped](Limits::stop_on) holds the moves that it had finished.
    pub fn new(game: &Game, engine: &mut Engine, limits: &Limits) -> Self {
        Self::with_progress(game, engine, limits, |_| {})
    }

    /// The same, calling `progress` with each move as soon as it is judged.
    pub fn with_progress(
        game: &Game,
        engine: &mut Engine,
        limits: &Limits,
        progress: impl FnMut(&ReviewedMove),
    ) -> Self {
        let placed = game.history().filter_map(|(before, played)| Some((before, played.square()?)));
        let judged = placed.zip(1..).map_while(|((position, square), number)| {
            ReviewedMove::judge(number, position, square, engine, limits)
        });
        Self { moves: judged.inspect(progress).collect() }
    }

    /// The moves in the order of play, without passes.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The sum of one side's losses. It is exact only if they all are.
    pub fn total_loss(&self, color: Color) -> Score {
        let own = self.moves.iter().filter(|reviewed| reviewed.color() == color);
        own.map(ReviewedMove::loss).fold(Score::Exact(0), sum)
    }

    /// The discs that fill either half of a graph of [Black's lead](ReviewedMove::black_lead): the
    /// least multiple of 8 that holds every move.
    pub fn graph_scale(&self) -> f64 {
        let leads = self.moves.iter().map(|reviewed| reviewed.score.discs().abs());
        (leads.fold(SCALE_STEP, f64::max) / SCALE_STEP).ceil() * SCALE_STEP
    }
}

/// One move of a [`Review`]. Its scores are for the side that played it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewedMove {
    number: usize,
    position: Position,
    square: Square,
    score: Score,
    best: Square,
    best_score: Score,
    best_line: Vec<Move>,
}

impl ReviewedMove {
    /// One search scores every legal move, so that the played and the best are measured alike.
    /// `None` if it was stopped.
    fn judge(
        number: usize,
        position: Position,
        square: Square,
        engine: &mut Engine,
        limits: &Limits,
    ) -> Option<Self> {
        let report = engine.search(position, &limits_at(position, limits));
        let played = report.variations().iter().find(|line| line.first_move() == square.into())?;
        // Of equal moves the last wins, which is the one played.
        let lines = report.variations().iter().chain([played]);
        let top =
            lines.max_by(|one, other| one.score().discs().total_cmp(&other.score().discs()))?;
        let (score, best, best_score) = (played.score(), top.first_move().square()?, top.score());
        let best_line = top.line().to_vec();
        (!limits.is_stopped()).then_some(Self {
            number,
            position,
            square,
            score,
            best,
            best_score,
            best_line,
        })
    }

    /// Its place in the game, from 1. Passes are not counted.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The position before the move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The side that played it.
    pub fn color(&self) -> Color {
        self.position.turn()
    }

    /// The square played.
    pub fn square(&self) -> Square {
        self.square
    }

    /// What the move was worth.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The best square, which is the one played if none was better.
    pub fn best(&self) -> Square {
        self.best
    }

    /// What the best square was worth.
    pub fn best_score(&self) -> Score {
        self.best_score
    }

    /// The best square and the play that the engine expects after it, passes included.
    pub fn best_line(&self) -> &[Move] {
        &self.best_line
    }

    /// What the game is worth to Black after the move.
    pub fn black_lead(&self) -> Score {
        if self.color() == Color::Black { self.score } else { -self.score }
    }

    /// The discs given away: never negative.
    pub fn loss(&self) -> Score {
        sum(self.best_score, -self.score)
    }

    /// Whether the scores and the loss are proven.
    pub fn is_exact(&self) -> bool {
        self.loss().is_exact()
    }

    /// Whether the move is about as good as the best: it gave away less than half a disc.
    pub fn is_about_best(&self) -> bool {
        self.loss().discs() < NOTICEABLE_DISCS
    }

    /// Whether the move gave away at least 4 discs.
    pub fn is_mistake(&self) -> bool {
        self.loss().discs() >= MISTAKE_DISCS
    }

    /// Whether it gave away at least 10.
    pub fn is_blunder(&self) -> bool {
        self.loss().discs() >= BLUNDER_DISCS
    }

    /// Whether the move changed the result to expect: it let a won game slip, or lost an even one.
    pub fn is_turning_point(&self) -> bool {
        prospect(self.score) < prospect(self.best_score) && (self.is_exact() || self.is_mistake())
    }

    /// Whether the move is worth a second look: it is a mistake or a turning point.
    pub fn is_notable(&self) -> bool {
        self.is_mistake() || self.is_turning_point()
    }

    /// `??` for a blunder, `?` for another mistake, and otherwise nothing.
    pub fn mark(&self) -> &'static str {
        match self {
            _ if self.is_blunder() => "??",
            _ if self.is_mistake() => "?",
            _ => "",
        }
    }
}

fn limits_at(position: Position, given: &Limits) -> Limits {
    let is_unlimited = given.depth.is_none() && given.nodes.is_none() && given.move_time.is_none();
    let limits = if position.empty_squares().len() <= ALWAYS_SOLVED {
        Limits { signal: given.signal.clone(), resumes: given.resumes, ..Limits::solve() }
    } else if let Some(depth) = given.depth.or(is_unlimited.then_some(DEFAULT_DEPTH)) {
        let solved = DEFAULT_SOLVED - DEFAULT_DEPTH.saturating_sub(depth);
        given.clone().depth(depth).solve_from(given.solve_from.max(solved))
    } else {
        given.clone()
    };
    Limits { goal: Goal::Margin, ..limits }.best_moves(usize::MAX).only_moves([])
}

fn sum(one: Score, other: Score) -> Score {
    match (one, other) {
        (Score::Exact(one), Score::Exact(other)) => Score::Exact(one + other),
        _ => Score::Estimate(Estimate::from_discs(one.discs() + other.discs())),
    }
}

#[derive(PartialEq, PartialOrd)]
enum Prospect {
    Losing,
    Even,
    Winning,
}

fn prospect(score: Score) -> Prospect {
    let even = if score.is_exact() { 0.0 } else { EVEN_DISCS };
    match score.discs() {
        discs if discs > even => Prospect::Winning,
        discs if discs < -even => Prospect::Losing,
        _ => Prospect::Even,
    }
}
