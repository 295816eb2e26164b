"""What the 2020 Chronobot's data.yaml declares, and the check of house rules that change it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.core.errors import BadInput, unknown
from game.core.schema import Between, Length
from game.rules.opponents.shared.checks import piece_faults, repeats
from game.rules.opponents.shared.components_2020 import ACTIONS, NO_EXOSUIT, Action, Rules2020

NAME = "chronobot_2020"
Turns = Annotated[int, Between(0, 20)]


@dataclass(frozen=True, kw_only=True)
class Chronobot(Rules2020):
    loops: Annotated[tuple[Annotated[tuple[Action, ...], Length(2, 10)], ...], Length(1, 3)]
    tokens: Annotated[tuple[Action, ...], Length(4, 4)]
    minimum: Turns


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The key that it adds to the catalog."""

    chronobot_2020: Chronobot


def of(catalog: Catalog) -> Chronobot:
    """The 2020 Chronobot's part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog.chronobot_2020


def faults(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    """What house rules have made unplayable."""
    rules = of(catalog)
    spaces = [space for loop in rules.loops for space in loop]
    yield from piece_faults(catalog, NAME)
    yield from repeats(spaces, (NAME, "loops"))
    yield from (unknown(space, ACTIONS).within(NAME, "loops") for space in spaces if space not in ACTIONS)
    for space in rules.tokens:
        if space not in spaces:
            yield unknown(space, spaces).within(NAME, "tokens")
    for loop in rules.loops:
        if all(space in NO_EXOSUIT for space in loop):
            yield BadInput("bad.unplayable.idle_loop", NAME, "loops", spaces=", ".join(loop))
