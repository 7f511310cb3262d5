"""Measures the time and memory that it takes to open the longest saves.

Exits with status 1 if a save of 20,000 moves needs over 256 MiB, or over five times the time of
one with 5,000 moves.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import MIB, Results, Run, measure, report

MAX_MEMORY = 256 * MIB
# Four times, and a margin for noise.
MAX_GROWTH = 5
RUNS = 3
# Each move takes its own disc away again, so that the round never ends.
MOD = """return {{
  columns = {side}, rows = {side}, repetition = {repetition},
  on_start = function(game)
    for number = 1, {variables} do game:set_var("v" .. number, ("x"):rep(250)) end
  end,
  on_move = function(game, move)
    game:remove(game.rows, move.column)
    game:set_var("v" .. game.turn % {variables} + 1, ("y"):rep(240) .. game.turn)
  end,
}}"""
MODS = {
    "4,096 long variables": MOD.format(side=7, repetition="nil", variables=4096),
    "64x64, with repetition": MOD.format(side=64, repetition=3, variables=1),
}


def open_save(program: str, source: str, moves: int) -> Run:
    """The quickest of several runs."""
    save = {
        "format": "neondrop-save",
        "version": 1,
        "mod": {"file": "long.lua"},
        "seats": ["human", "human"],
        "seed": 0,
        "round": 1,
        "tally": [0, 0],
        "over": False,
        "moves": ["1"] * moves,
        "undone": [],
        "sources": {"main": "long.lua", "files": {"long.lua": source}},
    }
    with TemporaryDirectory() as name:
        file = Path(name) / "long.json"
        file.write_text(json.dumps(save))
        command = [program, "replay", str(file), "--json"]
        runs = [measure(command, Path(name)) for _ in range(RUNS)]
    return min(runs, key=lambda run: run.cpu)


def results(program: str) -> Results:
    for name, source in MODS.items():
        short = open_save(program, source, 5000)
        long = open_save(program, source, 20000)
        growth = long.cpu / short.cpu
        figures = f"{long.cpu:.2f} s ({growth:.1f}x), {long.peak_bytes // MIB} MiB"
        met = growth <= MAX_GROWTH and long.peak_bytes <= MAX_MEMORY
        yield f"{name}: {figures}", met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    sys.exit(report(results(str(parser.parse_args().program.resolve()))))
