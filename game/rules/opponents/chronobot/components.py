"""What the 2017 Chronobot's data.yaml declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import SoloRules
from game.catalog.vocabulary import ROWS, Count, Gain, Points
from game.core.schema import Among, Length

ACTIONS = (*ROWS, "superproject", "recruit", "research", "mine", "water", "supply", "time_travel", "remove_anomaly")


@dataclass(frozen=True, kw_only=True)
class Space:
    action: Annotated[str, Among("chronobot_action")]
    next: str


@dataclass(frozen=True, kw_only=True)
class Level:
    failure: Gain
    leader: bool = True  # Whether the player's leader has an ability.


@dataclass(frozen=True, kw_only=True)
class Chronobot(SoloRules):
    spaces: Mapping[str, Space]
    tokens: Annotated[tuple[str, ...], Length(6, 6)]
    levels: Mapping[str, Level]
    water: Gain
    early_superproject: Gain
    anomaly_water: Count
    morale_vp: Annotated[tuple[Points, ...], Length(4, 4)]
    supply_water: Annotated[tuple[Count, ...], Length(3, 3)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The key that it adds to the catalog."""

    chronobot: Chronobot


def of(catalog: Catalog) -> Chronobot:
    """The 2017 Chronobot's part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog.chronobot
