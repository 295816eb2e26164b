"""What a game with Guardians stores, in its state and in a position."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.core.schema import Between, Length
from game.rules.modules.guardians.components import SLOTS
from game.rules.state import State
from game.rules.steps import SeatIndex

NAME, GUARDIAN, HALL = "guardians", "guardian", "guardian_hall"
Few = Annotated[int, Between(0, SLOTS)]


@dataclass(frozen=True, slots=True)
class GuardiansState:
    owners: Annotated[tuple[SeatIndex | None, ...], Length(SLOTS, SLOTS)]  # Whose Path marker is on each slot.
    powered: tuple[Few, ...]  # By seat, in this Era. Those that have been placed still count.


def board(state: State) -> GuardiansState:
    """The Guardian board, in a game that has it."""
    own: GuardiansState = state.module_state[NAME]
    return own


def update(state: State, **changes: Any) -> None:
    """Change some fields of the Guardian board."""
    state.set_module_state(NAME, replace(board(state), **changes))


def enlisted(state: State, who: int) -> int:
    """How many Guardians a seat has."""
    return board(state).owners.count(who)


def free_slots(state: State) -> list[int]:
    """Those whose Guardian is still to be had, counted from 0."""
    return [slot for slot, owner in enumerate(board(state).owners) if owner is None]


def placed(state: State, who: int) -> int:
    """How many of a seat's Guardians stand on the main board."""
    return len([own for own in state.placed if own.seat == who and own.worker == GUARDIAN])


def ready(state: State, who: int) -> int:
    """Powered and not yet placed. A solo opponent's are among its Exosuits, so it may have lost some."""
    count = board(state).powered[who] and board(state).powered[who] - placed(state, who)
    return count if who in state.players else min(count, state.seats[who].exosuits)


@dataclass(frozen=True, kw_only=True)
class SeatPosition:
    """The keys that it adds to each seat of a position."""

    guardians: Few = 0
    powered_guardians: Few = 0
