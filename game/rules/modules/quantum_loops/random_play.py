"""For the random games: positions with Quantum tiles out, and what no move may break."""

from collections.abc import Iterator
from typing import Any

from game.catalog.catalog import standard_catalog
from game.core.chance import RandomStream
from game.rules.commands import Command
from game.rules.modules.quantum_loops import components
from game.rules.modules.quantum_loops.state import HUB, QUANTUM, loops
from game.rules.state import State


def add_to_position(position: dict[str, Any], rng: RandomStream) -> None:
    """Give some players a card, and one of them Multiverse Hub in place of another Superproject."""
    cards = rng.shuffled(components.of(standard_catalog()).loops)
    for seat in position["seats"]:
        if "tired" in seat and rng.one_in(3):
            seat["loop"] = cards.pop()
            seat["warps"].append(f"{rng.between(1, position['era'] - 1)}.{QUANTUM}")
    position["loops"] = cards[:3]
    if position["seats"][0]["superprojects"]:
        position["seats"][0]["superprojects"][0] = HUB.partition(".")[2]


def superprojects_from_the_box(state: State) -> list[str]:
    """Any of these may have been built without ever lying on the Timeline."""
    return list(state.catalog.projects)


def invariants(before: State, after: State) -> Iterator[tuple[bool, str]]:
    """What must hold over any move, each with the complaint if it does not."""
    old, new = _cards(before), _cards(after)
    yield new == old or (bool(after.opponent) and new < old), "Quantum Loop cards are not conserved"


def _cards(state: State) -> set[str]:
    own = loops(state)
    return {*own.offer, *own.deck, *(seat.card for seat in own.favours if seat.card)}


def is_optional(command: Command) -> bool:
    """Whether a player who ignores the module would never give this command."""
    return command.verb == "warp" and QUANTUM in command.args
