"""Refuses house rules that would make the Variable Anomalies unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.playability.abilities import Context, ability_faults, unused_keys
from game.core.errors import BadInput
from game.rules.modules.variable_anomalies import components


def _rifts(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, tile in components.rifts(catalog).items():
        yield from unused_keys(tile, ("once", "free"), "not_here", ("rifts", name))
        yield from ability_faults(tile, Context(("rifts", name)))


CHECKS = (_rifts,)
