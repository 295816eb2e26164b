"""For the random games: what no move may break."""

from collections.abc import Iterator

from game.rules.modules.alternate_timeline.state import timeline
from game.rules.state import State


def invariants(before: State, after: State) -> Iterator[tuple[bool, str]]:
    """What must hold over any move, each with the complaint if it does not."""
    yield timeline(after).tiles == timeline(before).tiles, "the Timeline tiles change"
    slots = {(filled.era, filled.slot) for filled in timeline(after).filled}
    yield len(slots) == sum(len(seat.warps) for seat in after.seats), "the Warp tiles do not each have a slot"
