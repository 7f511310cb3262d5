"""Launch time, memory and idle CPU of the window, against GNOME Four-in-a-row and the first release.

Usage: window.py PROGRAM RELEASE [--runs N]

RELEASE is a build of commit 12de238. Needs Linux, Xvfb, xdotool and `four-in-a-row`.
Exits 1 if a target is missed.
"""

import argparse
import json
import mmap
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from measure import Results, report

WIDTH, HEIGHT = 1920, 1080
# Everything comes to rest within ten seconds of the last input.
SETTLING_SECONDS = 11.0
IDLE_SECONDS = 20.0
MANY_SAVES = 5000

Process = subprocess.Popen[bytes]


def wait_until(done: Callable[[], object], what: str) -> float:
    """Returns the seconds that it took."""
    start = time.perf_counter()
    while not done():
        if time.perf_counter() - start > 60:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.001)
    return time.perf_counter() - start


class Desktop:
    """An Xvfb whose screen can be read as memory, and a home folder."""

    def __init__(self, folder: Path, display: str) -> None:
        self.home = folder / "home"
        self.data = self.home / ".local/share/neondrop"
        self.home.mkdir()
        self.env = {
            "PATH": os.environ["PATH"] + ":/usr/games",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(folder),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "NEONDROP_RELAY": "none",
        }
        with (folder / "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.origin = len(self.screen) - 4 * WIDTH * HEIGHT

    def sample(self, step: int = 150) -> list[bytes]:
        starts = (self.origin + 4 * WIDTH * row for row in range(90, HEIGHT, step))
        return [self.screen[start : start + 4 * WIDTH] for start in starts]

    def is_drawn(self) -> bool:
        """A window that is only mapped has one colour, and the empty screen another."""
        rows = {row for row in self.sample() if any(row.strip(b"\0"))}
        return (
            len({pixel for row in rows for pixel in struct.iter_unpack("I", row)}) > 4
        )

    def xdotool(self, line: str) -> str:
        command = ["xdotool", *line.split()]
        done = subprocess.run(
            command, env=self.env, capture_output=True, text=True, check=False
        )
        return done.stdout.strip()

    @contextmanager
    def running(self, command: list[str]) -> Iterator[tuple[Process, float]]:
        """Gives the process, and the seconds from its launch to its first drawn frame."""
        wait_until(lambda: not self.is_drawn(), "an empty screen")
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command, env=self.env, stdout=quiet, stderr=quiet
        ) as process:
            try:
                wait_until(self.is_drawn, f"the window of {command[0]}")
                yield process, time.perf_counter() - start
            finally:
                process.kill()

    def launch_ms(self, command: list[str]) -> float:
        with self.running(command) as (_, seconds):
            return 1000 * seconds

    def focus(self) -> str:
        wait_until(
            lambda: self.xdotool("search --class neondrop"), "the window's class"
        )
        window = self.xdotool("search --class neondrop")
        self.xdotool(f"windowfocus --sync {window}")
        return window


def resident_mib(process: Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def cpu_seconds(process: Process) -> float:
    """The scheduler's own count, since clock ticks are too coarse for a window at rest."""
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in threads) / 1e9


def cpu_seconds_with_ended_threads(process: Process) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def at_rest(desktop: Desktop, process: Process) -> tuple[float, float]:
    """Resident MiB and percent of a core, with the pointer in the window."""
    desktop.xdotool(f"mousemove {WIDTH // 2} {HEIGHT // 2}")
    time.sleep(SETTLING_SECONDS)
    before = cpu_seconds(process)
    time.sleep(IDLE_SECONDS)
    return resident_mib(process), 100 * (cpu_seconds(process) - before) / IDLE_SECONDS


def resize_ms(desktop: Desktop, process: Process, window: str) -> float:
    """CPU for each size while the window is dragged out to the full screen."""
    sizes = [(WIDTH - 10 * step, HEIGHT - 5 * step) for step in range(60, 0, -1)]
    desktop.xdotool(f"windowmove {window} 0 0")
    before = cpu_seconds(process)
    desktop.xdotool(
        " ".join(f"windowsize {window} {w} {h} sleep 0.1" for w, h in sizes)
    )
    return 1000 * (cpu_seconds(process) - before) / len(sizes)


