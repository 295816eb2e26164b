"""What the Quantum Loops' data.yaml declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import Ability
from game.catalog.vocabulary import SHAPES, Amount, Costs, Points
from game.core.schema import Among


@dataclass(frozen=True, kw_only=True)
class Loop(Ability):
    """A card. Its ability happens once, when it is taken."""

    repay: Annotated[str, Among("loop_price")]  # The shape or the icon of a Breakthrough.
    optional: bool = False  # It can be taken without being used.
    late: bool = False  # It is not in the first offer.
    kept: bool = False  # It works only for whoever keeps the card.

    @property
    def price(self) -> Costs:
        """The Breakthroughs that repay it."""
        return ({self.repay: 1},) if self.repay in SHAPES else tuple({f"{shape}.{self.repay}": 1} for shape in SHAPES)


@dataclass(frozen=True, kw_only=True)
class Quantum:
    offer: Amount
    unpaid_vp: Points


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The keys that it adds to the catalog."""

    loops: Mapping[str, Loop]
    quantum: Quantum


def of(catalog: Catalog) -> Components:
    """The Quantum Loops' part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog
