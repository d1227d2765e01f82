from collections.abc import Callable, Iterable, Sequence
from datetime import date as _Date
from os import PathLike
from threading import Event
from typing import ClassVar, Final, Literal, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reversi._results import MatchResult, Report, ReviewedMove, ReviewSummary

__all__ = [
    "LEVELS",
    "PASS",
    "Computer",
    "Engine",
    "Game",
    "Position",
    "Record",
    "Records",
    "__version__",
    "choose",
    "finished",
    "label",
    "legal_mask",
    "margins",
    "planes",
    "play_match",
    "read",
    "review",
    "review_summary",
    "solve",
    "solve_boards",
    "start",
    "step",
    "symmetric_actions",
    "symmetries",
    "to_boards",
]

_Boards: TypeAlias = NDArray[np.uint64]
_Book: TypeAlias = bool | str | PathLike[str] | None
_Clock: TypeAlias = tuple[float, float, float]
_Color: TypeAlias = Literal["black", "white"]
_Format: TypeAlias = Literal["transcript", "board", "ggf", "sgf", "pgn", "json", "obf"]
_Move: TypeAlias = str | SupportsIndex
_Source: TypeAlias = Position | Game | Record | str

LEVELS: Final[tuple[str, ...]]
PASS: Final[int]
__version__: Final[str]

@final
class Position:
    def __new__(cls, source: _Source | None = None) -> Position: ...
    @staticmethod
    def from_board(board: Sequence[int] | _Boards, turn: _Color = "black") -> Position: ...
    @property
    def board(self) -> tuple[int, int]: ...
    @property
    def turn(self) -> _Color: ...
    @property
    def discs(self) -> tuple[int, int]: ...
    @property
    def legal_moves(self) -> list[str]: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def margin(self) -> int | None: ...
    @property
    def winner(self) -> _Color | None: ...
    def play(self, move: _Move) -> Position: ...
    def canonical(self) -> Position: ...
    def diagram(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Position, /) -> bool: ...
    def __le__(self, other: Position, /) -> bool: ...
    def __gt__(self, other: Position, /) -> bool: ...
    def __ge__(self, other: Position, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls, source: _Source | None = None, moves: Sequence[_Move] | None = None
    ) -> Game: ...
    @property
    def start(self) -> Position: ...
    @property
    def position(self) -> Position: ...
    @property
    def moves(self) -> list[str]: ...
    @property
    def positions(self) -> list[Position]: ...
    @property
    def transcript(self) -> str: ...
    @property
    def opening(self) -> str | None: ...
    def play(self, move: _Move) -> None: ...
    def undo(self) -> str | None: ...
    def to_text(self, format: _Format) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Record:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls,
        text: _Source | None = None,
        *,
        game: _Source | None = None,
        black: str | None = None,
        white: str | None = None,
        black_rating: float | None = None,
        white_rating: float | None = None,
        event: str | None = None,
        site: str | None = None,
        round: str | None = None,
        date: str | int | _Date | None = None,
        result: str | None = None,
        time_controls: tuple[_Clock | None, _Clock | None] | None = None,
        move_times: Sequence[float | None] | None = None,
        move_scores: Sequence[tuple[_Move, int]] | None = None,
        comments: dict[int, str] | None = None,
        variations: Sequence[_Source] | None = None,
    ) -> Record: ...
    @property
    def game(self) -> Game: ...
    @property
    def position(self) -> Position: ...
    @property
    def black(self) -> str | None: ...
    @property
    def white(self) -> str | None: ...
    @property
    def black_rating(self) -> float | None: ...
    @property
    def white_rating(self) -> float | None: ...
    @property
    def event(self) -> str | None: ...
    @property
    def site(self) -> str | None: ...
    @property
    def round(self) -> str | None: ...
    @property
    def date(self) -> str | None: ...
    @property
    def result(self) -> str | None: ...
    @property
    def stated_result(self) -> str | None: ...
    @property
    def time_controls(self) -> tuple[_Clock | None, _Clock | None]: ...
    @property
    def move_times(self) -> list[float | None]: ...
    @property
    def time_used(self) -> tuple[float, float]: ...
    @property
    def move_scores(self) -> list[tuple[str, int]]: ...
    @property
    def perfect_play(self) -> tuple[int, int] | None: ...
    @property
    def comments(self) -> dict[int, str]: ...
    @property
    def variations(self) -> list[Record]: ...
    @property
    def tags(self) -> list[tuple[int, str, str, str]]: ...
    @property
    def line(self) -> int | None: ...
    @property
    def doubts(self) -> list[str]: ...
    def cut_at(self, empties: int) -> Record | None: ...
    def to_text(self, format: _Format) -> str: ...
    def left_out(self, format: _Format) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Records:
    def __iter__(self) -> Records: ...
    def __next__(self) -> Record: ...

@final
class Engine:
    def __new__(cls, threads: int | None = None, table_megabytes: int | None = None) -> Engine: ...
    def search(
        self,
        position: _Source,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        all_moves: bool = False,
        wld: bool = False,
        stop: Event | None = None,
    ) -> Report: ...
    def solve(
        self,
        position: _Source,
        *,
        all_moves: bool = False,
        wld: bool = False,
        stop: Event | None = None,
    ) -> Report: ...
    def review(
        self,
        game: _Source,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        stop: Event | None = None,
    ) -> list[ReviewedMove]: ...

@final
class Computer:
    def __new__(
        cls, level: str | int, seed: int | None = None, book: _Book = None, threads: int = 1
    ) -> Computer: ...
    def choose(
        self,
        game: _Source,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        stop: Event | None = None,
    ) -> str: ...

def solve(
    position: _Source,
    *,
    all_moves: bool = False,
    wld: bool = False,
    threads: int | None = None,
    stop: Event | None = None,
) -> Report: ...
def review(
    game: _Source,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
    stop: Event | None = None,
) -> list[ReviewedMove]: ...
def review_summary(
    games: Iterable[_Source],
    *,
    player: str | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> ReviewSummary: ...
def read(
    path: str | PathLike[str],
    *,
    encoding: str | None = None,
    player: str | None = None,
    color: _Color | None = None,
    event: str | None = None,
    year: int | str | None = None,
    game: int | str | None = None,
    position: _Source | None = None,
) -> Records: ...
def start(count: int) -> _Boards: ...
def to_boards(positions: Iterable[_Source]) -> _Boards: ...
def legal_mask(boards: _Boards) -> NDArray[np.bool_]: ...
def step(boards: _Boards, actions: ArrayLike) -> _Boards: ...
def finished(boards: _Boards) -> NDArray[np.bool_]: ...
def margins(boards: _Boards) -> NDArray[np.int32]: ...
def planes(boards: _Boards) -> NDArray[np.float32]: ...
def symmetries(boards: _Boards) -> _Boards: ...
def symmetric_actions() -> NDArray[np.int64]: ...
def label(
    boards: _Boards,
    depth: int | None = None,
    threads: int | None = None,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    wld: bool = False,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]: ...
def solve_boards(
    boards: _Boards,
    wld: bool = False,
    threads: int | None = None,
    *,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> tuple[NDArray[np.int32], NDArray[np.int64]]: ...
def choose(
    boards: _Boards,
    level: str | int,
    *,
    seed: int | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    book: _Book = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> NDArray[np.int64]: ...
def play_match(
    policy: Callable[[_Boards], ArrayLike],
    level: str | int,
    games: int = 100,
    *,
    seed: int | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
    stop: Event | None = None,
) -> MatchResult: ...
