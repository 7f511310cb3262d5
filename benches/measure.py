"""What the benchmarks of the command line share: timing one run, and reporting targets."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

MIB = 1 << 20

# A line of the report, and whether its target is met.
Results = Iterator[tuple[str, bool]]


@dataclass
class Run:
    out: str
    wall: float
    cpu: float
    peak_bytes: int


def measure(command: list[str], home: Path, lines: Iterable[str] = ()) -> Run:
    """One run that must succeed, start-up included. Needs Linux or macOS."""
    with TemporaryFile("w+") as given, TemporaryFile("w+") as out:
        given.writelines(f"{line}\n" for line in lines)
        given.seek(0)
        started = time.perf_counter()
        child = subprocess.Popen(
            command, stdin=given, stdout=out, env={"HOME": str(home)}
        )
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            raise subprocess.CalledProcessError(child.returncode, command)
        out.seek(0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Run(out.read(), wall, usage.ru_utime + usage.ru_stime, peak)


def report(results: Results) -> int:
    """Prints each result as it comes, and gives the exit status."""
    all_met = True
    for line, met in results:
        print("ok    " if met else "MISSED", line, flush=True)
        all_met &= met
    return 0 if all_met else 1
