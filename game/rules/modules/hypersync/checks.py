"""Refuses house rules that would make Hypersync unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.playability.abilities import WORKER_KEYS, Context, operation_faults, unused_keys
from game.core.errors import BadInput
from game.rules.modules.hypersync import components


def _supercharges(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, tile in components.of(catalog).supercharges.items():
        place = ("supercharges", name)
        yield from unused_keys(tile, ("worker", "free", "once", "modifiers", *WORKER_KEYS), "not_here", place)
        yield from unused_keys(tile, ("pay", "pay_x", "exchange"), "in_bonus", place)
        yield from operation_faults(tile, Context(place, main=False))


CHECKS = (_supercharges,)
