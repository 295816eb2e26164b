"""The chance that Dr. Foo's next drop makes a vortex, from what everyone can see."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from game.loop.catalog.components import RING
from game.loop.rules.ring import spawn_era
from game.loop.rules.state import SOCKETS, TURNS, State
from game.loop.rules.turn import BASE_DROP, shielded


def may_visit(state: State) -> Sequence[int]:
    """The eras that Dr. Foo could go to next."""
    return () if state.turn == TURNS or state.over else sorted(state.foo_deck) or range(RING)


@lru_cache(maxsize=4096)
def overflow(cubes: int, room: int, odds: int, of: int) -> float:
    """The chance that more than `room` of the cubes go down a chute that takes `odds` out of `of`."""
    ways = sum(comb(cubes, n) * odds**n * (of - odds) ** (cubes - n) for n in range(room + 1, cubes + 1))
    return float(ways / of**cubes)


def room(state: State) -> list[int]:
    """How many more rifts each era can take, counting one that an agent could cancel there."""
    shields = [era for seat in range(len(state.agents)) for era in shielded(state, seat)]
    return [SOCKETS - rifts + shields.count(era) for era, rifts in enumerate(state.rifts)]


def danger(state: State) -> list[float]:
    """By era. It allows for where he may go, and for the clones that may appear there first."""
    visits, chutes, spare, chances = may_visit(state), state.catalog.box.chutes, room(state), [0.0] * RING
    for foo in visits:
        bag, own = len(state.bag), [spawn_era(clone) for clone in state.bag].count(foo)
        drawn = min(state.catalog.box.cycles[state.turn // RING].clones, bag)
        for new in range(drawn + 1):
            chance = comb(own, new) * comb(bag - own, drawn - new) / comb(bag, drawn) / len(visits)
            cubes = BASE_DROP + len(state.clones[foo]) + new
            for offset, odds in enumerate(chutes, -1):
                era = (foo + offset) % RING
                chances[era] += chance * overflow(cubes, spare[era], odds, sum(chutes))
    return chances
