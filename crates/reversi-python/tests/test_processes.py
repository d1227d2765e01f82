"""Threads, Ctrl-C and forks."""

import multiprocessing
import os
import runpy
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import reversi

ENDING = "X-XXXX--XXXXXX--XXXXXXXXXXOOOOOO-XOOXXO-OOOOOO----OOO-----O-X--- X"
ENGINE = reversi.Engine(threads=2)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: ENGINE.solve(""),
        lambda: reversi.review("f5d6", depth=60),
        lambda: reversi.label(reversi.start(100), depth=60),
        lambda: reversi.choose(reversi.start(100), "expert", depth=60),
    ],
)
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(endless):
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    assert ENGINE.search("f5", depth=2).depth == 2


def stopped_in_a_thread(call):
    stop = threading.Event()
    threading.Timer(0.1, stop.set).start()
    with ThreadPoolExecutor() as pool:
        return pool.submit(call, stop).result()


def test_an_event_stops_a_search_outside_the_main_thread():
    report = stopped_in_a_thread(lambda stop: reversi.solve("f5", threads=1, stop=stop))
    assert report.move in {"d6", "f4", "f6"}
    assert not report.exact
    assert not stopped_in_a_thread(
        lambda stop: reversi.review("f5", depth=60, threads=1, stop=stop)
    )
    for batch in [
        lambda stop: reversi.solve_boards(reversi.start(3), stop=stop),
        lambda stop: reversi.choose(reversi.start(3), "expert", depth=60, stop=stop),
    ]:
        with pytest.raises(InterruptedError):
            stopped_in_a_thread(batch)


SHARED = reversi.Computer("random")


def draws(_):
    computers = [SHARED, reversi.Computer("random")]
    moves = ["".join(computer.choose("") for _ in range(40)) for computer in computers]
    return [*moves, str(reversi.choose(reversi.start(40), "random"))]


def test_unseeded_players_differ_between_forked_children():
    drawn = draws(None)
    with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
        for more in pool.map(draws, range(4), chunksize=1):
            drawn += more
    assert len(set(drawn)) == 15


def work(_):
    return ENGINE.solve(ENDING).score, reversi.label(reversi.start(64), depth=2)[0].shape


def test_forked_children_use_what_the_parent_has_used():
    expected = work(None)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map(work, range(4)) == [expected] * 4 == [(-2, (64, 65))] * 4


def test_the_example_learns_to_beat_the_first_level():
    example = runpy.run_path(Path(__file__).parent.parent / "examples/fit_and_play.py")
    model = example["fit"](example["gather"](games=50))
    assert example["play"](model, 1, games=40).score > 0.7
