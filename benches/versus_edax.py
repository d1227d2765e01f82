#!/usr/bin/env python3
"""Solves OBF files with reversi and with Edax in turn, checks that the scores agree, and prints the
ratio of their whole-process times as a Markdown table. It needs only Python 3.

Edax clears its table for each position, so its time depends on the table's size. Each size is tried
on the first positions of a file, and the fastest is used."""

import argparse
import json
import math
import re
import statistics
import subprocess
import sys
import tempfile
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


def run_edax(options, file, table_bits):
    seconds, output = timed([options.edax, "-eval-file", options.eval, "-n", options.threads,
                             "-h", str(table_bits), "-l", "60", "-solve", file])
    rows = EDAX_ROW.findall(output)
    return Run(seconds, sum(int(nodes) for _, nodes in rows), [int(score) for score, _ in rows])


def best_table_bits(options: argparse.Namespace, file: str) -> int:
    """The fastest of the sizes, on a sample that grows until it takes long enough to time."""
    if len(options.table_bits) == 1:
        return options.table_bits[0]
    positions = [line for line in Path(file).read_text().splitlines() if line.strip()]
    with tempfile.TemporaryDirectory() as folder:
        sample = Path(folder) / "sample.obf"
        count = 1
        while True:
            sample.write_text("".join(f"{line}\n" for line in positions[:count]))
            seconds = {bits: run_edax(options, sample, bits).seconds for bits in options.table_bits}
            fastest = min(seconds, key=seconds.__getitem__)
            if seconds[fastest] >= options.trial_seconds or count >= len(positions):
                return fastest
            count = math.ceil(count * max(2, 1.5 * options.trial_seconds / seconds[fastest]))


def check_scores(file, ours, theirs):
    if len(ours) != len(theirs):
        sys.exit(f"{file}: reversi solved {len(ours)} positions and Edax {len(theirs)}")
    for number, (one, other) in enumerate(zip(ours, theirs), 1):
        if one != other:
            sys.exit(f"{file}: position {number}: reversi says {one:+} and Edax {other:+}")


def compare(options, file, table_bits):
    """The median run of each program. Taking turns spreads a drift of the machine over both."""
    pairs = []
    for _ in range(options.runs):
        ours, theirs = run_reversi(options, file), run_edax(options, file, table_bits)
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
    parser.add_argument("--table-bits", type=int, nargs="+", default=[12, 14, 16, 18, 20, 22, 24],
                        help="the sizes of Edax's table (its -h) to try (default 12 to 24, by twos)")
    parser.add_argument("--trial-seconds", type=float, default=2,
                        help="the least time for which each size is tried (default 2)")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")

    print("| File | Positions | Threads | Seconds | Edax's seconds | Ratio | Million nodes | Edax's | Its `-h` |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for file in options.files:
        try:
            table_bits = best_table_bits(options, file)
            ours, theirs = compare(options, file, table_bits)
        except OSError as error:
            sys.exit(error)
        print(f"| {Path(file).stem} | {len(ours.scores)} | {options.threads} | {ours.seconds:.2f} "
              f"| {theirs.seconds:.2f} | {theirs.seconds / ours.seconds:.2f} "
              f"| {ours.nodes / 1e6:.0f} | {theirs.nodes / 1e6:.0f} | {table_bits} |", flush=True)


if __name__ == "__main__":
    main()
