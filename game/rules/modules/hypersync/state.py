"""What a game with Hypersync stores, in its state and in a position."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.catalog.vocabulary import Capital, Era
from game.rules.state import State, replaced

NAME = "hypersync"
Tiles = Mapping[Capital, Era]  # Those that are out, with the Era that each lies above.


@dataclass(frozen=True, slots=True)
class HypersyncState:
    out: tuple[Tiles, ...]  # By seat.


def tiles_out(state: State, who: int) -> Tiles:
    """A seat's Hypersync tiles on the Timeline."""
    own: HypersyncState = state.module_state[NAME]
    return own.out[who]


def set_tiles(state: State, who: int, tiles: Tiles) -> None:
    """Replace a seat's tiles on the Timeline."""
    state.set_module_state(NAME, HypersyncState(replaced(state.module_state[NAME].out, who, tiles)))


def tile_on(state: State, who: int, era: int) -> str:
    """The seat's tile above an Era, or ''."""
    return next((tile for tile, own in tiles_out(state, who).items() if own == era), "")


@dataclass(frozen=True, kw_only=True)
class SeatPosition:
    """The key that it adds to each seat of a position."""

    hypersync: Tiles = field(default_factory=dict)
