"""What a game with Doomsday stores: in its state, in its limits and in a position."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from game.catalog.catalog import Catalog
from game.catalog.modules import SavedLimits, resized
from game.catalog.vocabulary import ERAS, Count, Era
from game.core.schema import Among, Between, Length
from game.rules.modules.doomsday import components
from game.rules.modules.doomsday.components import Marker
from game.rules.state import State

NAME = "doomsday"
MARKED_AT_START = {"marked_1": 1, "marked_2": 2, "marked_3": 3}  # The Chronossus's options, for Eras from 2 on.
ExperimentId = Annotated[str, Among("experiment")]


@dataclass(frozen=True, slots=True)
class DoomsdayState:
    """Where the Experiments and the markers are."""

    experiments: tuple[Annotated[str, Among("experiment", ("",))], ...]  # Under each Era; empty once it is taken.
    deck: tuple[ExperimentId, ...]  # Level 2, top first.
    markers: Annotated[Mapping[Marker, Count], Length(2, 2)]
    completed: tuple[tuple[ExperimentId, ...], ...]  # By seat.
    marked: tuple[Era, ...] = ()  # The Eras whose Experiment carries the Chronossus's Path marker.


def board(state: State) -> DoomsdayState:
    """Doomsday's state, in a game that has it."""
    own: DoomsdayState = state.module_state[NAME]
    return own


def update(state: State, **changes: Any) -> None:
    """Change some fields of Doomsday's state."""
    state.set_module_state(NAME, replace(board(state), **changes))


@dataclass(frozen=True, kw_only=True)
class Position:
    """The keys that it adds to a position."""

    experiments: Annotated[tuple[ExperimentId, ...], Length(0, ERAS)] = ()
    markers: Mapping[Marker, Count] = field(default_factory=dict)
    impact_after: Era | None = None
    marked: tuple[Era, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SeatPosition:
    """The key that it adds to each seat of a position."""

    experiments: tuple[ExperimentId, ...] = ()


@dataclass(frozen=True, kw_only=True)
class _Limits:
    steps: Annotated[Mapping[Marker, Annotated[int, Between(1, 6)]], Length(2, 2)]


def _limits_of(catalog: Catalog) -> _Limits:
    return _Limits(steps={marker: len(track.symbols) for marker, track in components.tracks(catalog).items()})


def _with_limits(catalog: Catalog, limits: _Limits) -> Catalog:
    tracks = {}
    for marker, track in components.tracks(catalog).items():
        steps = limits.steps[marker]
        vp = {path: resized(points, steps) for path, points in track.vp.items()}
        tracks[marker] = replace(track, symbols=resized(track.symbols, steps), vp=vp)
    changes: dict[str, Any] = {"doomsday": replace(components.of(catalog).doomsday, tracks=tracks)}
    return replace(catalog, **changes)


LIMITS = SavedLimits(_Limits, _limits_of, _with_limits)
