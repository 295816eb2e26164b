"""What the Variable Anomalies' data.yaml declares. In the code, one of these tiles is a rift."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import Tile
from game.core.schema import Among

TIMES = ("before_impact", "after_impact", "always", "never")


@dataclass(frozen=True, kw_only=True)
class Rift(Tile):
    warp_back: Annotated[str, Among("rift_time")]  # When gaining it lets a Warp tile be taken back.

    def returns_warp(self, impact: bool) -> bool:
        """Whether gaining it now does."""
        return self.warp_back in ("always", "after_impact" if impact else "before_impact")


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The key that it adds to the catalog."""

    rifts: Mapping[str, Rift]


def rifts(catalog: Catalog) -> Mapping[str, Rift]:
    """The tiles, by id."""
    assert isinstance(catalog, Components)
    return catalog.rifts
