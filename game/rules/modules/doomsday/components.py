"""What Doomsday's data.yaml declares."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.catalog import Catalog
from game.catalog.components import Ability
from game.catalog.vocabulary import Count, Era, Measure
from game.core.schema import Among, Between, Length

MARKERS = ("save_earth", "seal_fate")
Marker = Annotated[str, Among("marker")]


@dataclass(frozen=True, kw_only=True)
class Experiment(Ability):
    """A card. Its `needs` are the condition, and its ability is the cost."""

    level: Annotated[int, Between(1, 2)]
    needs: Annotated[Mapping[Measure, Count], Length(1, 4)]
    vp: Count


@dataclass(frozen=True, kw_only=True)
class DoomsdayTrack:
    """One marker's steps, from step 1. The Paths that have VP on it are those that move it."""

    symbols: Annotated[tuple[Count, ...], Length(1, 6)]
    vp: Mapping[str, Annotated[tuple[Count, ...], Length(1, 6)]]


@dataclass(frozen=True, kw_only=True)
class Doomsday:
    """The track, the dice, and where the Impact tile starts."""

    impact_after: Era
    trajectory_die: Annotated[tuple[Annotated[int, Between(-9, 9)], ...], Length(6, 6)]
    tracks: Annotated[Mapping[Marker, DoomsdayTrack], Length(2, 2)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Components:
    """The keys that it adds to the catalog."""

    experiments: Mapping[str, Experiment]
    doomsday: Doomsday


def of(catalog: Catalog) -> Components:
    """Doomsday's part of a catalog."""
    assert isinstance(catalog, Components)
    return catalog


def tracks(catalog: Catalog) -> Mapping[str, DoomsdayTrack]:
    """Each marker's track."""
    return of(catalog).doomsday.tracks
