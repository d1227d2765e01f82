"""Threads, Ctrl-C and forks."""

import multiprocessing
import os
import runpy
import signal
import threading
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


def work(_):
    return ENGINE.solve(ENDING).score, reversi.label(reversi.start(64), depth=2)[0].shape


def test_forked_children_use_what_the_parent_has_used():
    expected = work(None)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map(work, range(4)) == [expected] * 4 == [(-2, (64, 65))] * 4


def test_the_example_learns_to_beat_the_first_level():
    example = runpy.run_path(Path(__file__).parent.parent / "examples/fit_and_play.py")
    model = example["fit"](example["gather"](games=50))
    assert example["play"](model, 1, games=40) > 0.7
