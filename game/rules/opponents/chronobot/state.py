"""What a game against the 2017 Chronobot stores."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import Count
from game.core.schema import Among, Length
from game.rules.opponents.chronobot import components
from game.rules.state import State

NAME = "chronobot"
MINIMUMS = {"minimum_3": 3, "minimum_6": 6}  # The turns that it gets in each Era, however soon the player passes.


@dataclass(frozen=True, slots=True)
class ChronobotState:
    """Where tokens 1 to 6 are, and how many turns of its minimum it has yet to take."""

    tokens: Annotated[tuple[Annotated[str, Among("chronobot_space")], ...], Length(6, 6)]
    owed: Count


def board(state: State) -> ChronobotState:
    """The 2017 Chronobot's state, in a game that has it."""
    own: ChronobotState = state.module_state[NAME]
    return own


def level(catalog: Catalog, difficulty: Collection[str]) -> components.Level:
    """The level that a game's difficulty names."""
    return next(own for name, own in components.of(catalog).levels.items() if name in difficulty)
