"""What the Guardians' data.yaml declares."""

from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import Cost
from game.core.schema import Length

SLOTS = 6


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The key that it adds to the catalog."""

    guardian_prices: Annotated[tuple[Cost, ...], Length(SLOTS, SLOTS)]


def prices(catalog: Catalog) -> tuple[Cost, ...]:
    """What enlisting each Guardian costs, from the left."""
    assert isinstance(catalog, Components)
    return catalog.guardian_prices
