#!/usr/bin/env python3
"""Solves OBF files with reversi and with Edax in turn, checks that the scores agree, and prints the
ratio of their whole-process times as a Markdown table. It needs only Python 3."""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

# Edax's row for a position: its number, the depth, the score, the time and the nodes.
EDAX_ROW = re.compile(r"^\s*\d+\|\s*\d+\s+([+-]\d+)\s+[\d:.]+\s+(\d+)", re.MULTILINE)


class Run(NamedTuple):
    seconds: float
    nodes: int
    scores: list


def timed(command):
    started = time.perf_counter()
    finished = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if finished.returncode != 0:
        sys.exit(f"{command[0]} failed: {finished.stderr.strip()[-500:]}")
    return time.perf_counter() - started, finished.stdout


def run_reversi(options, file):
    seconds, output = timed([options.reversi, "solve", file, "--json",
                             "--threads", options.threads, "--backend", options.backend])
    results = [json.loads(line) for line in output.splitlines()]
    return Run(seconds, sum(result["nodes"] for result in results), [result["score"] for result in results])


def run_edax(options, file):
    seconds, output = timed([options.edax, "-eval-file", options.eval, "-n", options.threads,
                             "-h", "22", "-l", "60", "-solve", file])
    rows = EDAX_ROW.findall(output)
    return Run(seconds, sum(int(nodes) for _, nodes in rows), [int(score) for score, _ in rows])


def check_scores(file, ours, theirs):
    if len(ours) != len(theirs):
        sys.exit(f"{file}: reversi solved {len(ours)} positions and Edax {len(theirs)}")
    for number, (one, other) in enumerate(zip(ours, theirs), 1):
        if one != other:
            sys.exit(f"{file}: position {number}: reversi says {one:+} and Edax {other:+}")


def compare(options, file):
    """The median run of each program. Taking turns spreads a drift of the machine over both."""
    pairs = []
    for _ in range(options.runs):
        ours, theirs = run_reversi(options, file), run_edax(options, file)
        check_scores(file, ours.scores, theirs.scores)
        pairs.append((ours, theirs))
    return [statistics.median_low(runs) for runs in zip(*pairs)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edax", help="the Edax program")
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--eval", required=True, help="Edax's eval.dat")
    parser.add_argument("--reversi", default=Path(__file__).parent.parent / "target/release/reversi")
    parser.add_argument("--threads", default="1", help="for both programs (default 1)")
    parser.add_argument("--backend", default="auto", help="for reversi; give Edax a matching build")
    parser.add_argument("--runs", type=int, default=3, help="of each program on each file (default 3)")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    print("| File | Positions | Threads | Seconds | Edax's seconds | Ratio | Million nodes | Edax's |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for file in options.files:
        try:
            ours, theirs = compare(options, file)
        except OSError as error:
            sys.exit(error)
        print(f"| {Path(file).stem} | {len(ours.scores)} | {options.threads} | {ours.seconds:.2f} "
              f"| {theirs.seconds:.2f} | {theirs.seconds / ours.seconds:.2f} "
              f"| {ours.nodes / 1e6:.0f} | {theirs.nodes / 1e6:.0f} |", flush=True)


if __name__ == "__main__":
    main()
