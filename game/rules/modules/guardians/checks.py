"""Refuses house rules that would make the Guardians unplayable."""

from collections.abc import Iterator

from game.catalog.catalog import Catalog
from game.catalog.playability.pieces import in_the_box, payable
from game.core.errors import BadInput
from game.rules.modules.guardians import components


def _prices(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for slot, price in enumerate(components.prices(catalog)):
        yield from payable(in_the_box(catalog), price, ("guardian_prices", slot))


CHECKS = (_prices,)
