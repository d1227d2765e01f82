#!/usr/bin/env python3
"""Counts the instructions that solving takes under qemu, for a processor that cannot be timed.

The first position is solved alone too, and that count is taken off, since it holds the start-up.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path


def instructions(qemu: list[str], solve: list[str], positions: list[str]) -> int:
    """qemu logs the instructions of a block once, and then its address each time that it runs."""
    sizes: dict[int, int] = {}
    block = None
    total = 0
    with tempfile.NamedTemporaryFile("w", suffix=".obf") as file:
        file.write("\n".join(positions))
        file.flush()
        logging = ["-d", "in_asm,exec,nochain"]
        command = [*qemu, *logging, *solve, file.name, "--threads", "1"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
            for line in run.stderr or ():
                if line.startswith(b"Trace"):
                    total += sizes[int(line.split(b"/")[1], 16)]
                elif line.startswith(b"IN:"):
                    block = None
                elif line.startswith(b"0x"):
                    if block is None:
                        block = int(line.split(b":")[0], 16)
                        sizes[block] = 0
                    sizes[block] += 1
    if run.returncode != 0:
        sys.exit(f"{' '.join(command)} failed")
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reversi", help="the program, built for AArch64")
    parser.add_argument("file", type=Path, help="two or more positions, one on each line")
    parser.add_argument("--qemu", default="qemu-aarch64 -L /usr/aarch64-linux-gnu")
    options = parser.parse_args()
    positions = options.file.read_text().splitlines()
    if len(positions) < 2:
        parser.error(f"{options.file} has fewer than two positions")
    for backend in ("neon", "portable"):
        solve = [options.reversi, "solve", "--backend", backend]
        first, whole = (
            instructions(options.qemu.split(), solve, part) for part in (positions[:1], positions)
        )
        millions = (whole - first) / (len(positions) - 1) / 1e6
        print(f"{backend}: {millions:.2f} million instructions a position")


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(str(error))
