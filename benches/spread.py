#!/usr/bin/env python3
"""Solves each ending in one process, then as jobs under GNU parallel, and compares the CPU time.

From the jobs' times it also calculates how long more cores would take.

Usage: benches/spread.py BOARDS --job-time SECONDS
"""

import argparse
import heapq
import json
import resource
import subprocess
import tempfile
from pathlib import Path

CORES = [16, 256, 4096]


def run(command: list[str], text: str = "") -> tuple[str, float]:
    """The output of a command, and the CPU seconds that it and its children took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def job_times(log: Path, cpu: float) -> list[float]:
    """Shares the CPU time of a round among its jobs, by how long each ran."""
    rows = [line.split("\t") for line in log.read_text().splitlines()[1:]]
    times = [float(row[3]) for row in sorted(rows, key=lambda row: int(row[0]))]
    return [time * cpu / sum(times) for time in times]


def round_time(jobs: list[float], cores: int) -> float:
    """Each job goes to the first core that is free."""
    free_at = [0.0] * cores
    for job in jobs:
        heapq.heapreplace(free_at, free_at[0] + job)
    return max(free_at)


def compare(reversi: str, board: str, job_time: str, folder: Path) -> str:
    proof, log = str(folder / "proof"), folder / "log"
    solve = [reversi, "solve", "--threads", "1", "--json", "--position"]
    split = [reversi, "proof", "split", proof, "--threads", "1", "--job-time", job_time]
    plain, alone = run([*solve, board])

    rounds: list[list[float]] = []
    nodes = 0
    jobs, serial = run([*split, "--position", board])
    while jobs:
        answers, cpu = run(["parallel", "--joblog", str(log), *solve, "{}"], jobs)
        rounds.append(job_times(log, cpu))
        nodes += sum(json.loads(row)["nodes"] for row in answers.splitlines())
        serial += run([reversi, "proof", "merge", proof, "-"], answers)[1]
        jobs, cpu = run([*split, "--position", board])
        serial += cpu
    spread, cpu = run([*solve, board, "--save", proof])
    serial += cpu
    if json.loads(spread)["score"] != json.loads(plain)["score"]:
        raise SystemExit(f"the scores differ: {plain}{spread}")

    total = serial + sum(map(sum, rounds))
    calculated = [serial + sum(round_time(jobs, cores) for jobs in rounds) for cores in CORES]
    cells = [board[:64].count("-"), f"{alone:.0f}", f"{total:.0f}", f"{total / alone:.2f}"]
    cells += [f"{nodes / json.loads(plain)['nodes']:.2f}", len(rounds), sum(map(len, rounds))]
    cells += [f"{time:.1f}" for time in [serial, *calculated]]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=Path, help="a board string on each line")
    parser.add_argument("--job-time", required=True)
    parser.add_argument("--reversi", default="target/release/reversi")
    arguments = parser.parse_args()
    cores = " | ".join(f"{count} cores" for count in CORES)
    print(f"| Squares | One process | As jobs | Ratio | Nodes | Rounds | Jobs | Serial | {cores} |")
    for board in arguments.boards.read_text().splitlines():
        with tempfile.TemporaryDirectory() as folder:
            print(compare(arguments.reversi, board, arguments.job_time, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
