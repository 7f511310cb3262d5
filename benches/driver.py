"""Asks a build of Neondrop for positions, moves and simulations."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# A bundled mod's name, or a Lua file.
Mod = str | Path


@dataclass
class Neondrop:
    program: Path

    def run(self, *arguments: object) -> str:
        command = [str(self.program.resolve()), *map(str, arguments)]
        return subprocess.run(
            command, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    def show(self, mod: Mod, moves: Sequence[str], *more: object) -> Any:
        text = self.run("show", mod, "--moves", " ".join(moves), "--json", *more)
        return json.loads(text)

    def best(self, mod: Mod, moves: Sequence[str], *more: object) -> str:
        return self.run("best", mod, "--moves", " ".join(moves), *more).strip()

    def hard_move(
        self, mod: Mod, moves: Sequence[str], seed: int, think_ms: int
    ) -> str:
        """It thinks on one thread, so that both sides of a match have equal means."""
        limits = ["--think-ms", think_ms, "--threads", 1]
        return self.best(mod, moves, "--level", "hard", "--seed", seed, *limits)

    def simulate(
        self, mod: Mod, seats: Sequence[str], games: int, *more: object
    ) -> Any:
        arguments = ["--seats", ",".join(seats), "--games", games, "--json", *more]
        return json.loads(self.run("simulate", mod, *arguments))

    def players(self, mod: Mod) -> int:
        return len(self.show(mod, [])["scores"])
