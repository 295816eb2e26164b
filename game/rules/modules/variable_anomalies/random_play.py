"""For the random games: what no move may break. A position's Anomalies get their tiles from the stack."""

from collections.abc import Iterator

from game.rules.modules.variable_anomalies.state import stacks
from game.rules.state import State

BOX = [f"x{number:02}" for number in range(1, 17)]


def invariants(before: State, after: State) -> Iterator[tuple[bool, str]]:
    """What must hold over any move, each with the complaint if it does not."""
    own = stacks(after)
    tiles = [*own.primary, *own.secondary, *own.removed, *(name for hand in own.held for name in hand if name)]
    yield sorted(tiles) == BOX, "Variable Anomalies are not conserved"
