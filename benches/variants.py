"""Solves small boards of mods that are not plain, and measures the time and memory of each.

    cargo build --release
    python benches/variants.py target/release/neondrop

Exits with status 1 if an answer is wrong or a target is missed. Needs Linux or macOS.
"""

import argparse
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import MIB, measure, positive, report

MAX_SECONDS = 180
MAX_MIB = 2048


@dataclass
class Variant:
    mod: str
    columns: int
    rows: int
    winner: int | None
    # The ply of the win, where it is known.
    ends_at: int | None = None

    @property
    def board(self) -> str:
        return f"{self.columns}x{self.rows}"


# These come from a separate exhaustive program, which reproduces John Tromp's table on nine
# plain boards. They have no second source, so settle a disagreement with a plain minimax.
VARIANTS = [
    Variant("misere", 4, 4, winner=2),
    Variant("misere", 5, 4, winner=2),
    Variant("misere", 4, 5, winner=2),
    Variant("misere", 6, 4, winner=2),
    Variant("misere", 5, 5, winner=1),
    Variant("misere", 6, 5, winner=2),
    Variant("cylinder", 4, 4, winner=None),
    Variant("cylinder", 5, 4, winner=None),
    Variant("cylinder", 4, 5, winner=None),
    Variant("cylinder", 6, 4, winner=None),
    Variant("cylinder", 5, 5, winner=None),
    Variant("cylinder", 6, 5, winner=1),
    Variant("popout", 4, 4, winner=None),
    Variant("popout", 5, 4, winner=None),
    Variant("popout", 4, 5, winner=1, ends_at=25),
]


def outcome_text(winner: int | None, ends_at: int | None) -> str:
    if winner is None:
        return "a draw"
    return f"player {winner} wins" + (f" on ply {ends_at}" if ends_at else "")


def solve(
    program: Path, variant: Variant, home: Path, timeout: int
) -> tuple[str, bool]:
    mod = home / "variant.lua"
    mod.write_text(
        f'local mod = require("{variant.mod}")\n'
        f"mod.columns, mod.rows = {variant.columns}, {variant.rows}\n"
        "return mod\n"
    )
    name = f"{variant.mod} {variant.board}"
    try:
        run = measure(
            [str(program), "solve", str(mod), "--json"], home, timeout=timeout
        )
    except subprocess.TimeoutExpired:
        return f"{name}: no answer in {timeout} s (target {MAX_SECONDS})", False
    except subprocess.CalledProcessError as error:
        return f"{name}: no answer, and exit status {error.returncode}", False
    found = json.loads(run.out)
    is_right_ply = variant.ends_at in (None, found["ends_at"])
    is_right = found["winner"] == variant.winner and is_right_ply
    is_within_limits = run.wall <= MAX_SECONDS and run.peak_bytes <= MAX_MIB * MIB
    figures = (
        f"{outcome_text(found['winner'], found['ends_at'])} "
        f"(known: {outcome_text(variant.winner, variant.ends_at)}), "
        f"{run.wall:.1f} s (target {MAX_SECONDS}), "
        f"{run.peak_bytes / MIB:,.0f} MiB (target {MAX_MIB:,})"
    )
    return f"{name}: {figures}", is_right and is_within_limits


def main() -> int:
    mods = sorted({variant.mod for variant in VARIANTS})
    boards = sorted({variant.board for variant in VARIANTS})
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path)
    parser.add_argument("--only", nargs="+", choices=mods, default=mods)
    parser.add_argument("--boards", nargs="+", choices=boards, default=boards)
    parser.add_argument(
        "--timeout",
        type=positive,
        default=2 * MAX_SECONDS,
        help="seconds before a board is given up",
    )
    options = parser.parse_args()
    chosen = [
        variant
        for variant in VARIANTS
        if variant.mod in options.only and variant.board in options.boards
    ]
    if not chosen:
        parser.error("no result is known for those mods on those boards")
    program = options.program.resolve()
    with TemporaryDirectory() as home:
        return report(
            solve(program, variant, Path(home), options.timeout) for variant in chosen
        )


if __name__ == "__main__":
    sys.exit(main())
