"""What a game with Variable Anomalies stores, in its state and in a position."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.core.schema import Among, Between, Length
from game.rules.state import State

NAME, REMOVER = "variable_anomalies", "remover"
RiftId = Annotated[str, Among("rift")]


@dataclass(frozen=True, slots=True)
class RiftsState:
    primary: tuple[RiftId, ...]  # Top first.
    secondary: tuple[RiftId, ...]
    removed: tuple[RiftId, ...]
    # By seat, one for each of `Seat.anomalies`. It is empty until it is chosen, or if no tile was left.
    held: tuple[tuple[Annotated[str, Among("rift", ("",))], ...], ...]
    covering: Mapping[RiftId, Annotated[int, Between(0, 5)]]  # The Exosuit hex that a tile has closed.


def stacks(state: State) -> RiftsState:
    """Where the tiles are, in a game that has them."""
    own: RiftsState = state.module_state[NAME]
    return own


def update(state: State, **changes: Any) -> None:
    """Change where some tiles are."""
    state.set_module_state(NAME, replace(stacks(state), **changes))


def held(state: State, who: int) -> list[str]:
    """A seat's tiles."""
    return [name for name in stacks(state).held[who] if name]


def on_offer(state: State) -> tuple[str, ...]:
    """The top of the primary stack, then of the secondary one."""
    return stacks(state).primary[:1] + stacks(state).secondary[:1]


@dataclass(frozen=True, kw_only=True)
class Position:
    """The key that it adds to a position."""

    rifts: Annotated[tuple[RiftId, ...], Length(0, 2)] = ()  # On top of the primary stack, then the secondary one.


@dataclass(frozen=True, kw_only=True)
class SeatPosition:
    """The key that it adds to each seat of a position."""

    rifts: tuple[RiftId, ...] = ()  # Which tiles its `anomalies` are.
