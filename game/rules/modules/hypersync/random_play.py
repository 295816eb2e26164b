"""For the random games: positions with Hypersync tiles out, and what no move may break."""

from collections.abc import Iterator
from typing import Any

from game.catalog.vocabulary import CAPITAL
from game.core.chance import RandomStream
from game.rules.commands import Command
from game.rules.modules.hypersync.state import tiles_out
from game.rules.state import State


def add_to_position(position: dict[str, Any], rng: RandomStream) -> None:
    """Put tiles on past Eras. Half the players have their Focus on one."""
    for seat in position["seats"]:
        eras = rng.shuffled(range(1, position["era"]))[: rng.between(0, 3)]
        seat["hypersync"] = dict(zip(rng.shuffled(CAPITAL), eras, strict=False))
        if eras and "tired" in seat and rng.one_in(2):
            seat["focus"] = eras[0]


def invariants(before: State, after: State) -> Iterator[tuple[bool, str]]:
    """What must hold over any move, each with the complaint if it does not."""
    for who in range(len(after.seats)):
        new = tiles_out(after, who).items() - tiles_out(before, who).items()
        yield all(before.era <= era <= after.era for _, era in new), "a Hypersync tile is put on the past"


def is_optional(command: Command) -> bool:
    """Whether a player who ignores the module would never give this command."""
    return command.verb == "future"
