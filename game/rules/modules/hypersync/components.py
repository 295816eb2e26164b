"""What Hypersync's data.yaml declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import Ability
from game.catalog.vocabulary import Capital, Points, Worker
from game.core.schema import Between, Length

HEXES = ("research", "recruit", "construct")  # The tile that each settles. A fourth hex copies one that is taken.


@dataclass(frozen=True, kw_only=True)
class Hypersync:
    workers: Annotated[Mapping[Capital, Worker], Length(3, 3)]  # Who takes each tile's action, and later settles it.
    settled_vp: Annotated[int, Between(1, 50)]
    unsettled_vp: Points


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The keys that it adds to the catalog."""

    hypersync: Hypersync
    supercharges: Annotated[Mapping[Capital, Ability], Length(3, 3)]


def of(catalog: Catalog) -> Components:
    """Hypersync's part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog
