"""Plays a whole sprint in the window by key events, then times a key's way to the screen.

Usage: sprint.py PROGRAM [--keys N]

Needs Linux, Xvfb, xdotool and libXtst. Exits 1 if the sprint is not won and recorded, or if the
99th percentile from a key event to the picture that shows it is above one frame at 60 Hz.
"""

import argparse
import ctypes
import itertools
import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from window import HEIGHT, WIDTH, Desktop, wait_until

SEED = "1"
FRAME_MS = 1000 / 60
# The window discards Space while it shows rows being cleared, which takes well under this.
CLEARING_SECONDS = 0.8

# Each piece's box as it appears.
BOXES = {
    "I": ["....", "####", "....", "...."],
    "O": ["##", "##"],
    "T": [".#.", "###", "..."],
    "S": [".##", "##.", "..."],
    "Z": ["##.", ".##", "..."],
    "J": ["#..", "###", "..."],
    "L": ["..#", "###", "..."],
}
TURN_KEYS = [[], ["x"], ["a"], ["z"]]
COLUMNS, ROWS = 10, 24

# The piece must not fall, or a step down would be taken for the answer to a key.
STILL_SPRINT = """
local mod = require("sprint")
mod.descent = 3600000
mod.layout = {}
for row = 1, 10 do
  mod.layout[row] = "111111111."
end
return mod
"""

# Rows and columns count from 0 here.
Cells = set[tuple[int, int]]
Colour = tuple[int, ...]


@dataclass
class Placement:
    move: str
    keys: list[str]
    cleared: int
    merit: float


def shape(piece: str, turns: int) -> Cells:
    box = BOXES[piece]
    size = len(box)
    cells = {(r, c) for r in range(size) for c in range(size) if box[r][c] == "#"}
    for _ in range(turns):
        cells = {(column, size - 1 - row) for row, column in cells}
    return cells


def dropped(cells: Cells, stack: Cells) -> Cells:
    while True:
        lower = {(row + 1, column) for row, column in cells}
        if lower & stack or max(lower)[0] >= ROWS:
            return cells
        cells = lower


def judge(stack: Cells) -> tuple[int, float]:
    """Gives the rows that go, and a merit that favours a low, flat stack with no holes."""
    rows = [[(r, c) in stack for c in range(COLUMNS)] for r in range(ROWS)]
    kept = [row for row in rows if not all(row)]
    heights = [
        len(column) - column.index(True) if True in column else 0
        for column in zip(*kept, strict=True)
    ]
    holes = sum(heights) - sum(map(sum, kept))
    bumps = sum(abs(left - right) for left, right in itertools.pairwise(heights))
    return ROWS - len(kept), -(3 * sum(heights) + 8 * holes + 2 * bumps)


def best_placement(piece: str, stack: Cells) -> Placement:
    """Only straight drops are tried, so the keys are a turn, some shifts and Space."""
    placements = []
    first_left = (COLUMNS - len(BOXES[piece])) // 2
    for turns, turn_keys in enumerate(TURN_KEYS):
        cells = shape(piece, turns)
        columns = [column for _, column in cells]
        for left in range(-min(columns), COLUMNS - max(columns)):
            landed = dropped({(row, left + column) for row, column in cells}, stack)
            shifts = ["Left" if left < first_left else "Right"] * abs(left - first_left)
            move = f"{left + min(columns) + 1}r{turns + 1}"
            keys = [*turn_keys, *shifts, "space"]
            placements.append(Placement(move, keys, *judge(stack | landed)))
    return max(placements, key=lambda placement: placement.merit)


def plan(desktop: Desktop, program: str) -> tuple[list[Placement], list[str]]:
    """Gives the placements that win the round, and the board that they leave."""
    placements: list[Placement] = []
    while True:
        moves = " ".join(placement.move for placement in placements)
        command = [program, "show", "sprint", "--seed", SEED, "--moves", moves]
        position = json.loads(
            subprocess.check_output([*command, "--json"], env=desktop.env)
        )
        board = position["board"]
        if position["over"]:
            if position["winner"] is None:
                sys.exit("the planned round is lost")
            return placements, board
        places = itertools.product(range(ROWS), range(COLUMNS))
        stack = {(row, column) for row, column in places if board[row][column] != "."}
        placements.append(best_placement(position["piece"], stack))


class Keyboard:
    """Sends keys through XTest, since starting xdotool would take longer than what is measured."""

    def __init__(self, desktop: Desktop) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.xlib.XStringToKeysym.restype = ctypes.c_ulong
        self.xlib.XKeysymToKeycode.restype = ctypes.c_ubyte
        name = desktop.env["DISPLAY"]
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(name.encode()))
        if not self.display:
            sys.exit(f"cannot open the display {name}")

    def tap(self, key: str) -> None:
        symbol = ctypes.c_ulong(self.xlib.XStringToKeysym(key.encode()))
        code = self.xlib.XKeysymToKeycode(self.display, symbol)
        for is_down in (True, False):
            self.xtest.XTestFakeKeyEvent(self.display, code, is_down, ctypes.c_ulong(0))
        self.xlib.XFlush(self.display)

    def close(self) -> None:
        self.xlib.XCloseDisplay(self.display)


