"""What kinds, groups and aiming cost, side by side with the first release.

Usage: contract.py PROGRAM RELEASE [--runs N]

RELEASE is a build of commit 12de238. Exits 1 if a target is missed.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Results, measure, report

# A mod that uses nothing new, a level, and enough games for about a second.
OLD_MODS = [
    ("classic", "random", 2_000_000),
    ("misere", "random", 50_000),
    ("popout", "random", 15_000),
    ("cascade", "random", 10_000),
    ("tetra", "random", 1_000),
    ("popout", "medium", 10),
    ("cascade", "medium", 8),
    ("tetra", "medium", 4),
]
DROPS = "return { columns = 15, rows = 15, win_length = 5 }"
# The board is one cell short of the group that it asks for, so the search reports nothing to Lua.
GROUP = """return {
  columns = SIDE, rows = SIDE, win_length = SIDE * SIDE, players = 1,
  connect = { shape = "group" },
  on_start = function(game)
    for index = 1, SIDE * SIDE - 1 do game:set(index // SIDE + 1, index % SIDE + 1, 1) end
  end,
  on_move = function(game)
    game:remove(1, 1)
    for _ = 1, 20 do game:lines_at(SIDE, SIDE) end
  end,
}"""


class Bench:
    def __init__(self, program: str, release: str, runs: int, home: Path) -> None:
        self.program = program
        self.release = release
        self.runs = runs
        self.home = home

    def moves_a_second(self, *simulations: tuple[str, str]) -> list[float]:
        """For each program with its arguments, the best of the runs, which take turns."""
        best = [0.0] * len(simulations)
        for _ in range(self.runs):
            for index, (program, arguments) in enumerate(simulations):
                line = f"simulate {arguments} --threads 1 --json"
                run = measure([program, *line.split()], self.home)
                figures = json.loads(run.out)
                moves = figures["games"] * figures["mean_length"]
                best[index] = max(best[index], moves / run.cpu)
        return best

    def write(self, name: str, source: str) -> Path:
        path = self.home / name
        path.write_text(source)
        return path

    def old_mods(self) -> Results:
        for name, level, games in OLD_MODS:
            arguments = f"{name} --seats {level},{level} --games {games}"
            ours, theirs = self.moves_a_second(
                (self.program, arguments), (self.release, arguments)
            )
            ratio = theirs / ours
            yield f"{name}, {level}: {ratio:.2f} of the release's time", ratio <= 1.05

    def gomoku(self) -> Results:
        seats = "--seats random,random --games"
        drops = self.write("drops.lua", DROPS)
        ours, theirs = self.moves_a_second(
            (self.program, f"gomoku {seats} 100000"),
            (self.release, f"{drops} {seats} 300000"),
        )
        line = f"gomoku: {ours:,.0f} moves a second, {ours / theirs:.2f} of the release's drops"
        yield line, ours >= theirs / 2

    def groups(self) -> Results:
        sides = [16, 64]
        simulations = []
        for side in sides:
            mod = self.write(f"group{side}.lua", GROUP.replace("SIDE", str(side)))
            moves = 2_000_000 // side**2
            arguments = f"{mod} --seats random --games 1 --max-moves {moves}"
            simulations.append((self.program, arguments))
        speeds = self.moves_a_second(*simulations)
        small, large = (1e9 / 20 / side**2 / it for side, it in zip(sides, speeds))
        line = f"a group: {small:.1f} ns a cell on 16×16, and {large:.1f} ns on 64×64"
        yield line, large <= 1.5 * small


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("release")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        bench = Bench(args.program, args.release, args.runs, Path(home))
        parts = [bench.old_mods(), bench.gomoku(), bench.groups()]
        return report(result for part in parts for result in part)


if __name__ == "__main__":
    sys.exit(main())
