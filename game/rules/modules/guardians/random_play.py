"""For the random games: positions with Guardians, and what no move may break."""

from collections.abc import Iterator
from typing import Any

from game.core.chance import RandomStream
from game.rules.commands import Command
from game.rules.modules.guardians.state import board, enlisted, placed
from game.rules.state import State


def add_to_position(position: dict[str, Any], rng: RandomStream) -> None:
    """Hand out up to six Guardians, and power some."""
    left = 6
    for seat in position["seats"]:
        seat["guardians"] = rng.between(0, min(left, 2))
        seat["powered_guardians"] = 0 if position["phase"] == "power_up" else rng.between(0, seat["guardians"])
        left -= seat["guardians"]


def invariants(before: State, after: State) -> Iterator[tuple[bool, str]]:
    """What must hold over any move, each with the complaint if it does not."""
    slots = zip(board(before).owners, board(after).owners, strict=True)
    yield all(old in (None, new) for old, new in slots), "a Guardian changes hands"
    yield all(placed(after, who) <= enlisted(after, who) for who in range(len(after.seats))), "a Guardian too many"


def is_optional(command: Command) -> bool:
    """Whether a player who ignores the module would never give this command."""
    return command.verb == "enlist"
