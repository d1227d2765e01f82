"""Times the Python module beside OpenSpiel, pgx and the Rust API, and prints a Markdown table.

It needs `pip install ./crates/reversi-python open_spiel pgx`, and
`cargo build --release --example label`.
"""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import jax
import numpy as np
import pgx
import pyspiel
import reversi
from numpy.typing import NDArray

GAMES, PLIES, RUNS, DEPTH = 4096, 50, 5, 6
Actions = list[NDArray[np.int64]]


def random_games() -> tuple[Actions, NDArray[np.uint64]]:
    """The actions of games that outlast PLIES, ply by ply, and a board from each game."""
    boards = reversi.start(2 * GAMES)
    actions: Actions = []
    seen: list[NDArray[np.uint64]] = []
    for ply in range(PLIES):
        actions.append(reversi.choose(boards, "random", seed=ply))
        boards = reversi.step(boards, actions[-1])
        goes_on = ~reversi.finished(boards)
        actions = [column[goes_on] for column in actions]
        seen = [column[goes_on] for column in [*seen, boards]]
        boards = boards[goes_on]
    samples = np.array([seen[game % PLIES][game] for game in range(GAMES)])
    return [column[:GAMES] for column in actions], samples


def with_reversi(actions: Actions) -> Callable[[], object]:
    def play() -> None:
        boards = reversi.start(GAMES)
        for column in actions:
            boards = reversi.step(boards, column)
            reversi.legal_mask(boards)

    return play


def with_open_spiel(actions: Actions) -> Callable[[], object]:
    game, games = pyspiel.load_game("othello"), np.transpose(actions).tolist()

    def play() -> None:
        for moves in games:
            state = game.new_initial_state()
            for action in moves:
                state.apply_action(action)
                state.legal_actions_mask()

    return play


def with_pgx(actions: Actions) -> Callable[[], object]:
    environment = pgx.make("othello")
    first = jax.vmap(environment.init)(jax.random.split(jax.random.key(1), GAMES))
    step = jax.jit(jax.vmap(environment.step))
    columns = [jax.numpy.asarray(column, "int32") for column in actions]

    def play() -> None:
        states = first
        for column in columns:
            states = step(states, column)
        assert not states.terminated.any(), "pgx refused an action"

    return play


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def label_in_rust(boards: NDArray[np.uint64], threads: int) -> float:
    program = Path(__file__).parent.parent / "target/release/examples/label"
    lines = "".join(f"{reversi.Position.from_board(board)}\n" for board in boards)
    command = [str(program), str(DEPTH), str(threads)]
    return float(subprocess.check_output(command, input=lines, text=True))


def main() -> None:
    actions, boards = random_games()
    threads = os.cpu_count() or 1
    players = [make(actions) for make in (with_reversi, with_open_spiel, with_pgx)]
    # Taking turns spreads a drift of the machine over all. The first run compiles pgx.
    runs = [
        [
            *(seconds(play) for play in players),
            seconds(lambda: reversi.label(boards, DEPTH, threads)),
            label_in_rust(boards, threads),
        ]
        for _ in range(RUNS + 1)
    ]
    ours, open_spiel, jitted, label, rust = np.median(runs[1:], axis=0)
    print(
        "| Work | Boards a second | Beside | Its boards a second | Ratio |\n|---|--:|---|--:|--:|"
    )
    for work, count, own, peer, other in [
        ("`step` and `legal_mask`", GAMES * PLIES, ours, "OpenSpiel", open_spiel),
        ("the same", GAMES * PLIES, ours, "pgx", jitted),
        (f"`label` at depth {DEPTH}", GAMES, label, "`Batch` in Rust", rust),
    ]:
        print(
            f"| {work} | {count / own:,.0f} | {peer} | {count / other:,.0f} | {other / own:.2f} |"
        )


if __name__ == "__main__":
    main()
