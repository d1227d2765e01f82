"""What searches and reviews return. A score is a final margin in discs, for the side to move."""

from dataclasses import dataclass, field

from reversi._native import Position


@dataclass(frozen=True)
class Variation:
    """One move of a searched position."""

    move: str
    score: float
    """An int if it is exact."""
    exact: bool
    line: tuple[str, ...]
    """The move and the best play after it, passes included."""


@dataclass(frozen=True)
class Report:
    """The result of a search."""

    move: str | None
    """None when the game is over."""
    score: float
    """An int if it is exact."""
    exact: bool
    line: tuple[str, ...]
    depth: int
    nodes: int
    seconds: float
    moves: tuple[Variation, ...]
    """The best moves that were asked for, best first."""


@dataclass(frozen=True)
class ReviewedMove:
    """The verdict on one move. Its scores are for the side that played it."""

    color: str
    move: str
    score: float
    best: str
    best_score: float
    loss: float
    exact: bool
    turning_point: bool


@dataclass(frozen=True)
class Losses:
    """What some of the moves of some games cost."""

    games: int
    moves: int
    mistakes: int
    """The moves that lost at least 4 discs, or were turning points."""
    loss: float
    loss_per_game: float
    """For each side that was counted."""


@dataclass(frozen=True)
class Mistake:
    """A move that lost at least 4 discs, or was a turning point."""

    game: int
    """Its index among the games that were given."""
    number: int
    """From 1, without passes."""
    position: Position
    """Before the move."""
    reviewed: ReviewedMove


@dataclass(frozen=True)
class ReviewSummary:
    """Where a player, or a whole field, loses discs."""

    total: Losses
    by_phase: dict[str, Losses]
    by_color: dict[str, Losses]
    by_opening: dict[str | None, Losses]
    """The most played first."""
    by_game: dict[int, Losses] = field(repr=False)
    """By the index among the games that were given."""
    worst: tuple[Mistake, ...] = field(repr=False)
    """Every mistake, the costliest first."""
    repeated: tuple[tuple[Mistake, ...], ...] = field(repr=False)
    """The mistakes in each position that has more than one."""


@dataclass(frozen=True)
class MatchResult:
    """How a policy did against a level."""

    wins: int
    draws: int
    losses: int
    score: float
    """Its share of the points, from 0 to 1."""
    elo: float
    """Its lead over the level."""
    elo_error: float | None
    """Half the width of the 95% interval of `elo`; None for a single game."""
    mean_margin: float
    games: tuple[str, ...] = field(repr=False)
    """Their transcripts. The policy had Black in the first, the third and so on."""
