"""What a game against the Chronossus stores, in its state and in a position."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.catalog.vocabulary import Held
from game.core.schema import Among, Length
from game.rules.opponents.chronossus.components import NAME, SLOTS, Space
from game.rules.state import State

Objectives = tuple[Annotated[str, Among("objective")], ...]


@dataclass(frozen=True, slots=True)
class ChronossusState:
    """Its board and Energy pool, and the player's Solo Objectives."""

    tokens: Annotated[tuple[Space, ...], Length(4, 4)]  # Where tokens 2 to 5 are.
    tiles: Annotated[tuple[Annotated[str, Among("action_tile")], ...], Length(len(SLOTS), len(SLOTS))]
    live: Held
    exhausted: Held
    objectives: Objectives


def board(state: State) -> ChronossusState:
    """The Chronossus's state, in a game that has it."""
    own: ChronossusState = state.module_state[NAME]
    return own


def update(state: State, **changes: Any) -> None:
    """Change some fields of the Chronossus's state."""
    state.set_module_state(NAME, replace(board(state), **changes))


@dataclass(frozen=True, kw_only=True)
class Position:
    """The key that it adds to a position."""

    objectives: Annotated[Objectives, Length(0, 4)] | None = None
