"""Measures how the time and memory of `neondrop test` grow from 500 tests to 5,000.

Exits with status 1 if ten times the tests cost more than twelve times as much.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import MIB, Results, Run, measure, report

# Ten times, and a margin for noise.
MAX_GROWTH = 12
MOD = "return { on_move = function(game) game:add_score(game.player, 1) end }"
TEST = """it("case {number}", function()
  local game = neondrop.game("{mod}"):play("4455667")
  assert.equal(1, game.winner)
  assert.board({{ "...222.", "...1111" }}, game)
end)
"""
# What the tests are like, their mod, and how many are in a file.
SHAPES = [
    ("One file, a bundled mod", "classic", 5000),
    ("One file, a mod with hooks beside it", "mine", 5000),
    ("A file for each test, that mod", "mine", 1),
]


def run_tests(program: str, count: int, mod: str, in_a_file: int) -> Run:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "mine.lua").write_text(MOD)
        tests = [TEST.format(number=number, mod=mod) for number in range(count)]
        for first in range(0, count, in_a_file):
            (folder / f"{first}_spec.lua").write_text(
                "".join(tests[first : first + in_a_file])
            )
        run = measure([program, "test", name], folder)
    if f"\n{count} passed" not in run.out:
        sys.exit(f"not all of {count} tests ran")
    return run


def results(program: str) -> Results:
    for shape, mod, in_a_file in SHAPES:
        few, many = (run_tests(program, count, mod, in_a_file) for count in (500, 5000))
        time, memory = many.cpu / few.cpu, many.peak_bytes / few.peak_bytes
        figures = f"{many.cpu:.2f} s ({time:.1f}x), {many.peak_bytes // MIB} MiB ({memory:.1f}x)"
        yield f"{shape}: {figures}", max(time, memory) <= MAX_GROWTH


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    sys.exit(report(results(str(parser.parse_args().program.resolve()))))
