"""The main board's hexes: which exist, which are free, and what they cost."""

from game.catalog.vocabulary import CAPITAL
from game.rules.state import State

FULL_TABLE = 4  # With fewer seats each Capital action has one hex less.


def hexes(state: State, action: str) -> list[str]:
    """Top first."""
    count = len(state.catalog.actions[action].hexes) - (action in CAPITAL and len(state.seats) < FULL_TABLE)
    return [f"{action}.{number}" for number in range(1, count + 1)]


def main_spaces(state: State) -> list[str]:
    actions = (name for name, action in state.catalog.actions.items() if action.exosuit and state.uses(action.module))
    return [space for action in actions for space in hexes(state, action) or [action]]


def free_hexes(state: State, action: str) -> list[str]:
    taken = [placement.space for placement in state.placed]
    return [space for space in hexes(state, action) if space not in taken and space not in state.collapsed]


def collapsing_tile(state: State, space: str) -> str | None:
    """The source of the face-up Collapsing Capital tile on a hex."""
    if state.impact and space in state.collapsing and space not in state.collapsed:
        return f"collapsing.{state.collapsing[space]}"
    return None


def hex_water(state: State, space: str) -> int:
    """A Collapsing Capital tile replaces the hex's cost."""
    action, index = state.catalog.main_spaces.get(space, ("", -1))
    if index < 0 or (state.impact and space in state.collapsing):
        return 0
    return state.catalog.actions[action].hexes[index]
