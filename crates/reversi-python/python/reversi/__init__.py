"""Reversi (Othello): fast rules, NumPy batches, an exact solver and a strong engine.

A move is a square such as "f5", or "pass". An action is a square's bit, with a1 as 0, or 64 for
a pass. A batch of boards is a uint64 array of shape (N, 2): the mover's discs, then the opponent's.
"""

from reversi._native import (
    LEVELS,
    PASS,
    Computer,
    Engine,
    Game,
    Position,
    Record,
    Records,
    __version__,
    choose,
    finished,
    label,
    legal_mask,
    margins,
    planes,
    read,
    review,
    solve,
    start,
    step,
    symmetric_actions,
    symmetries,
    to_boards,
)
from reversi._results import Report, ReviewedMove, Variation

__all__ = [
    "LEVELS",
    "PASS",
    "Computer",
    "Engine",
    "Game",
    "Position",
    "Record",
    "Records",
    "Report",
    "ReviewedMove",
    "Variation",
    "__version__",
    "choose",
    "finished",
    "label",
    "legal_mask",
    "margins",
    "planes",
    "read",
    "review",
    "solve",
    "start",
    "step",
    "symmetric_actions",
    "symmetries",
    "to_boards",
]