def at_scale(desktop: Desktop, program: str, scale: int) -> tuple[float, float]:
    """Milliseconds to resume a long round among many saves, and of CPU to list many mods."""
    shutil.rmtree(desktop.data)
    (desktop.data / "mods").mkdir(parents=True)
    for number in range(20 * scale):
        (desktop.data / f"mods/m{number:03}.lua").write_text("return { columns = 9 }")
    wide = desktop.home / "wide.lua"
    wide.write_text(
        "return { columns = 64, rows = 64, players = 6, win_length = false }"
    )
    moves = ",".join(str(1 + number % 64) for number in range(400 * scale))
    with desktop.running([program, "play", str(wide), "--moves", moves]):
        wait_until(lambda: list(desktop.data.glob("saves/match-*")), "the save")
    save = next(desktop.data.glob("saves/match-*"))
    assert len(json.loads(save.read_text())["moves"]) == 400 * scale
    for number in range(100 * scale):
        shutil.copy(save, save.with_name(f"round-{number}.json"))
    with desktop.running([program, "resume"]) as (process, seconds):
        window = desktop.focus()
        desktop.xdotool("key Escape Down Down Return Down sleep 0.5")
        before = cpu_seconds_with_ended_threads(process)
        desktop.xdotool("key Return sleep 3")
        listing = cpu_seconds_with_ended_threads(process) - before
        # The open mod is listed after the folder's.
        desktop.xdotool("key End Up Return sleep 0.5 key Return")
        last = f"m{20 * scale - 1:03}"
        wait_until(
            lambda: last in desktop.xdotool(f"getwindowname {window}"), "the last mod"
        )
        return 1000 * seconds, 1000 * listing


def saves_list_ms(desktop: Desktop, program: str) -> float:
    """From the key until the picture stops changing, which is when every row has its result."""
    shutil.rmtree(desktop.data)
    with desktop.running([program, "play", "--moves", "44536216"]):
        wait_until(lambda: list(desktop.data.glob("saves/match-*")), "the save")
    save = next(desktop.data.glob("saves/match-*"))
    for number in range(MANY_SAVES - 1):
        shutil.copy(save, save.with_name(f"match-classic-{number:012x}.json"))
    with desktop.running([program, "play"]):
        desktop.focus()
        desktop.xdotool("key Escape Down Down Down Down sleep 1")
        shown = desktop.sample(step=10)
        start = changed = time.perf_counter()
        desktop.xdotool("key --delay 0 Return")
        while time.perf_counter() - start < 2:
            now = desktop.sample(step=10)
            if now != shown:
                shown = now
                changed = time.perf_counter()
            time.sleep(0.002)
        return 1000 * (changed - start)


def after_six_moves(desktop: Desktop, program: str) -> tuple[float, float, float]:
    """Resident MiB and percent of a core at rest, and then the milliseconds of one resize."""
    shutil.rmtree(desktop.data, ignore_errors=True)
    with desktop.running([program]) as (process, _):
        window = desktop.focus()
        moves = " ".join(f"sleep 0.7 key {key}" for key in "445362")
        desktop.xdotool(f"key Left {moves}")
        return *at_rest(desktop, process), resize_ms(desktop, process, window)


def results(desktop: Desktop, program: str, release: str, runs: int) -> Results:
    commands = [[program], [release], ["four-in-a-row"]]
    # The first launch of each fills the caches, and is left out.
    times = [
        [desktop.launch_ms(command) for command in commands] for _ in range(runs + 1)
    ][1:]
    launch, old_launch, peer_launch = map(statistics.median, zip(*times, strict=True))
    with desktop.running(["four-in-a-row"]) as (process, _):
        peer_memory, peer_idle = at_rest(desktop, process)
    old_memory, old_idle, _ = after_six_moves(desktop, release)
    memory, idle, resize = after_six_moves(desktop, program)
    rows = [
        ("Launch, ms", launch, old_launch, peer_launch, launch <= peer_launch / 2),
        ("Memory, MiB", memory, old_memory, peer_memory, memory < peer_memory),
        ("CPU at rest, %", idle, old_idle, peer_idle, idle <= 2),
    ]
    for name, ours, old, peer, is_met in rows:
        yield f"{name}: {ours:.2f}, and GNOME's {peer:.2f}", is_met
        figure = (
            f"{ours / old:.2f} times the first release's {old:.2f} (target 1.1 at most)"
        )
        yield f"  {figure}", ours / old <= 1.1
    print(f"CPU for one step of a resize near {WIDTH}x{HEIGHT}: {resize:.1f} ms")
    opening = statistics.median(saves_list_ms(desktop, program) for _ in range(3))
    yield (
        f"The list of {MANY_SAVES} saves: {opening:.0f} ms (target 100)",
        opening <= 100,
    )
    for scale in (1, 10):
        resume, listing = at_scale(desktop, program, scale)
        print(
            f"Resume {400 * scale} moves on 64x64 among {100 * scale} saves: {resume:.0f} ms; "
            f"CPU to list {20 * scale} mods: {listing:.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("release", type=Path)
    parser.add_argument("--runs", type=int, default=7)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            try:
                assert server.stdout
                desktop = Desktop(
                    Path(folder), ":" + server.stdout.readline().decode().strip()
                )
                programs = [
                    str(path.resolve()) for path in (args.program, args.release)
                ]
                status = report(results(desktop, programs[0], programs[1], args.runs))
            finally:
                server.terminate()
    sys.exit(status)


if __name__ == "__main__":
    main()
