"""What the benchmarks of the command line share: timing one run, and reporting targets."""

import argparse
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

MIB = 1 << 20

# A line of the report, and whether its target is met.
Results = Iterator[tuple[str, bool]]


@dataclass
class Run:
    out: str
    wall: float
    cpu: float
    peak_bytes: int


def measure(
    command: list[str],
    home: Path,
    lines: Iterable[str] = (),
    timeout: float | None = None,
) -> Run:
    """One run that must succeed, start-up included. Needs Linux or macOS."""
    with TemporaryFile("w+") as given, TemporaryFile("w+") as out:
        given.writelines(f"{line}\n" for line in lines)
        given.seek(0)
        started = time.perf_counter()
        child = subprocess.Popen(
            command, stdin=given, stdout=out, env={"HOME": str(home)}
        )
        # `child.kill` could reap the child, and `wait4` would then lose its usage.
        killer = threading.Timer(timeout or 0, os.kill, [child.pid, signal.SIGKILL])
        if timeout:
            killer.start()
        try:
            _, status, usage = os.wait4(child.pid, 0)
        finally:
            killer.cancel()
        wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if timeout and wall >= timeout:
            raise subprocess.TimeoutExpired(command, timeout)
        if child.returncode != 0:
            raise subprocess.CalledProcessError(child.returncode, command)
        out.seek(0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Run(out.read(), wall, usage.ru_utime + usage.ru_stime, peak)


def timed(work: Callable[[], Any], clock: Callable[[], float]) -> tuple[Any, float]:
    started = clock()
    answer = work()
    return answer, clock() - started


def positive(text: str) -> int:
    """The type of a flag that counts something."""
    number = int(text)
    if number < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def report(results: Results) -> int:
    """Prints each result as it comes, and gives the exit status."""
    all_met = True
    for line, met in results:
        print("ok    " if met else "MISSED", line, flush=True)
        all_met &= met
    return 0 if all_met else 1
