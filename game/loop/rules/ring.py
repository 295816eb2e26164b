"""Positions on the ring of eras, and how commands name them."""

from game.loop.catalog.components import ERAS, RING
from game.loop.rules.state import NOWHERE, State

NUMBER = {name: era for era, name in enumerate(ERAS)}
BESIDE = [((era - 1) % RING, (era + 1) % RING) for era in range(RING)]  # The previous era and the next.


def distance(one: int, other: int) -> int:
    """In eras, by the shorter way."""
    apart = (one - other) % RING
    return apart if apart <= RING // 2 else RING - apart


def around(era: int, most: int, least: int = 1) -> list[int]:
    """The eras that are so far away, nearest first."""
    return [(era + way * far) % RING for far in range(least, most + 1) for way in (-1, 1)]


def route(start: int, end: int) -> tuple[int, ...]:
    """Every era along the shorter way, both ends included."""
    way = 1 if (end - start) % RING <= RING // 2 else -1
    return tuple((start + way * far) % RING for far in range(distance(start, end) + 1))


def places(state: State, seat: int, place: str) -> list[int]:
    """The eras that a card's word for a place covers, seen from an agent."""
    here = state.agents[seat].era
    if place in ("", "yours"):
        return [here]
    kind = place.removeprefix("each_")
    if kind in ("adjacent", "previous", "next"):
        return list(BESIDE[here]) if kind == "adjacent" else [BESIDE[here][kind == "next"]]
    if kind == "anywhere":
        return list(range(RING))
    if kind == "vortex":
        return sorted(state.vortexes)
    if kind in ("agent", "other_agent"):
        return sorted({agent.era for who, agent in enumerate(state.agents) if who != seat or kind == "agent"})
    era = state.foo if kind == "foo" else state.there
    return [] if era == NOWHERE else [era]


def kill_era(clone: int) -> int:
    """Where a clone is destroyed."""
    return clone % RING


def spawn_era(clone: int) -> int:
    """Where a clone appears."""
    return clone // RING


def clone_name(era: int, clone: int) -> str:
    """`robots:dawn` is a clone in the era of Robots that dies at the Dawn."""
    return f"{ERAS[era]}:{ERAS[kill_era(clone)]}"


def clone_names(state: State, era: int) -> list[str]:
    """One for each kind of clone in an era."""
    return list(dict.fromkeys([clone_name(era, clone) for clone in state.clones[era]]))


def named_eras(name: str) -> tuple[int, int]:
    """Where a named clone is, and where it dies."""
    era, _, end = name.partition(":")
    return NUMBER[era], NUMBER[end]
