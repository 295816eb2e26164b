"""For the random games: positions with upgrades and Adventures, and what no move may break."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.catalog.catalog import standard_catalog
from game.core.chance import RandomStream
from game.rules.commands import Command
from game.rules.modules.pioneers import components
from game.rules.modules.pioneers.state import frontier
from game.rules.state import State


def add_to_position(position: dict[str, Any], rng: RandomStream) -> None:
    """Every board has a Titanium and a Neutronium slot. One seat is given the Power for the hardest cards."""
    cards = [name for name in rng.shuffled(components.of(standard_catalog()).adventures) if name != "giant_sandworm"]
    spare = Counter(standard_catalog().stock)  # What lies on a board comes out of the box.
    for seat in position["seats"]:
        spare.subtract({piece: seat.get(piece, 0) for piece in ("neutronium", "titanium")})
        spare.subtract(seat.get("breakthroughs", ()))

    def some_of(*pieces: str) -> list[str]:
        taken = [piece for piece in pieces[: rng.between(0, 2)] if spare[piece] > 0]
        spare.subtract(taken)
        return taken

    for seat in position["seats"]:
        seat["adventures"] = [cards.pop() for _ in range(rng.between(0, 6))]
        seat["upgrades"] = some_of("neutronium", "titanium")
        seat["sensors"] = some_of("circle.society", "square.warfare") if "tired" in seat else []
    position["seats"][0]["adventures"].append("giant_sandworm")


def invariants(before: State, after: State) -> Iterator[tuple[bool, str]]:
    """What must hold over any move, each with the complaint if it does not."""
    own = frontier(after)
    piles = (*own.decks.values(), *(seat.adventures for seat in own.gear))
    yield sum(map(len, piles)) == 36, "Adventures are not conserved"
    yield len(own.markers) <= 4, "a fifth Power slot"


def is_optional(command: Command) -> bool:
    """Whether a player who ignores the module would never give this command."""
    return command.verb in ("place", "free") and command.args[-1].startswith(("adventure", "power_up", "sensor_up"))
