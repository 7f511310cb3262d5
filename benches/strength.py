"""Measures how well the computer plays mods with hooks, solo games, wide boards and teams.

    cargo build --release
    pip install open_spiel
    python benches/strength.py target/release/neondrop RELEASE

RELEASE is a build of commit 12de238. Exits with status 1 if a target is missed.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pyspiel
from driver import Mod, Neondrop
from levels import play_each_side
from mcts import Match
from measure import Results, positive, report, timed

MODS = Path(__file__).resolve().parent / "mods"
# The mods of two players that have hooks, and that the release can load.
BUNDLED = ["misere", "popout", "cascade", "powerup", "tetra"]
UNBUNDLED = ["flips", "idle", "most_lines", "sinking", "slippery", "two_moves"]
GAMES_AT_ONCE = 2
OPENING_MOVES = 2
# A game against the release that is still going after this many moves counts as a draw.
MAX_MOVES = 300
TEN_BY_TEN_PIECES = 25_000
JELLY_PIECES = 200
GOMOKU_SIZE = 15


@dataclass
class Bench:
    program: Neondrop
    release: Neondrop
    mods: list[str]
    # Where these are None, each part has a figure of its own.
    games: int | None
    think_ms: int | None
    pieces: int | None


def random_moves(
    neondrop: Neondrop, mod: Mod, count: int, seed: int, *more: object
) -> list[str]:
    chance = random.Random(seed)
    moves: list[str] = []
    for _ in range(count):
        position = neondrop.show(mod, moves, "--seed", seed, *more)
        moves.append(chance.choice(position["legal"]))
    return moves


def points_against_release(bench: Bench, mod: Mod, number: int) -> float:
    """The two games of a pair have the same seed and opening, with the sides swapped."""
    seed, our_seat = number // 2, 1 + number % 2
    moves = random_moves(bench.program, mod, OPENING_MOVES, seed)
    while True:
        position = bench.program.show(mod, moves, "--seed", seed)
        if position["winner"] is not None:
            return float(position["winner"] == our_seat)
        if position["over"] or len(moves) >= MAX_MOVES:
            return 0.5
        mover = bench.program if position["player"] == our_seat else bench.release
        moves.append(mover.hard_move(mod, moves, seed, bench.think_ms or 100))


def release(bench: Bench) -> Results:
    pairs = max(1, (bench.games or 40) // 2)
    games = 2 * pairs
    shares = []
    for name in bench.mods:
        mod = MODS / f"{name}.lua" if name in UNBUNDLED else name
        play = partial(points_against_release, bench, mod)
        with ThreadPoolExecutor(GAMES_AT_ONCE) as pool:
            share = statistics.mean(pool.map(play, range(games)))
        shares.append(share)
        figure = f"{share:.1%} of the points in {games} games (target 50%)"
        yield f"{name}, hard against the release: {figure}", share >= 0.5
    overall = statistics.mean(shares)
    figure = f"{overall:.1%} of the points in {games * len(shares)} games (target 70%)"
    yield f"Overall, hard against the release: {figure}", overall >= 0.7


def ten_by_ten(bench: Bench) -> Results:
    """A game that reaches the cap would have gone on, so the mean is a lower bound."""
    games, cap = bench.games or 20, bench.pieces or TEN_BY_TEN_PIECES
    mod = MODS / "ten_by_ten.lua"
    figures = bench.program.simulate(mod, ["medium"], games, "--max-moves", cap)
    rows = figures["mean_scores"][0]
    capped = (
        f"{figures['unfinished']} of {games} games reached the cap of {cap:,} pieces"
    )
    figure = f"at least {rows:,.0f} rows a game (target 5,000); {capped}"
    yield f"ten_by_ten, medium: {figure}", rows >= 5000


def marathon(bench: Bench) -> Results:
    games = bench.games or 20
    cap = ["--max-moves", bench.pieces] if bench.pieces else []
    figures = bench.program.simulate(
        "marathon", ["hard"], games, "--set", "level=1", *cap
    )
    wins = figures["wins"][0]
    figure = f"wins {wins} of {games} games (target 19 of 20)"
    yield f"marathon, hard: {figure}", wins / games >= 19 / 20


def jelly(bench: Bench) -> Results:
    games, pieces = bench.games or 20, bench.pieces or JELLY_PIECES

    def best_chain(seed: int) -> float:
        """`simulate` gives only the mean of a variable, so each game has a run of its own."""
        more = ["--seed", seed, "--max-moves", pieces, "--threads", 1]
        figures = bench.program.simulate("jelly", ["hard"], 1, *more)
        return float(figures["mean_variables"].get("best_chain", 0))

    with ThreadPoolExecutor(GAMES_AT_ONCE) as pool:
        chains = list(pool.map(best_chain, range(games)))
    long_chains = sum(chain >= 5 for chain in chains)
    figure = (
        f"a chain of 5 or more in {long_chains} of {games} games of {pieces} pieces "
        f"(target half); the mean best chain is {statistics.mean(chains):.1f}"
    )
    yield f"jelly, hard: {figure}", long_chains / games >= 0.5


def stone_text(action: int) -> str:
    row, column = divmod(action, GOMOKU_SIZE)
    return f"{column + 1}@{row + 1}"


def gomoku(bench: Bench) -> Results:
    games, think_ms = bench.games or 20, bench.think_ms or 200
    game = pyspiel.load_game("gomoku", {"size": GOMOKU_SIZE, "connect": 5})
    points = Match(bench.program, "gomoku", game, stone_text, think_ms).play(games)
    wins = points.count(1.0)
    figure = f"wins {wins} of {games} games (target 9 of 10)"
    yield f"gomoku, hard against MCTS at {think_ms} ms: {figure}", wins / games >= 0.9


def teams(bench: Bench) -> Results:
    tallies = play_each_side(
        bench.program, "doubles", "hard", "medium", bench.games or 60
    )
    for team, tally in enumerate(tallies, 1):
        decided = tally.won + tally.lost
        share = tally.won / decided if decided else 0.0
        figure = f"{share:.1%} of {decided} decided games (target 70%)"
        yield f"doubles, hard as team {team} against medium: {figure}", share >= 0.7


def extra_ms(
    neondrop: Neondrop, mod: Mod, moves: list[str], think_ms: int, *more: object
) -> float:
    """With no time to think, the program only starts and tries each legal move once."""

    def move_ms(allowed: int) -> float:
        move = partial(neondrop.best, mod, moves, "--think-ms", allowed, *more)
        return 1000 * timed(move, time.perf_counter)[1]

    return move_ms(think_ms) - move_ms(0)


def allowance(bench: Bench) -> Results:
    positions, think_ms = bench.games or 6, bench.think_ms or 500
    mod = MODS / "slow.lua"
    for form in ["two", "three", "solo"]:
        setting = ["--set", f"form={form}"]
        times = []
        for seed in range(positions):
            # No form of the mod can end within five moves.
            moves = random_moves(bench.program, mod, seed % 6, seed, *setting)
            times.append(
                extra_ms(bench.program, mod, moves, think_ms, "--seed", seed, *setting)
            )
        ratio = max(times) / think_ms
        figure = (
            f"the slowest of {positions} moves takes {max(times):.0f} ms more than with no time, "
            f"{ratio:.2f} times its {think_ms} ms (target 1.2 at most)"
        )
        yield f"Slow hooks, {form}: {figure}", ratio <= 1.2


PARTS: dict[str, Callable[[Bench], Results]] = {
    part.__name__: part
    for part in [release, ten_by_ten, marathon, jelly, gomoku, teams, allowance]
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path)
    parser.add_argument("release", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument(
        "--mods", nargs="+", default=BUNDLED + UNBUNDLED, help="against the release"
    )
    parser.add_argument(
        "--games",
        type=positive,
        help="by default 40 a mod for release, 60 for teams, 6 positions for allowance, and 20 for the rest",
    )
    parser.add_argument(
        "--think-ms",
        type=positive,
        help="by default 100 for release, 200 for gomoku and 500 for allowance",
    )
    parser.add_argument(
        "--pieces", type=positive, help="the most in a solo game, for a quick trial"
    )
    options = parser.parse_args()
    bench = Bench(
        Neondrop(options.program),
        Neondrop(options.release),
        options.mods,
        options.games,
        options.think_ms,
        options.pieces,
    )
    return report(result for name in options.only for result in PARTS[name](bench))


if __name__ == "__main__":
    sys.exit(main())
