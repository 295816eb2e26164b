"""What the Chronossus's data.yaml declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import Measure
from game.core.schema import Among, Between, Length
from game.rules.opponents.shared.components_2020 import Action, Reward, Rules2020

NAME = "chronossus"
SLOTS = ("slot_1", "slot_2", "slot_3")
Space = Annotated[str, Among("action_2020", SLOTS)]
Small = Annotated[int, Between(0, 99)]
Level = Annotated[tuple[Small, ...], Length(2, 2)]  # How many are needed, and the VP.


@dataclass(frozen=True, kw_only=True)
class TileSide:
    """The action comes first. The VP and Energy Cores follow, even if it did nothing."""

    action: Action | None = None
    vp: Reward = 0
    energy: Reward = 0
    leap: bool = False  # Autoleap: it happens as soon as a token arrives, and the token moves on.


@dataclass(frozen=True, kw_only=True)
class ActionTile:
    a: TileSide
    b: TileSide


@dataclass(frozen=True, kw_only=True)
class Objective:
    counts: Measure
    levels: Annotated[tuple[Level, ...], Length(1, 3)]

    def worth(self, count: int) -> int:
        """The VP of the best level that a count reaches."""
        return max((vp for needed, vp in self.levels if count >= needed), default=0)


@dataclass(frozen=True, kw_only=True)
class Chronossus(Rules2020):
    loops: Annotated[tuple[Annotated[tuple[Space, ...], Length(2, 6)], ...], Length(4, 4)]
    layouts: Mapping[str, Annotated[tuple[str, ...], Length(len(SLOTS), len(SLOTS))]]
    covers: Mapping[Action, str]
    tiles: Mapping[str, ActionTile]
    objectives: Mapping[str, Objective]
    objectives_in_play: Annotated[int, Between(0, 4)]
    live_cores: Small
    exhausted_cores: Small
    cores_drawn: Reward
    base_exosuits: Reward
    base_exosuits_after_impact: Reward
    spare_exosuit_vp: Reward
    better_failure_vp: Reward


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The key that it adds to the catalog."""

    chronossus: Chronossus


def of(catalog: Catalog) -> Chronossus:
    """The Chronossus's part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog.chronossus
