"""Plays one level against another in `simulate`, from each side of a mod in turn."""

import sys
from dataclasses import dataclass

from driver import Neondrop

# The seats of each team, in the order of the mod's `teams`. No command prints them.
TEAMS = {"doubles": [[1, 3], [2, 4]]}


@dataclass
class Tally:
    """The games of the higher level. A side is a team, or a player who has none."""

    won: int
    lost: int
    undecided: int

    @property
    def games(self) -> int:
        return self.won + self.lost + self.undecided


def play_each_side(
    neondrop: Neondrop, mod: str, higher: str, lower: str, games: int
) -> list[Tally]:
    """The higher level has all the seats of one side, and the games are split among the sides."""
    seats = range(1, neondrop.players(mod) + 1)
    sides = TEAMS.get(mod, [[seat] for seat in seats])
    games_a_side = max(1, games // len(sides))
    tallies = []
    for index, side in enumerate(sides):
        levels = [higher if seat in side else lower for seat in seats]
        figures = neondrop.simulate(mod, levels, games_a_side, "--seed", index)
        wins = figures["team_wins"]
        if len(wins) != len(sides):
            sys.exit(f"{mod} has teams: add their seats to TEAMS in {__file__}")
        decided = sum(wins)
        won = wins[index]
        tallies.append(Tally(won, decided - won, figures["games"] - decided))
    return tallies


def share_of_games(tallies: list[Tally]) -> float:
    """An undecided game is shared evenly among the sides."""
    points = sum(tally.won + tally.undecided / len(tallies) for tally in tallies)
    return points / sum(tally.games for tally in tallies)


def share_against_one_rival(tallies: list[Tally]) -> float:
    """Equal levels get one half with any number of sides. With two, it is the share of the games."""
    own = share_of_games(tallies)
    one_rival = (1 - own) / (len(tallies) - 1)
    return own / (own + one_rival)
