#!/usr/bin/env python3
"""Times how soon the engine starts and stops, as a GUI sees it, and prints a Markdown table.

usage: response.py [REVERSI]"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

REVERSI = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent / "target/release/reversi"
RUNS = 100


class Engine(subprocess.Popen):
    def __init__(self, *options):
        super().__init__([REVERSI, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, commands, answer):
        """Sends `commands`, and returns the time at which a line starts with `answer`."""
        print(commands, file=self.stdin, flush=True)
        if not any(line.startswith(answer) for line in self.stdout):
            sys.exit(f"no answer to {commands!r}")
        return time.perf_counter()


def from_launch(command, *options):
    started = time.perf_counter()
    with Engine(*options) as engine:
        seconds = engine.ask(command, "=") - started
        engine.communicate()
    return seconds


def short_move():
    with Engine("--move-time", "0.005", "--book", "off") as engine:
        started = engine.ask("genmove black", "=")
        seconds = engine.ask("genmove white", "=") - started
        engine.communicate()
    return seconds


def stop():
    with Engine() as engine:
        engine.ask("nboard 2\nset depth 40\nhint 1", "search")
        time.sleep(0.1)
        started = time.perf_counter()
        seconds = engine.ask("ping 1", "pong") - started
        engine.communicate()
    return seconds


print("| From | To | Median | Longest |")
print("|---|---|--:|--:|")
for start, end, measure in [
    ("launch", "the answer to `name`", lambda: from_launch("name")),
    ("launch", "a move at depth 6", lambda: from_launch("genmove black", "--depth", "6")),
    ("`genmove` with `--move-time 0.005`", "the move", short_move),
    ("`ping` during a search", "`pong`", stop),
]:
    times = [1000 * measure() for _ in range(RUNS)]
    print(f"| {start} | {end} | {statistics.median(times):.1f} ms | {max(times):.1f} ms |", flush=True)
