"""Measures the solver against BitBully, and checks it on Pascal Pons's scored positions.

    cargo build --release
    pip install bitbully
    python benches/solver.py target/release/neondrop DATA

DATA is the folder with the files Test_L1_R1 to Test_L3_R1. Exits with status 1 if a target is
missed. Needs Linux or macOS. docs/performance.md has the figures.
"""

import argparse
import importlib
import json
import random
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import MIB, Results, Run, measure, report

SETS = ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3"]
# The sets that are timed, and how many lines apart the positions are taken.
TIMED = {"L2_R2": 1, "L1_R2": 1, "L1_R3": 50}
# Columns, rows, the winner and the last ply: John Tromp's and Christophe Steininger's tables.
OUTCOMES = [
    (4, 4, None, 16),
    (5, 4, None, 20),
    (4, 5, None, 20),
    (5, 5, None, 25),
    (7, 4, None, 28),
    (6, 5, None, 30),
    (6, 4, 2, 24),
    (6, 6, 2, 36),
    (7, 6, 1, 41),
]
GAMES = 100
ALONE = ["--no-book", "--threads", "1"]


@dataclass
class Bench:
    program: Path
    data: Path
    home: Path
    thin: int

    def run(self, *arguments: str, lines: list[str] | None = None) -> Run:
        return measure([str(self.program), *arguments], self.home, lines or [])

    def lines(self, name: str, apart: int = 1) -> list[str]:
        text = (self.data / f"Test_{name}").read_text()
        return text.splitlines()[:: apart * self.thin]

    def batch(self, lines: list[str], *flags: str) -> Run:
        """Solves the positions of scored lines, and stops everything if a score is wrong."""
        moves = [line.split()[0] for line in lines]
        run = self.run("solve", "--batch", *flags, lines=moves)
        for expected, found in zip(lines, run.out.splitlines(), strict=True):
            if found != expected:
                sys.exit(f"expected {expected}, found {found}")
        return run


def peer_seconds(lines: list[str], method: str) -> float:
    """BitBully's CPU time with no book, not counting its start-up."""
    bitbully = importlib.import_module("bitbully")
    solve = getattr(bitbully.BitBully(opening_book=None), method)
    cases = [
        (bitbully.Board("".join(str(int(digit) - 1) for digit in moves)), int(score))
        for moves, score in map(str.split, lines)
    ]
    started = time.process_time()
    if any(solve(board) != score for board, score in cases):
        sys.exit("BitBully disagrees with the data")
    return time.process_time() - started


def speed(bench: Bench) -> Results:
    for name, apart in TIMED.items():
        lines = bench.lines(name, apart)
        ours = bench.batch(lines, *ALONE).cpu
        with ProcessPoolExecutor(1) as peer:
            theirs = min(peer.map(peer_seconds, [lines] * 2, ["mtdf", "null_window"]))
        each = 1000 / len(lines)
        figures = f"{ours * each:.2f} ms against BitBully's {theirs * each:.2f} ms"
        ratio = theirs / ours
        yield (
            f"{name}, {len(lines)} positions: {figures}, {ratio:.1f} times",
            ratio >= 1.5,
        )


def threads(bench: Bench) -> Results:
    lines = bench.lines("L1_R3", TIMED["L1_R3"])
    one, two = (bench.batch(lines, "--no-book", "--threads", n).wall for n in "12")
    yield f"Two threads on L1_R3: {one / two:.2f} times one", one / two >= 1.3


def footprint(bench: Bench) -> Results:
    late = min(
        (bench.batch(bench.lines("L3_R1")[:1]) for _ in range(5)), key=lambda r: r.wall
    )
    yield f"A late position: {late.wall * 1000:.1f} ms", late.wall < 0.02
    hard = bench.run("solve", "--all", *ALONE)
    figures = f"{hard.cpu:.1f} s, {hard.peak_bytes / MIB:.0f} MiB"
    yield f"All seven first moves with no book: {figures}", hard.peak_bytes <= 512 * MIB


def perfect(bench: Bench) -> Results:
    """Each move is a new process on one thread, so nothing is remembered between moves."""
    chance = random.Random(0)
    slowest, count, losses = (0.0, ""), 0, 0
    for game in range(max(2, GAMES // bench.thin)):
        moves, seat = "", game % 2
        while not (
            now := json.loads(bench.run("show", "--json", "--moves", moves).out)
        )["over"]:
            if len(moves) % 2 != seat:
                moves += chance.choice(now["legal"])
                continue
            run = bench.run(
                "best", "--level", "perfect", "--threads", "1", "--moves", moves
            )
            slowest, count = max(slowest, (run.wall, moves)), count + 1
            moves += run.out.strip()
        losses += now["winner"] == 2 - seat
    seconds, moves = slowest
    figures = f"{seconds:.2f} s, after {moves or 'no moves'}; games lost: {losses}"
    yield (
        f"The slowest of {count} moves by perfect: {figures}",
        seconds <= 2 and losses == 0,
    )


def scores(bench: Bench) -> Results:
    for name in SETS:
        lines = bench.lines(name)
        each = bench.batch(lines, *ALONE).cpu * 1000 / len(lines)
        yield f"{name}: all {len(lines)} right, {each:.3f} ms each", True
    for columns, rows, winner, ends_at in OUTCOMES:
        mod = bench.home / "board.lua"
        mod.write_text(f"return {{ columns = {columns}, rows = {rows} }}")
        run = bench.run("solve", str(mod), "--json", *ALONE)
        found = json.loads(run.out)
        right = (found["winner"], found["ends_at"]) == (winner, ends_at)
        yield f"{columns}x{rows}: {run.out.strip()} in {run.cpu:.2f} s", right


PARTS: dict[str, Callable[[Bench], Results]] = {
    part.__name__: part for part in [speed, threads, footprint, perfect, scores]
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument(
        "--thin", type=int, default=1, metavar="N", help="do one Nth of the work"
    )
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        bench = Bench(
            options.program.resolve(), options.data, Path(home), max(1, options.thin)
        )
        return report(result for name in options.only for result in PARTS[name](bench))


if __name__ == "__main__":
    sys.exit(main())
