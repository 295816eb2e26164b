"""Refuses house rules that would make the Quantum Loops unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.playability.abilities import WORKER_KEYS, Context, operation_faults, unused_keys
from game.core.errors import BadInput
from game.rules.modules.quantum_loops import components


def _cards(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, card in components.of(catalog).loops.items():
        place = ("loops", name)
        yield from unused_keys(card, ("worker", "free", "once", "modifiers", "pay_x", *WORKER_KEYS), "not_here", place)
        yield from operation_faults(card, Context(place, on_card=True, main=False))


CHECKS = (_cards,)
