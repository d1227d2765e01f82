"""Labels positions with the engine, fits a linear model, and plays it against the ladder."""

import numpy as np
import reversi
from numpy.typing import NDArray

Boards = NDArray[np.uint64]
Weights = NDArray[np.float64]


def features(boards: Boards) -> NDArray[np.float32]:
    """Both sides' discs and the mover's squares, apart for each quarter of the game."""
    planes = reversi.planes(boards).reshape(len(boards), 1, 192)
    quarter = np.minimum(planes[:, 0, :128].sum(axis=1).astype(int) // 16, 3)
    return (np.eye(4, dtype=np.float32)[quarter, :, None] * planes).reshape(len(boards), 4 * 192)


def gather(games: int) -> Boards:
    boards = reversi.start(games)
    seen: list[Boards] = []
    while len(boards := boards[~reversi.finished(boards)]):
        seen.append(boards)
        boards = reversi.step(boards, reversi.choose(boards, 3, seed=len(seen)))
    return np.concatenate(seen)


def fit(boards: Boards) -> Weights:
    scores, _ = reversi.label(boards, depth=4)
    inputs = features(reversi.symmetries(boards).reshape(-1, 2))
    values = np.repeat(np.nanmax(scores, axis=1), 8)
    ridge = 10 * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(inputs.T @ inputs + ridge, inputs.T @ values), np.float64)


def best_actions(weights: Weights, boards: Boards) -> NDArray[np.intp]:
    rows, actions = np.nonzero(reversi.legal_mask(boards))
    values = np.full((len(boards), 65), -np.inf)
    values[rows, actions] = -features(reversi.step(boards[rows], actions)) @ weights
    return np.asarray(values.argmax(axis=1))


def play(weights: Weights, level: int, games: int) -> reversi.MatchResult:
    return reversi.play_match(lambda boards: best_actions(weights, boards), level, games, seed=1)


if __name__ == "__main__":
    model = fit(gather(games=200))
    for rung in range(1, 5):
        result = play(model, rung, games=100)
        print(f"against level {rung}: {result.score:.0%}, {result.elo:+.0f} Elo")
