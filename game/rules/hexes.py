"""The main board's hexes: which exist, which are free, and what they cost."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from game.catalog.catalog import Catalog
from game.catalog.modules import covered_hexes
from game.catalog.vocabulary import CAPITAL
from game.rules.state import State

_space_of = attrgetter("space")
FULL_TABLE = 4  # With fewer seats each Capital action has one hex less.


@lru_cache
def _hexes(catalog: Catalog, seats: int) -> Mapping[str, tuple[str, ...]]:
    counts = {
        name: len(action.hexes) - ((name in CAPITAL or action.last_hex_for_four) and seats < FULL_TABLE)
        for name, action in catalog.actions.items()
    }
    return {name: tuple(f"{name}.{number}" for number in range(1, count + 1)) for name, count in counts.items()}


@lru_cache
def _main_spaces(catalog: Catalog, seats: int, modules: tuple[str, ...]) -> tuple[str, ...]:
    actions = (name for name, action in catalog.actions.items() if action.exosuit and action.module in (None, *modules))
    return tuple(space for action in actions for space in _hexes(catalog, seats)[action] or [action])


def hexes(state: State, action: str) -> Sequence[str]:
    """Top first."""
    return _hexes(state.catalog, len(state.seats))[action]


def main_spaces(state: State) -> list[str]:
    """Every space of the main board at this number of seats."""
    return list(_main_spaces(state.catalog, len(state.seats), state.modules))


def covered(state: State) -> tuple[str, ...]:
    """The hexes that a module has closed for the whole game."""
    return covered_hexes(state.modules, len(state.seats))


def _closed(state: State) -> set[str]:
    closed = {*map(_space_of, state.placed), *state.collapsed}
    return closed.union(covered(state)) if state.modules else closed


def free_hexes(state: State, action: str) -> list[str]:
    """The hexes of an action that are neither taken nor closed."""
    closed = _closed(state)
    return [space for space in hexes(state, action) if space not in closed]


def free_spaces(state: State) -> list[str]:
    """Free hexes, and the hex pools, which never fill."""
    closed, pools = _closed(state), state.catalog.actions
    return [
        space
        for space in _main_spaces(state.catalog, len(state.seats), state.modules)
        if space not in closed or space in pools
    ]


def full_actions(state: State) -> list[str]:
    """The Capital actions with no free hex."""
    closed, own = _closed(state), _hexes(state.catalog, len(state.seats))
    return [action for action in CAPITAL if closed.issuperset(own[action])]


def collapsing_tile(state: State, space: str) -> str | None:
    """The source of the face-up Collapsing Capital tile on a hex."""
    if state.impact and space in state.collapsing and space not in state.collapsed:
        return f"collapsing.{state.collapsing[space]}"
    return None


def hex_water(state: State, space: str) -> int:
    """A Collapsing Capital tile replaces the hex's cost."""
    return 0 if state.impact and space in state.collapsing else state.catalog.hex_prices.get(space, 0)
