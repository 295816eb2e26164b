"""What the Alternate Timeline's data.yaml declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import Ability
from game.core.schema import Length

SLOTS = 8  # On each tile.
PLAIN_SLOT = "none"


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The keys that it adds to the catalog."""

    slot_effects: Mapping[str, Ability]
    timeline_tiles: Annotated[Mapping[str, Annotated[tuple[str, ...], Length(SLOTS, SLOTS)]], Length(7, 99)]


def of(catalog: Catalog) -> Components:
    """The Alternate Timeline's part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog
