#!/usr/bin/env python3
"""Has Edax check the leaves that `reversi proof leaves` prints.

Usage: benches/check_leaves.py EDAX LEAVES --eval EVAL_DAT
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

LEAF = re.compile(r"(?P<board>.{66}); % at (?P<side>least|most) (?P<bound>[+-]\d+)")
# Edax marks a score that is only a bound with < or >.
ROW = re.compile(r"^ *\d+\| *\d+ +[<>]?(?P<score>[+-]\d+) ", re.MULTILINE)


def scores(edax: list[str], boards: list[str], divide: int) -> list[int]:
    """Scores that lie on the true side of the odd number `divide`."""
    with tempfile.NamedTemporaryFile("w", suffix=".obf") as problems:
        problems.writelines(f"{board};\n" for board in boards)
        problems.flush()
        window = ["-alpha", str(divide - 1), "-beta", str(divide + 1)]
        command = [*edax, *window, "-solve", problems.name]
        table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [int(row["score"]) for row in ROW.finditer(table)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edax")
    parser.add_argument("leaves", type=Path)
    parser.add_argument("--eval", required=True, help="Edax's eval.dat")
    arguments = parser.parse_args()
    edax = [arguments.edax, "-eval-file", arguments.eval, "-n", "1", "-h", "16", "-l", "60"]

    groups: dict[tuple[str, int], list[str]] = defaultdict(list)
    for number, line in enumerate(arguments.leaves.read_text().splitlines(), 1):
        leaf = LEAF.fullmatch(line) or sys.exit(f"line {number} is no leaf")
        groups[leaf["side"], int(leaf["bound"])].append(leaf["board"])

    false = 0
    for (side, bound), boards in groups.items():
        divide = bound - 1 if side == "least" else bound + 1
        for board, score in zip(boards, scores(edax, boards, divide), strict=True):
            if (score > divide) != (side == "least"):
                false += 1
                print(f"{board} is not at {side} {bound:+}")
    print(f"{sum(map(len, groups.values()))} leaves checked, {false} false")
    sys.exit(1 if false else 0)


if __name__ == "__main__":
    main()