@contextmanager
def new_desktop() -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder]
        command += ["-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            try:
                assert server.stdout
                display = ":" + server.stdout.readline().decode().strip()
                desktop = Desktop(Path(folder), display)
                desktop.env["NEONDROP_RELAY"] = "none"
                yield desktop
            finally:
                server.terminate()


def start_round(desktop: Desktop, keyboard: Keyboard) -> None:
    window = desktop.focus()
    desktop.xdotool(f"windowmove {window} 0 0 windowsize {window} {WIDTH} {HEIGHT}")
    time.sleep(1)
    keyboard.tap("Up")


def play_sprint(desktop: Desktop, keyboard: Keyboard, program: str) -> None:
    placements, board = plan(desktop, program)
    times = desktop.data / "saves/best-times.toml"
    with desktop.running([program, "play", "sprint", "--seed", SEED]):
        start_round(desktop, keyboard)
        for placement in placements:
            for key in placement.keys:
                time.sleep(0.03)
                keyboard.tap(key)
            time.sleep(CLEARING_SECONDS if placement.cleared else 0.05)
        wait_until(times.exists, "the record of a won sprint")
        wait_until(lambda: list(desktop.data.glob("saves/round-*.json")), "the save")
    save = next(desktop.data.glob("saves/round-*.json"))
    replay = [program, "replay", str(save), "--json"]
    end = json.loads(subprocess.check_output(replay, env=desktop.env))
    played = json.loads(save.read_text())
    is_as_planned = end["board"] == board and len(played["moves"]) == len(placements)
    if end["winner"] != 1 or not is_as_planned:
        sys.exit("the keys did not play the round that was planned")
    if played["time_ms"] not in tomllib.loads(times.read_text()).values():
        sys.exit(f"the time of the round is not in {times.name}")
    keys = sum(len(placement.keys) for placement in placements)
    seconds = played["time_ms"] / 1000
    print(
        f"Sprint won and recorded: {len(placements)} pieces, {keys} keys, {seconds:.2f} s"
    )


def colour_at(screen: bytes, offset: int) -> Colour:
    return tuple(screen[offset : offset + 3])


def find_telling_pixel(
    desktop: Desktop, keyboard: Keyboard
) -> tuple[int, dict[str, Colour]]:
    """Gives the offset of the piece's pixel that a shift changes most, and its colour after each key.

    It must change on each of several trips, which rules out the stars and the clock.
    """
    trips = []
    for _ in range(3):
        trip = {}
        for key in ("Left", "Right"):
            keyboard.tap(key)
            time.sleep(0.4)
            trip[key] = desktop.screen[:]
        trips.append(trip)

    def least_change(offset: int) -> float:
        return min(
            math.dist(colour_at(trip["Left"], offset), colour_at(trip["Right"], offset))
            for trip in trips
        )

    # A piece appears near the middle of the window's top third.
    rows = range(0, HEIGHT // 3, 2)
    columns = range(2 * WIDTH // 5, 3 * WIDTH // 5, 2)
    offsets = (desktop.origin + 4 * (WIDTH * y + x) for y in rows for x in columns)
    offset = max(offsets, key=least_change)
    if least_change(offset) < 100:
        sys.exit("no pixel shows the piece moving")
    return offset, {key: colour_at(screen, offset) for key, screen in trips[0].items()}


def measure_latency(
    desktop: Desktop, keyboard: Keyboard, program: str, count: int
) -> list[float]:
    """Gives the milliseconds from each key to the first picture with the piece in its new place."""
    mod = desktop.home / "still_sprint.lua"
    mod.write_text(STILL_SPRINT)
    chance = random.Random(0)
    latencies = []
    with desktop.running([program, "play", str(mod), "--seed", SEED]):
        start_round(desktop, keyboard)
        offset, colours = find_telling_pixel(desktop, keyboard)

        def key_shown() -> str:
            colour = colour_at(desktop.screen[offset : offset + 3], 0)
            return min(colours, key=lambda key: math.dist(colour, colours[key]))

        for key in itertools.islice(itertools.cycle(colours), count):
            # Uneven gaps make the keys fall at every point of a frame.
            time.sleep(chance.uniform(0.05, 0.1))
            if key_shown() == key:
                sys.exit("the piece moved before its key")
            start = time.perf_counter()
            keyboard.tap(key)
            while key_shown() != key:
                if time.perf_counter() - start > 5:
                    sys.exit("a key was never shown")
                time.sleep(0.0001)
            latencies.append(1000 * (time.perf_counter() - start))
    return latencies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--keys", type=int, default=500)
    args = parser.parse_args()
    if args.keys < 1:
        parser.error("--keys must be 1 or more")
    program = str(args.program.resolve())
    with new_desktop() as desktop, closing(Keyboard(desktop)) as keyboard:
        play_sprint(desktop, keyboard, program)
        latencies = sorted(measure_latency(desktop, keyboard, program, args.keys))
    median = statistics.median(latencies)
    percentile = latencies[math.ceil(0.99 * len(latencies)) - 1]
    print(f"From a key to the screen at {WIDTH}x{HEIGHT}, over {len(latencies)} keys:")
    for name, ms in (("Median", median), ("99th percentile", percentile)):
        print(f"{name:18}{ms / FRAME_MS:6.2f} frames{ms:8.1f} ms")
    met = percentile <= FRAME_MS
    print(f"One frame at most at the 99th percentile: {'met' if met else 'MISSED'}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
