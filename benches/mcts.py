"""Plays `hard` against OpenSpiel's Monte Carlo tree search with random rollouts."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import pyspiel
from driver import Mod, Neondrop
from measure import timed

# OpenSpiel's own default, for results from -1 to 1.
EXPLORATION = 2.0
MEMORY_MIB = 512


@dataclass
class Match:
    """`mod` and OpenSpiel's `game` have the same rules, and `move_text` writes an action as our move."""

    neondrop: Neondrop
    mod: Mod
    game: Any
    move_text: Callable[[int], str]
    think_ms: int

    def play(self, games: int) -> list[float]:
        """Gives our points from each game. OpenSpiel also gets the time that our process takes to start."""
        at_once = partial(self.neondrop.best, self.mod, [], "--level", "random")
        start = statistics.median(
            timed(at_once, time.perf_counter)[1] for _ in range(9)
        )
        seconds = self.think_ms / 1000 + start
        return [self.play_game(seed, seconds) for seed in range(games)]

    def play_game(self, seed: int, peer_seconds: float) -> float:
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            self.game,
            evaluator,
            EXPLORATION,
            max_simulations=10**9,
            max_memory_mb=MEMORY_MIB,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=peer_seconds,
        )
        state, ours = self.game.new_initial_state(), seed % 2
        while not state.is_terminal():
            if state.current_player() == ours:
                state.apply_action(self.our_action(state, seed))
            else:
                state.apply_action(bot.step(state))
        return float(state.returns()[ours] + 1) / 2

    def our_action(self, state: Any, seed: int) -> int:
        moves = [self.move_text(action) for action in state.history()]
        move = self.neondrop.hard_move(self.mod, moves, seed, self.think_ms)
        actions: dict[str, int] = {
            self.move_text(action): action for action in state.legal_actions()
        }
        return actions[move]
