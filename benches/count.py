"""Checks `neondrop count` against the published counts, and measures its time and memory.

Exits with status 1 if a count is wrong or a target is missed.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import MIB, Results, measure, report

# Positions of the 7x6 board by ply: OEIS A212693.
CLASSIC = [
    1,
    7,
    49,
    238,
    1120,
    4263,
    16422,
    54859,
    184275,
    558186,
    1662623,
    4568683,
    12236101,
]
# All the positions of a board, by columns and rows: John Tromp's Connect Four page.
WHOLE = {(4, 4): 161_029, (4, 5): 1_706_255, (5, 4): 3_945_711}
# A larger table misses the processor's caches more often, so a position may cost a little more.
MAX_SLOWDOWN = 1.5


def results(program: str, home: Path) -> Results:
    for (columns, rows), published in WHOLE.items():
        mod = home / "board.lua"
        mod.write_text(f"return {{ columns = {columns}, rows = {rows} }}")
        run = measure(
            [program, "count", str(mod), "--plies", str(columns * rows), "--json"], home
        )
        total = json.loads(run.out)["total"]
        yield (
            f"{columns}x{rows}: {total:,} positions in {run.cpu:.2f} s",
            total == published,
        )
    costs = []
    for plies in (10, 12):
        run = measure([program, "count", "--plies", str(plies), "--json"], home)
        counts = json.loads(run.out)
        costs.append(run.cpu / counts["total"])
        figures = f"{counts['total']:,} positions in {run.cpu:.2f} s, {run.peak_bytes // MIB} MiB"
        right = counts["plies"] == CLASSIC[: plies + 1]
        yield f"7x6 to ply {plies}: {figures}", right and run.peak_bytes <= 2048 * MIB
    slowdown = costs[1] / costs[0]
    yield (
        f"Time a position, ply 12 against ply 10: {slowdown:.2f}",
        slowdown <= MAX_SLOWDOWN,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    path = parser.parse_args().program.resolve()
    with TemporaryDirectory() as folder:
        sys.exit(report(results(str(path), Path(folder))))
