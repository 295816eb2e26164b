"""The building stacks and the Superprojects on the Timeline."""

from game.catalog.vocabulary import ROWS
from game.rules import board
from game.rules.state import State, without


def on_offer(state: State, row: str) -> tuple[str, ...]:
    """The top of the primary stack, then of the secondary one."""
    return state.primary[row][:1] + state.secondary[row][:1]


def shift(state: State) -> None:
    """Move the top building of each primary stack onto its secondary stack."""
    for row in ROWS:
        state.secondary[row] = state.primary[row][:1] + state.secondary[row]
        state.primary[row] = state.primary[row][1:]


def take(state: State, tile: str) -> None:
    """Remove a building from its stack, or a Superproject from the Timeline."""
    if board.is_superproject(tile):
        state.timeline = tuple("" if other == tile else other for other in state.timeline)
        return
    row = state.catalog.rows[tile]
    if tile in state.secondary[row]:
        state.secondary[row] = state.secondary[row][1:]
    elif tile != state.primary[row][0]:  # From within the stack.
        state.primary[row] = without(state.primary[row], tile)
    else:
        state.primary[row] = state.primary[row][1:]
        if state.primary[row]:
            state.tell("building_revealed", tile=state.primary[row][0])
