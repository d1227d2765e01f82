#!/usr/bin/env python3
"""Draws time against empty squares as SVG. It reads the table of solving_table.py from stdin, and
takes the rows of one thread that have a name such as "22 squares"."""

import math
import re
import sys

LEFT, RIGHT, TOP, BOTTOM = 80, 620, 20, 320
SERIES = [("reversi", "#18794e"), ("Edax-AVX", "#c2410c")]
DURATIONS = {-4: "0.1 ms", -3: "1 ms", -2: "10 ms", -1: "0.1 s", 0: "1 s", 1: "10 s", 2: "100 s"}


def read_table(lines):
    """Each set's empty squares, and the seconds per position of both programs."""
    for line in lines:
        cells = [cell.strip() for cell in line.strip("| \n").split("|")]
        if len(cells) > 4 and cells[2] == "1" and (empties := re.fullmatch(r"(\d+) squares", cells[0])):
            yield int(empties[1]), [float(seconds) / int(cells[1]) for seconds in cells[3:5]]


def text(x, y, content, anchor="middle", color="#222"):
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{color}">{content}</text>'


def draw(rows):
    decades = [math.log10(seconds) for _, pair in rows for seconds in pair]
    lowest, highest = math.floor(min(decades)), math.ceil(max(decades))

    def x_of(empties):
        return LEFT + (RIGHT - LEFT) * (empties - rows[0][0]) / (rows[-1][0] - rows[0][0])

    def y_of(seconds):
        return BOTTOM - (BOTTOM - TOP) * (math.log10(seconds) - lowest) / (highest - lowest)

    yield '<svg xmlns="http://www.w3.org/2000/svg" width="650" height="375" font-family="sans-serif" font-size="14">'
    yield '<rect width="650" height="375" fill="white"/>'
    for decade in range(lowest, highest + 1):
        y = y_of(10**decade)
        yield f'<path d="M{LEFT} {y:.0f}H{RIGHT}" stroke="#ddd"/>'
        yield text(LEFT - 10, y + 5, DURATIONS.get(decade, f"1e{decade} s"), "end")
    yield from (text(x_of(empties), BOTTOM + 20, empties) for empties, _ in rows)
    yield text((LEFT + RIGHT) / 2, BOTTOM + 44, "mean time to solve a position, by empty squares")
    for index, (name, color) in enumerate(SERIES):
        points = [(x_of(empties), y_of(pair[index])) for empties, pair in rows]
        line = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        yield f'<polyline points="{line}" fill="none" stroke="{color}" stroke-width="2"/>'
        yield from (f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4" fill="{color}"/>' for x, y in points)
        yield text(LEFT + 15, TOP + 42 - 20 * index, name, "start", color)
    yield "</svg>"


if __name__ == "__main__":
    table = sorted(dict(read_table(sys.stdin)).items())
    if len(table) < 2:
        sys.exit("the table needs rows for at least two numbers of empty squares")
    print("\n".join(draw(table)))
