"""A toy module with a good, a space, a decision, a score row and state of its own.

Digging brings two Crystals, and you may spend one to go a level deeper. Each Crystal scores 1 VP for each level.
"""

from dataclasses import dataclass

from game.catalog.modules import Module
from game.catalog.vocabulary import Count


@dataclass(frozen=True)
class Shafts:
    depths: tuple[Count, ...]  # By seat.


MODULE = Module(
    name="crystals",
    package=__name__,
    solo=True,
    goods=("crystals",),
    actions=("dig",),
    effects=("dig",),
    state=Shafts,
    icons={"depth": "dig"},
    weights={"crystals.held": 500},
)
