"""Measures the computer opponent against OpenSpiel, and its levels against each other.

    cargo build --release
    pip install open_spiel
    python benches/opponent.py target/release/neondrop

Exits with status 1 if a target is missed. docs/performance.md has the figures.
"""

import argparse
import itertools
import json
import math
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyspiel

# Columns, rows and win length.
BOARDS = [(7, 6, 4), (9, 7, 4), (9, 7, 5), (12, 10, 5), (16, 12, 6)]
LEVELS = ["random", "easy", "medium", "hard"]
# Uniformly random play on 7×6, over 20 million games.
PUBLISHED_GAMES = 20_000_000
PUBLISHED_SHARES = {"first wins": 0.5557, "second wins": 0.4418, "draws": 0.0026}
PUBLISHED_LENGTH = 21.31
LENGTH_DEVIATION = 7.4
# OpenSpiel's own default, for results from -1 to 1.
EXPLORATION = 2.0


@dataclass
class Result:
    name: str
    figure: str
    met: bool


@dataclass
class Neondrop:
    program: Path

    def run(self, *arguments: object) -> str:
        command = [str(self.program), *map(str, arguments)]
        return subprocess.run(
            command, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    def simulate(self, mod: str, seats: str, games: int, *more: object) -> Any:
        return json.loads(
            self.run(
                "simulate", mod, "--seats", seats, "--games", games, "--json", *more
            )
        )

    def column(self, mod: Path, played: list[int], *more: object) -> int:
        moves = " ".join(str(column + 1) for column in played)
        return int(self.run("best", mod, "--moves", moves, "--threads", 1, *more)) - 1


def processor_time() -> float:
    """Of this process and its children. Windows does not count children, so there it is the clock."""
    return time.perf_counter() if os.name == "nt" else sum(os.times()[:4])


def timed(work: Callable[[], Any], clock: Callable[[], float]) -> tuple[Any, float]:
    started = clock()
    answer = work()
    return answer, clock() - started


def board_game(columns: int, rows: int, win_length: int) -> Any:
    settings = {"columns": columns, "rows": rows, "x_in_row": win_length}
    return pyspiel.load_game("connect_four", settings)


def playouts(neondrop: Neondrop, _: argparse.Namespace) -> Iterator[Result]:
    game, rollouts = board_game(7, 6, 4), 200_000
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    bot = pyspiel.MCTSBot(game, evaluator, EXPLORATION, 1, 512, False, 1, False)
    peer = (
        rollouts
        / timed(lambda: bot.mcts_search(game.new_initial_state()), processor_time)[1]
    )
    print(f"OpenSpiel plays {peer:,.0f} random games a second")

    def race(mod: str, games: int, target: float) -> tuple[Any, Result]:
        figures, seconds = timed(
            lambda: neondrop.simulate(mod, "random,random", games, "--threads", 1),
            processor_time,
        )
        ratio = games / seconds / peer
        figure = f"{games / seconds:,.0f} a second, {ratio:.2f} times OpenSpiel (target {target})"
        return figures, Result(f"random {mod}", figure, ratio >= target)

    games = 10_000_000
    figures, result = race("classic", games, 30)
    yield result
    # Four standard errors of the two samples, and the rounding of the published figure.
    errors = 4 * math.sqrt(1 / games + 1 / PUBLISHED_GAMES)
    counts = [*figures["wins"], figures["draws"]]
    for (name, published), count in zip(PUBLISHED_SHARES.items(), counts, strict=True):
        slack = errors * math.sqrt(published * (1 - published)) + 0.00005
        figure = f"{count / games:.2%} (published {published:.2%})"
        yield Result(f"  {name}", figure, abs(count / games - published) <= slack)
    length = figures["mean_length"]
    close = abs(length - PUBLISHED_LENGTH) <= errors * LENGTH_DEVIATION + 0.005
    yield Result("  mean length", f"{length:.2f} (published {PUBLISHED_LENGTH})", close)
    yield race("popout", 60_000, 0.2)[1]


def duel(
    neondrop: Neondrop, mod: Path, game: Any, seed: int, think_ms: int, start: float
) -> float:
    """Our points from one game. OpenSpiel also gets the time that our process takes to start."""
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    seconds = think_ms / 1000 + start
    bot = pyspiel.MCTSBot(
        game,
        evaluator,
        EXPLORATION,
        10**9,
        512,
        True,
        seed,
        False,
        max_wall_clock_time=seconds,
    )
    state, ours = game.new_initial_state(), seed % 2
    while not state.is_terminal():
        if state.current_player() == ours:
            more = ["--level", "hard", "--think-ms", think_ms, "--seed", seed]
            state.apply_action(neondrop.column(mod, state.history(), *more))
        else:
            state.apply_action(bot.step(state))
    return float(state.returns()[ours] + 1) / 2


def matches(neondrop: Neondrop, options: argparse.Namespace) -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        mod = Path(folder, "board.lua")
        for columns, rows, length in BOARDS:
            mod.write_text(
                f"return {{ columns = {columns}, rows = {rows}, win_length = {length} }}"
            )
            at_once = partial(neondrop.column, mod, [], "--level", "random")
            start = statistics.median(
                timed(at_once, time.perf_counter)[1] for _ in range(9)
            )
            game = board_game(columns, rows, length)
            share = statistics.mean(
                duel(neondrop, mod, game, seed, options.think_ms, start)
                for seed in range(options.games)
            )
            name = f"hard against MCTS, {columns}×{rows}, {length} in a row"
            yield Result(name, f"{share:.0%} of the points (target 80%)", share >= 0.8)


def ladder(neondrop: Neondrop, options: argparse.Namespace) -> Iterator[Result]:
    games = max(1, options.games // 2)
    for mod in options.mods:
        for lower, higher in itertools.pairwise(LEVELS):
            first = neondrop.simulate(mod, f"{higher},{lower}", games)
            second = neondrop.simulate(mod, f"{lower},{higher}", games, "--seed", 1)
            lead = (
                first["wins"][0]
                - first["wins"][1]
                + second["wins"][1]
                - second["wins"][0]
            )
            share = 0.5 + lead / (4 * games)
            figure = f"{share:.0%} of the points (target 70%)"
            yield Result(f"{mod}: {higher} against {lower}", figure, share >= 0.7)


def balance(neondrop: Neondrop, _: argparse.Namespace) -> Iterator[Result]:
    for mod in ["tetra", "cascade"]:
        figures, seconds = timed(
            partial(neondrop.simulate, mod, "medium,medium", 300, "--seed", 7),
            processor_time,
        )
        decided, length = sum(figures["wins"]), figures["mean_length"]
        first, undecided = figures["wins"][0] / decided, 1 - decided / 300
        figure = (
            f"first player {first:.0%}, undecided {undecided:.0%}, {length:.0f} moves, "
            f"{seconds:.0f} s of processor time"
        )
        met = (
            0.4 <= first <= 0.6
            and undecided <= 0.15
            and length >= 12
            and seconds <= 300
        )
        yield Result(f"{mod}: 300 games of medium", figure, met)


def main() -> int:
    parts = {part.__name__: part for part in [playouts, matches, ladder, balance]}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", type=Path, help="a release build of neondrop")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--games", type=int, default=60, help="in each match")
    parser.add_argument(
        "--think-ms", type=int, default=40, help="a move, against OpenSpiel"
    )
    parser.add_argument("--mods", nargs="+", default=["classic", "popout", "tetra"])
    options = parser.parse_args()
    neondrop, missed = Neondrop(options.program.resolve()), False
    for name in options.only:
        for result in parts[name](neondrop, options):
            print(
                f"{result.name:<42} {result.figure}{'' if result.met else '  MISSED'}",
                flush=True,
            )
            missed |= not result.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
