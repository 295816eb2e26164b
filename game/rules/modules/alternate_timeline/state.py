"""What a game with the Alternate Timeline stores, in its state and in a position."""

from dataclasses import dataclass
from typing import Annotated

from game.catalog.vocabulary import ERAS, Count, Era
from game.core.schema import Among, Length
from game.rules.state import State, WarpTile
from game.rules.steps import SeatIndex

NAME = "alternate_timeline"
TileId = Annotated[str, Among("timeline_tile")]


@dataclass(frozen=True, slots=True, order=True)
class FilledSlot:
    """A slot, counted from 0, and the Warp tile on it."""

    era: Era
    slot: Count
    seat: SeatIndex
    tile: WarpTile


@dataclass(frozen=True, slots=True)
class TimelineState:
    """The Timeline tiles, and where each Warp tile lies on them."""

    tiles: tuple[TileId, ...]  # By Era.
    filled: tuple[FilledSlot, ...]  # Sorted.


def timeline(state: State) -> TimelineState:
    """The Alternate Timeline's state, in a game that has it."""
    own: TimelineState = state.module_state[NAME]
    return own


@dataclass(frozen=True, kw_only=True)
class Position:
    """The key that it adds to a position."""

    timeline_tiles: Annotated[tuple[TileId, ...], Length(0, ERAS)] = ()
