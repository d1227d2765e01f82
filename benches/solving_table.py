#!/usr/bin/env python3
"""Runs the whole comparison with Edax, and prints the table under "Solving" in docs/performance.md.

It makes the sets of positions, and gives each to versus_edax.py.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

BENCHES = Path(__file__).parent

# Sets of endings are spread evenly over so many of the first games.
GAMES = 100_000


class Endings(NamedTuple):
    """Positions of tournament games."""

    empties: int
    games: int


class Problems(NamedTuple):
    """Positions of a published file, as `--game` picks them."""

    file: str
    picked: str


class Row(NamedTuple):
    name: str
    positions: Endings | Problems
    threads: int
    # Edax is fastest with one of these sizes of its table.
    table_bits: tuple[int, ...]
    runs: int = 1
    backend: str = "auto"


ROWS = [
    Row("FFO 40-59", Problems("fforum-40-59.obf", "1-20"), 2, (24,)),
    Row("FFO 40-49", Problems("fforum-40-59.obf", "1-10"), 1, (20, 22)),
    Row("`hard-20`", Problems("hard-20.obf", "1-276"), 1, (14, 16, 18)),
    Row("14 squares", Endings(14, 10_000), 1, (10, 12), runs=3),
    Row("14 squares, AVX2", Endings(14, 10_000), 1, (10, 12), runs=3, backend="avx2"),
    Row("16 squares", Endings(16, 1000), 1, (12, 14), runs=3),
    Row("18 squares", Endings(18, 400), 1, (14, 16), runs=3),
    Row("20 squares", Endings(20, 100), 1, (16, 18)),
    Row("22 squares", Endings(22, 50), 1, (18, 20)),
    Row("22 squares, AVX2", Endings(22, 50), 1, (18, 20), backend="avx2"),
    Row("24 squares", Endings(24, 25), 1, (20, 22)),
    Row("26 squares", Endings(26, 16), 2, (20, 22)),
    Row("26 squares, AVX2", Endings(26, 16), 2, (20, 22), backend="avx2"),
]
LONG_ROWS = [
    Row("`hard-25`, the first 100", Problems("hard-25.obf", "1-100"), 2, (20, 22)),
    Row("FFO 60-69", Problems("fforum-60-79.obf", "1-10"), 2, (25,)),
]


def output_of(*command: object) -> str:
    words = [str(word) for word in command]
    finished = subprocess.run(words, capture_output=True, text=True, check=False)
    if finished.returncode != 0:
        sys.exit(finished.stderr.strip())
    return finished.stdout


def write_positions(options: argparse.Namespace, positions: Endings | Problems, file: Path) -> None:
    if isinstance(positions, Problems):
        source = [options.problems / positions.file, "--game", positions.picked]
    else:
        games = sorted(options.wthor.glob("WTH_*.wtb"))
        if not games:
            sys.exit(f"{options.wthor} has no file WTH_*.wtb")
        step = GAMES // positions.games
        source = [*games, "--game", f"{step}-{GAMES}/{step}", "--empties", positions.empties]
    file.write_text(output_of(options.reversi, "convert", *source, "--to", "obf"))


def compare(options: argparse.Namespace, row: Row, file: Path) -> list[str]:
    """The lines of a table with this one row."""
    edax = options.edax_avx2 if row.backend == "avx2" else options.edax
    table = output_of(
        *(sys.executable, BENCHES / "versus_edax.py", edax, file),
        *("--eval", options.eval, "--reversi", options.reversi, "--backend", row.backend),
        *("--threads", row.threads, "--runs", row.runs, "--table-bits", *row.table_bits),
    )
    return table.replace("| File |", "| Set |").replace(file.stem, row.name).splitlines()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edax", help="Edax's fastest build for this processor")
    parser.add_argument("--edax-avx2", help="its x86-64-v3 build, for the rows with AVX2")
    parser.add_argument("--eval", required=True, help="Edax's eval.dat")
    parser.add_argument("--wthor", type=Path, required=True, help="the folder with WTH_*.wtb")
    parser.add_argument(
        "--problems", type=Path, required=True, help="the folder with fforum-*.obf and hard-*.obf"
    )
    parser.add_argument("--reversi", default=BENCHES.parent / "target/release/reversi")
    parser.add_argument("--long", action="store_true", help="add the sets that take longest")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    rows = ROWS + LONG_ROWS if options.long else ROWS
    rows = [row for row in rows if row.backend != "avx2" or options.edax_avx2]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / f"set-{number}.obf" for number in range(len(rows))]
        # A missing file should show now, and not after an hour.
        for row, file in zip(rows, files, strict=True):
            write_positions(options, row.positions, file)
        for row, file in zip(rows, files, strict=True):
            *header, line = compare(options, row, file)
            print(*(header if file == files[0] else []), line, sep="\n", flush=True)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(str(error))
