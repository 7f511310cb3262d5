"""Kills the guest of a network match again and again, and checks that the host's memory stays level.

Run it in a network namespace of its own:

    unshare -rn sh -c 'ip link set lo up; python3 benches/reconnections.py PROGRAM'

Needs Linux. Exits with status 1 if the host's memory, threads or open files grow.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import Results, positive, report

FLAGS = ["--text", "--relay", "none", "--bind", "127.0.0.1:0"]
# Each move takes its own disc away again, so that the round never ends.
MOD = (
    "return { on_move = function(game, move) game:remove(game.rows, move.column) end }"
)
PAUSE_SECONDS = 1
# What each may grow by, between the first third of the run and the last.
SLACK = {"KiB": 4096, "threads": 4, "files": 4}

Process = subprocess.Popen[str]


def start(program: str, home: Path, *arguments: str) -> Process:
    environment = {"HOME": str(home), "LANG": "C", "NEONDROP_RELAY": "none"}
    pipe = subprocess.PIPE
    command = [program, *arguments, *FLAGS]
    return subprocess.Popen(
        command, env=environment, stdin=pipe, stdout=pipe, text=True
    )


def read_until(process: Process, words: str) -> str:
    assert process.stdout
    for line in process.stdout:
        if words in line:
            return line
    sys.exit(f"a process ended before it said {words!r}")


def play(process: Process) -> None:
    assert process.stdin
    process.stdin.write("1\n")
    process.stdin.flush()


def usage(process: Process) -> dict[str, int]:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return {
        "KiB": int(status.split("VmRSS:")[1].split()[0]),
        "threads": int(status.split("Threads:")[1].split()[0]),
        "files": len(os.listdir(f"/proc/{process.pid}/fd")),
    }


def results(program: str, folder: Path, seconds: int) -> Results:
    mod = folder / "endless.lua"
    mod.write_text(MOD)
    samples = []
    with start(program, folder / "host", "host", str(mod)) as host:
        invite = read_until(host, "neondrop join")
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with start(program, folder / "guest", "join", invite) as guest:
                play(host)
                play(guest)
                read_until(host, "Fantôme plays")
                guest.kill()
            samples.append(usage(host))
            time.sleep(PAUSE_SECONDS)
        host.kill()
    third = max(1, len(samples) // 3)
    for name, slack in SLACK.items():
        early = max(sample[name] for sample in samples[:third])
        late = max(sample[name] for sample in samples[-third:])
        figure = f"{early} early, {late} late, over {len(samples)} reconnections"
        yield f"The host's {name}: {figure}", late <= early + slack


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seconds", type=positive, default=1200)
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        path = str(options.program.resolve())
        sys.exit(report(results(path, Path(name), options.seconds)))
