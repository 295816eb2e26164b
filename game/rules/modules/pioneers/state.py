"""What a game with Pioneers stores, in its state and in a position."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any

from game.catalog.vocabulary import Breakthrough, Held, Resource
from game.core.schema import Among, Length
from game.rules.modules.pioneers import components
from game.rules.modules.pioneers.components import Deck, Slot, UpgradeBoard
from game.rules.state import State, replaced
from game.rules.steps import SeatIndex

NAME = "pioneers"
AdventureId = Annotated[str, Among("adventure")]
NO_BOARD = UpgradeBoard()


@dataclass(frozen=True, slots=True)
class Gear:
    """What one seat has gathered."""

    upgrades: tuple[Resource, ...] = ()  # Each fills the best slot of its type.
    sensors: tuple[Breakthrough, ...] = ()
    adventures: tuple[AdventureId, ...] = ()  # Those that succeeded.
    tokens: Held = 0


@dataclass(frozen=True, slots=True)
class PioneersState:
    decks: Annotated[Mapping[Deck, tuple[AdventureId, ...]], Length(2, 2)]  # Top first.
    markers: tuple[SeatIndex, ...]  # On the Power slots, from the top.
    gear: tuple[Gear, ...]  # By seat.


def frontier(state: State) -> PioneersState:
    """The Adventure board and the Upgrade boards, in a game that has them."""
    own: PioneersState = state.module_state[NAME]
    return own


def update(state: State, **changes: Any) -> None:
    """Change some fields of the Pioneers' state."""
    state.set_module_state(NAME, replace(frontier(state), **changes))


def gear(state: State, who: int) -> Gear:
    """What a seat has gathered."""
    return frontier(state).gear[who]


def equip(state: State, who: int, **changes: Any) -> None:
    """Change what a seat has gathered."""
    update(state, gear=replaced(frontier(state).gear, who, replace(gear(state, who), **changes)))


def upgrade_board(state: State, who: int) -> UpgradeBoard:
    """The seat's Path's. A Path that another module adds may have none."""
    side_b = who not in state.players and "upgrades_b" in state.difficulty
    return components.of(state.catalog).upgrade_boards.get(state.seats[who].path + "_b" * side_b, NO_BOARD)


def slots(state: State, who: int) -> list[tuple[Slot, bool]]:
    """Each Resource slot of the seat's board, from the weakest, and whether it is filled."""
    return _slots(upgrade_board(state, who), gear(state, who).upgrades)


def _slots(printed: UpgradeBoard, upgrades: tuple[str, ...]) -> list[tuple[Slot, bool]]:
    spent, found = list(upgrades), []
    for slot in sorted(printed.slots, key=lambda slot: -slot.power):
        found.append((slot, slot.resource in spent))
        if slot.resource in spent:
            spent.remove(slot.resource)
    return found[::-1]


def power(state: State, who: int) -> int:
    """A seat's Power before any Power slot or die."""
    printed, own = upgrade_board(state, who), gear(state, who)
    extras = printed.sensor_power * len(own.sensors) + printed.token_power * own.tokens
    return _upgraded(printed, own.upgrades) + extras + state.seats[who].modifiers.get("power", 0)


@lru_cache
def _upgraded(printed: UpgradeBoard, upgrades: tuple[str, ...]) -> int:
    return printed.power + sum(slot.power for slot, full in _slots(printed, upgrades) if full)


def next_bonus(state: State) -> int:
    """What the highest free Power slot adds."""
    rules, taken = components.of(state.catalog).pioneers, len(frontier(state).markers)
    return rules.power_slots[taken] if taken < len(rules.power_slots) else rules.no_slot


@dataclass(frozen=True, kw_only=True)
class Position:
    """The key that it adds to a position."""

    adventures: tuple[AdventureId, ...] = ()  # On top of their decks.


@dataclass(frozen=True, kw_only=True)
class SeatPosition:
    """The keys that it adds to each seat of a position."""

    adventures: tuple[AdventureId, ...] = ()
    upgrades: tuple[Resource, ...] = ()
    sensors: tuple[Breakthrough, ...] = ()
