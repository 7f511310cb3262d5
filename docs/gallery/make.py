"""Makes the gallery: a picture of each bundled mod, and the page that shows them.

For each mod that `neondrop list` names, the computer plays the start of a seeded round,
and `neondrop show --png` paints the position. It needs only the standard library:

    python3 docs/gallery/make.py target/release/neondrop
"""

import argparse
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

DOCS = Path(__file__).resolve().parent.parent
SEED = "1"
LEVEL = "medium"
SIZE = "448x280"
# A round is played until this share of the board is filled.
FILLED_SHARE = 0.35
# Some mods clear cells as fast as they are filled, and others have very large boards.
MAX_MOVES = 24
# The last moves of a round are left out, because a side that has lost plays anywhere.
ENDING_MOVES = 4
MAX_TOTAL_BYTES = 2_500_000

INTRODUCTION = """\
# Gallery

These mods come with Neondrop. Start one with its command, or pick it in the window's menu.
To make a variant of one, run `neondrop new NAME --from MOD` and read [the tutorial](tutorial.md).

[A script](gallery/make.py) makes this page. Each picture shows a round that the computer played.
"""


@dataclass(frozen=True)
class Mod:
    name: str
    description: str


@dataclass(frozen=True)
class Program:
    path: Path
    # An empty folder, so that none of the user's mods or settings is used.
    home: Path

    def run(self, *arguments: str) -> str:
        """Returns what the command prints, and ends the script if it fails."""
        environment = dict(os.environ)
        for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA"):
            environment[name] = str(self.home)
        environment["LC_ALL"] = "C"
        environment["NO_COLOR"] = "1"
        result = subprocess.run(
            [str(self.path), *arguments],
            cwd=self.home,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if result.returncode != 0:
            sys.exit(f"neondrop {' '.join(arguments)} failed:\n{result.stderr}")
        return result.stdout


def bundled_mods(program: Program) -> list[Mod]:
    """Reads `neondrop list`, which has a line for each mod and then a blank line."""
    listing = program.run("list").split("\n\n")[0]
    mods = []
    for line in listing.splitlines():
        name, description = line.split(maxsplit=1)
        mods.append(Mod(name, description))
    return mods


def round_arguments(mod: Mod, moves: list[str]) -> list[str]:
    return [mod.name, "--seed", SEED, "--moves", ",".join(moves)]


def filled_share(position: dict[str, Any]) -> float:
    cells = "".join(position["board"])
    return 1 - cells.count(".") / len(cells)


def play(program: Program, mod: Mod) -> list[str]:
    """Plays the start of a round, and returns the moves up to its fullest board."""
    moves: list[str] = []
    shares: list[float] = []
    while len(moves) < MAX_MOVES:
        before = round_arguments(mod, moves)
        move = program.run("best", *before, "--level", LEVEL, "--threads", "1").strip()
        after = round_arguments(mod, [*moves, move])
        position = json.loads(program.run("show", *after, "--json"))
        if position["over"]:
            del shares[-ENDING_MOVES:]
            break
        moves.append(move)
        shares.append(filled_share(position))
        if shares[-1] >= FILLED_SHARE:
            break
    if not shares:
        return []
    return moves[: shares.index(max(shares)) + 1]


def paint(program: Program, mod: Mod, moves: list[str], picture: Path) -> None:
    arguments = round_arguments(mod, moves)
    program.run(
        "show", *arguments, "--png", str(picture), "--size", SIZE, "--lang", "en"
    )


def section(mod: Mod) -> str:
    return (
        f"## {mod.name}\n\n"
        f"![A round of {mod.name}](gallery/{mod.name}.png)\n\n"
        f"{mod.description}\n\n"
        f"```sh\nneondrop play {mod.name}\n```\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes the gallery of bundled mods.")
    parser.add_argument("program", type=Path, help="the path of the neondrop program")
    parser.add_argument("--only", nargs="+", metavar="MOD", help="show only these mods")
    parser.add_argument(
        "--docs", type=Path, default=DOCS, help="write in this folder, and not in docs"
    )
    arguments = parser.parse_args()
    if not arguments.program.is_file():
        parser.error(f"there is no program at {arguments.program}")

    docs: Path = arguments.docs.resolve()
    pictures = docs / "gallery"
    pictures.mkdir(parents=True, exist_ok=True)
    total_bytes = 0
    with TemporaryDirectory() as home:
        program = Program(arguments.program.resolve(), Path(home))
        mods = bundled_mods(program)
        if arguments.only:
            unknown = set(arguments.only) - {mod.name for mod in mods}
            if unknown:
                parser.error(f"no bundled mod is named {', '.join(sorted(unknown))}")
            mods = [mod for mod in mods if mod.name in arguments.only]
        for mod in mods:
            picture = pictures / f"{mod.name}.png"
            moves = play(program, mod)
            paint(program, mod, moves, picture)
            size = picture.stat().st_size
            total_bytes += size
            print(f"{mod.name}: {len(moves)} moves, {size:,} bytes")

    page = "\n".join([INTRODUCTION, *map(section, mods)])
    (docs / "gallery.md").write_text(page, encoding="utf-8", newline="\n")
    print(f"The pictures take {total_bytes:,} bytes.")
    if total_bytes > MAX_TOTAL_BYTES:
        sys.exit(f"That is more than {MAX_TOTAL_BYTES:,} bytes. Make SIZE smaller.")


if __name__ == "__main__":
    main()
