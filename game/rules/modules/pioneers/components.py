"""What the Pioneers' data.yaml declares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import Ability, Operation
from game.catalog.vocabulary import ROWS, Cost, Resource
from game.core.schema import Among, Between, Length, OneOrMany

DECKS = ("near", "far")  # The 5+ deck and the 10+ deck.
FREE_BUILDINGS = {f"free_{row}": row for row in ROWS}
Deck = Annotated[str, Among("adventure_deck")]
Power = Annotated[int, Between(0, 30)]
Bonus = Annotated[int, Between(-9, 9)]


@dataclass(frozen=True, kw_only=True)
class Outcome(Operation):
    """One line of a card's box."""

    lose: Cost = field(default_factory=dict)  # First, as far as the seat can pay.


Box = Annotated[tuple[Outcome, ...], OneOrMany()]


@dataclass(frozen=True, kw_only=True)
class Adventure(Ability):
    """A card. Its own ability is what lasts after a success."""

    deck: Deck
    power: Power
    success: Box = ()
    failure: Box = ()

    @property
    def lasts(self) -> bool:
        """Whether it is a purple card."""
        return self.free or bool(self.modifiers)


@dataclass(frozen=True, kw_only=True)
class Slot:
    resource: Resource
    power: Power


@dataclass(frozen=True, kw_only=True, eq=False)  # Equal only to itself, which makes it a fast cache key.
class UpgradeBoard:
    power: Power = 0
    slots: Annotated[tuple[Slot, ...], Length(0, 6)] = ()
    sensor_power: Power = 0  # For each Breakthrough on it.
    token_power: Power = 0  # For each VP token on it. Only the Chronossus puts any there.


@dataclass(frozen=True, kw_only=True)
class Pioneers:
    power_slots: Annotated[tuple[Bonus, ...], Length(1, 4)]
    no_slot: Bonus
    prices: Annotated[Mapping[Deck, Annotated[int, Between(1, 9)]], Length(2, 2)]  # In Water.


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The keys that it adds to the catalog. The upgrades and their boards are by Path."""

    pioneers: Pioneers
    adventures: Mapping[str, Adventure]
    upgrade_boards: Mapping[str, UpgradeBoard]
    power_upgrades: Mapping[str, Ability]
    sensor_upgrades: Mapping[str, Ability]


def of(catalog: Catalog) -> Components:
    """The Pioneers' part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog
