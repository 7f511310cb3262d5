"""Measures how long a review of a full classic round takes, and how soon each puzzle is ready.

Exits with status 1 if a target is missed.
"""

import argparse
import json
import random
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Results, measure, positive, report

COLUMNS = 7
ROWS = 6
REVIEW_SECONDS = 2.0
PUZZLE_SECONDS = 1.0
# On the classic board the winner makes the last move, so every solution has an odd length.
PUZZLE_PLIES = range(3, 16, 2)

Cell = tuple[int, int]


def makes_line(discs: set[Cell], cell: Cell) -> bool:
    column, row = cell
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
        run = 0
        for step in range(-3, 4):
            is_own = step == 0 or (column + step * across, row + step * up) in discs
            run = run + 1 if is_own else 0
            if run == 4:
                return True
    return False


def full_round(chance: random.Random) -> str:
    """A random round of 42 moves in which nobody could ever win at once, so that it stays open."""
    while True:
        discs: list[set[Cell]] = [set(), set()]
        heights = [0] * COLUMNS
        moves = ""
        while len(moves) < COLUMNS * ROWS:
            own = discs[len(moves) % 2]
            rival = discs[1 - len(moves) % 2]
            cells = [cell for cell in enumerate(heights) if cell[1] < ROWS]
            if any(makes_line(own, cell) for cell in cells):
                break
            blocks = [cell for cell in cells if makes_line(rival, cell)]
            column, row = chance.choice(blocks or cells)
            own.add((column, row))
            heights[column] += 1
            moves += str(column + 1)
        else:
            return moves


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s of {len(times)}"


def results(program: str, home: Path, runs: int) -> Results:
    chance = random.Random(0)
    times = []
    is_complete = True
    for _ in range(runs):
        run = measure(
            [program, "review", "--moves", full_round(chance), "--json"], home
        )
        is_complete &= len(json.loads(run.out)["moves"]) == COLUMNS * ROWS
        times.append(run.wall)
    yield (
        f"A review of 42 moves: {summary(times)}",
        is_complete and max(times) <= REVIEW_SECONDS,
    )
    for plies in PUZZLE_PLIES:
        command = [program, "puzzles", "--plies", str(plies), "--json", "--seed"]
        found = [measure([*command, str(seed)], home) for seed in range(runs)]
        has_length = all(json.loads(run.out)["plies"] == plies for run in found)
        times = [run.wall for run in found]
        yield (
            f"A puzzle of {plies} plies: {summary(times)}",
            has_length and max(times) <= PUZZLE_SECONDS,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--runs", type=positive, default=30)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        path = str(arguments.program.resolve())
        sys.exit(report(results(path, Path(folder), arguments.runs)))
