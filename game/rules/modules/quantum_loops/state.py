"""What a game with Quantum Loops stores, in its state and in a position."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.catalog.vocabulary import Held
from game.core.schema import Among
from game.rules.state import State, replaced

NAME, QUANTUM, HUB = "quantum_loops", "quantum", "superproject.multiverse_hub"
LoopId = Annotated[str, Among("loop")]


@dataclass(frozen=True, slots=True)
class Favours:
    """What one seat has from its Quantum Loops."""

    card: Annotated[str, Among("loop", ("",))] = ""
    spied: Annotated[str, Among("superproject", ("",))] = ""  # Only this seat may build it.
    goals: tuple[Annotated[str, Among("goal")], ...] = ()  # Only this seat may score them.


@dataclass(frozen=True, slots=True)
class LoopsState:
    offer: tuple[LoopId, ...]  # The far end of the row first.
    deck: tuple[LoopId, ...]
    favours: tuple[Favours, ...]  # By seat.
    boxed: Annotated[str, Among("superproject", ("",))] = ""  # The Superproject that Multiverse Hub replaced.
    shuffles: Held = 0


def loops(state: State) -> LoopsState:
    """Where the cards are, in a game that has them."""
    own: LoopsState = state.module_state[NAME]
    return own


def update(state: State, **changes: Any) -> None:
    """Change some fields of the Quantum Loops' state."""
    state.set_module_state(NAME, replace(loops(state), **changes))


def favours(state: State, who: int) -> Favours:
    """What a seat has."""
    return loops(state).favours[who]


def grant(state: State, who: int, **changes: Any) -> None:
    """Change what a seat has."""
    update(state, favours=replaced(loops(state).favours, who, replace(favours(state, who), **changes)))


@dataclass(frozen=True, kw_only=True)
class Position:
    """The key that it adds to a position."""

    loops: tuple[LoopId, ...] = ()  # The offer.


@dataclass(frozen=True, kw_only=True)
class SeatPosition:
    """The key that it adds to each seat of a position."""

    loop: LoopId | None = None  # The card for the Quantum tile among its `warps`.
