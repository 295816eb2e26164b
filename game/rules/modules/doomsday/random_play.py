"""For the random games: positions with Doomsday, and what no move may break."""

from collections.abc import Iterator
from typing import Any

from game.catalog.catalog import standard_catalog
from game.catalog.selection import for_modules
from game.catalog.vocabulary import ERAS
from game.core.chance import RandomStream
from game.rules.modules.doomsday import components
from game.rules.modules.doomsday.state import NAME, board
from game.rules.state import State


def add_to_position(position: dict[str, Any], rng: RandomStream) -> None:
    """Give a random position Experiments and markers. Most markers start at or near their ends."""
    catalog = components.of(for_modules(standard_catalog(), (NAME,)))
    cards = rng.shuffled(catalog.experiments)
    position["experiments"] = [cards.pop() for _ in range(rng.between(0, position["era"]))]
    for seat in position["seats"]:
        seat["experiments"] = [cards.pop() for _ in range(rng.between(0, 3))]
    position["impact_after"] = rng.between(position["era"] - rng.one_in(2), ERAS)
    ends = {marker: len(track.symbols) for marker, track in catalog.doomsday.tracks.items()}
    position["markers"] = {marker: end - rng.pick((1, 1, 2, end)) for marker, end in ends.items()}
    if rng.one_in(8):
        marker = rng.pick(list(ends))
        position["markers"][marker] = ends[marker]


def invariants(before: State, after: State) -> Iterator[tuple[bool, str]]:
    """What must hold over any move, each with the complaint if it does not."""
    yield _cards(after) == _cards(before), "Experiments are not conserved"
    old, new = board(before).markers, board(after).markers
    locked = before.impact or old["save_earth"] == 5 or old["seal_fate"] == 4
    # The Chronossus may take several turns between two of the player's moves, and takes a card for each step.
    taken = len(board(after).completed[-1]) - len(board(before).completed[-1]) if after.opponent else 0
    yield sum(abs(new[marker] - old[marker]) for marker in old) <= (not locked) * (1 + taken), "a marker moves too far"


def _cards(state: State) -> list[str]:
    own = board(state)
    return sorted([*filter(None, own.experiments), *own.deck, *(name for names in own.completed for name in names)])
