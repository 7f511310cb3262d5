"""Measures the computer opponent against OpenSpiel, and its levels against each other.

    cargo build --release
    pip install open_spiel
    python benches/opponent.py target/release/neondrop

Exits with status 1 if a target is missed. docs/performance.md has the figures.
"""

import argparse
import itertools
import math
import os
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyspiel
from driver import Neondrop
from levels import play_each_side, share_against_one_rival, share_of_games
from mcts import EXPLORATION, MEMORY_MIB, Match
from measure import Results, positive, report, timed

# Columns, rows and win length.
BOARDS = [(7, 6, 4), (9, 7, 4), (9, 7, 5), (12, 10, 5), (16, 12, 6)]
LEVELS = ["random", "easy", "medium", "hard"]
# Every bundled mod of two or more players.
LADDER_MODS = [
    "classic",
    "cascade",
    "custom",
    "cylinder",
    "doubles",
    "five",
    "gomoku",
    "misere",
    "popout",
    "powerup",
    "tetra",
    "trio",
    "twist",
]
BALANCE_MODS = ["tetra", "cascade", "twist", "doubles"]
# Uniformly random play on 7×6, over 20 million games.
PUBLISHED_GAMES = 20_000_000
PUBLISHED_SHARES = {"first wins": 0.5557, "second wins": 0.4418, "draws": 0.0026}
PUBLISHED_LENGTH = 21.31
LENGTH_DEVIATION = 7.4
# Fewer games could end within one tick of the processor's clock.
MIN_PLAYOUTS = 500_000


def processor_time() -> float:
    """Of this process and its children. Windows does not count children, so there it is the clock."""
    return time.perf_counter() if os.name == "nt" else sum(os.times()[:4])


def board_game(columns: int, rows: int, win_length: int) -> Any:
    settings = {"columns": columns, "rows": rows, "x_in_row": win_length}
    return pyspiel.load_game("connect_four", settings)


def playouts(neondrop: Neondrop, options: argparse.Namespace) -> Results:
    game, rollouts = board_game(7, 6, 4), options.playouts // 50
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    bot = pyspiel.MCTSBot(game, evaluator, EXPLORATION, 1, MEMORY_MIB, False, 1, False)
    peer = (
        rollouts
        / timed(lambda: bot.mcts_search(game.new_initial_state()), processor_time)[1]
    )
    print(f"OpenSpiel plays {peer:,.0f} random games a second")

    def race(mod: str, games: int, target: float) -> tuple[Any, tuple[str, bool]]:
        figures, seconds = timed(
            lambda: neondrop.simulate(mod, ["random"] * 2, games, "--threads", 1),
            processor_time,
        )
        ratio = games / seconds / peer
        figure = f"{games / seconds:,.0f} a second, {ratio:.2f} times OpenSpiel (target {target})"
        return figures, (f"random {mod}: {figure}", ratio >= target)

    games = options.playouts
    figures, result = race("classic", games, 30)
    yield result
    # Four standard errors of the two samples, and the rounding of the published figure.
    errors = 4 * math.sqrt(1 / games + 1 / PUBLISHED_GAMES)
    counts = [*figures["wins"], figures["draws"]]
    for (name, published), count in zip(PUBLISHED_SHARES.items(), counts, strict=True):
        slack = errors * math.sqrt(published * (1 - published)) + 0.00005
        figure = f"{count / games:.2%} (published {published:.2%})"
        yield f"  {name}: {figure}", abs(count / games - published) <= slack
    length = figures["mean_length"]
    close = abs(length - PUBLISHED_LENGTH) <= errors * LENGTH_DEVIATION + 0.005
    yield f"  mean length: {length:.2f} (published {PUBLISHED_LENGTH})", close
    # At their targets, these take as long as the classic games.
    yield race("misere", games // 10, 3)[1]
    yield race("popout", games // 50, 0.6)[1]


def column_text(action: int) -> str:
    return str(action + 1)


def matches(neondrop: Neondrop, options: argparse.Namespace) -> Results:
    with TemporaryDirectory() as folder:
        mod = Path(folder, "board.lua")
        for columns, rows, length in BOARDS:
            mod.write_text(
                f"return {{ columns = {columns}, rows = {rows}, win_length = {length} }}"
            )
            game = board_game(columns, rows, length)
            match = Match(neondrop, mod, game, column_text, options.think_ms)
            share = statistics.mean(match.play(options.games))
            name = f"hard against MCTS, {columns}×{rows}, {length} in a row"
            yield f"{name}: {share:.0%} of the points (target 80%)", share >= 0.8


def ladder(neondrop: Neondrop, options: argparse.Namespace) -> Results:
    for mod in options.mods:
        for lower, higher in itertools.pairwise(LEVELS):
            tallies = play_each_side(neondrop, mod, higher, lower, options.games)
            share = share_against_one_rival(tallies)
            figure = f"{share:.1%} of the points (target 70%)"
            if len(tallies) > 2:
                figure += f" against one rival, and {share_of_games(tallies):.1%} of the games"
            yield f"{mod}, {higher} against {lower}: {figure}", share >= 0.7


def balance(neondrop: Neondrop, options: argparse.Namespace) -> Results:
    games = options.balance_games
    for mod in BALANCE_MODS:
        seats = ["medium"] * neondrop.players(mod)
        figures, seconds = timed(
            partial(neondrop.simulate, mod, seats, games, "--seed", 7),
            processor_time,
        )
        wins, length = figures["team_wins"], figures["mean_length"]
        decided = sum(wins)
        first = wins[0] / decided if decided else 0.0
        undecided = (games - decided) / games
        figure = (
            f"first side {first:.0%} (target 40–60%), undecided {undecided:.0%} (15% at most), "
            f"{length:.0f} moves (12 at least), {seconds:.0f} s of processor time ({games} at most)"
        )
        met = (
            0.4 <= first <= 0.6
            and undecided <= 0.15
            and length >= 12
            and seconds <= games
        )
        yield f"{mod}, {games} games of medium: {figure}", met


def main() -> int:
    parts = {part.__name__: part for part in [playouts, matches, ladder, balance]}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", type=Path, help="a release build of neondrop")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--games", type=positive, default=60, help="in each match")
    parser.add_argument(
        "--think-ms", type=int, default=40, help="a move, against OpenSpiel"
    )
    parser.add_argument("--mods", nargs="+", default=LADDER_MODS, help="of the ladder")
    parser.add_argument(
        "--playouts", type=int, default=10_000_000, help="random games of classic"
    )
    parser.add_argument("--balance-games", type=positive, default=300)
    options = parser.parse_args()
    if options.playouts < MIN_PLAYOUTS:
        parser.error(f"--playouts must be {MIN_PLAYOUTS} or more")
    neondrop = Neondrop(options.program)
    return report(
        result for name in options.only for result in parts[name](neondrop, options)
    )


if __name__ == "__main__":
    sys.exit(main())
