from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from threading import Event
from typing import ClassVar, Final, Literal, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reversi._results import MatchResult, Report, ReviewedMove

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
_Color: TypeAlias = Literal["black", "white"]
_Format: TypeAlias = Literal["transcript", "board", "ggf", "sgf", "pgn", "json"]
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
    def __new__(cls, text: str) -> Record: ...
    @property
    def game(self) -> Game: ...
    @property
    def black(self) -> str | None: ...
    @property
    def white(self) -> str | None: ...
    @property
    def event(self) -> str | None: ...
    @property
    def date(self) -> str | None: ...
    @property
    def result(self) -> str | None: ...
    def to_text(self, format: _Format) -> str: ...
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
def read(path: str | PathLike[str], *, encoding: str | None = None) -> Records: ...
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
