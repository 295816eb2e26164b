"""The whole game as plain data. The annotations are also the schema of a save."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from game.catalog.catalog import Catalog
from game.catalog.components import Board
from game.catalog.vocabulary import (
    ERAS,
    ROWS,
    Breakthrough,
    Count,
    Era,
    Held,
    Package,
    Resource,
    Row,
    Worker,
)
from game.core.events import Journaled
from game.core.schema import Among, Between, Length
from game.core.values import value
from game.rules.events import Journal
from game.rules.steps import AnyWorker, SeatIndex, Step, StoredStep

T = TypeVar("T")
BLANK = "blank"  # A solo opponent's Warp tiles have no faces.

Spot = Annotated[str, Among("spot", ("",))]  # A solo opponent's tiles lie on no spot.
WarpTile = Annotated[str, Among("warp_tile", (BLANK,))]
Stacks = Annotated[dict[Row, tuple[Annotated[str, Among("building")], ...]], Length(len(ROWS), len(ROWS))]  # Top first.
MainSpace = Annotated[str, Among("main_space")]
Die = Annotated[str, Among("die")]


@dataclass(frozen=True, slots=True)
class Built:
    tile: Annotated[str, Among("tile")]
    spot: Spot  # A Superproject also takes the spot to its right.


@dataclass(frozen=True, slots=True, order=True)
class Warp:
    era: Era
    tile: WarpTile


@value
class Placement:
    seat: SeatIndex
    worker: AnyWorker
    space: Annotated[str, Among("space", ("",))]  # Empty if the building under the Worker was lost.
    fate: Annotated[str, Among("fate")]


@dataclass(slots=True)
class Seat:
    path: Annotated[str, Among("seat_path")]
    leader: Annotated[str, Among("leader", ("",))]  # Empty until it is chosen.
    evacuation: Annotated[str, Among("evacuation", ("",))]
    board: Annotated[str, Among("board", ("",))]  # A solo opponent has none.
    goods: dict[Annotated[str, Among("good")], Held]
    morale: Annotated[int, Between(1, 7)]
    active: tuple[Worker, ...] = ()
    tired: tuple[Worker, ...] = ()
    exosuits: Count = 0  # Powered and not yet placed.
    time_travel: Annotated[int, Between(0, 8)] = 0
    focus: Era = 1
    paradoxes: Held = 0
    tiles: tuple[Built, ...] = ()
    anomalies: tuple[Spot, ...] = ()
    breakthroughs: tuple[Breakthrough, ...] = ()
    warps: tuple[Warp, ...] = ()
    pick: tuple[WarpTile, ...] | None = None  # Secret until every seat has picked.
    used: tuple[Annotated[str, Among("source", ("leader",))], ...] = ()  # This Era's Free Actions.
    passed: bool = False
    # Derived: see board.refresh.
    modifiers: Mapping[str, int] = field(init=False)
    next_spots: Mapping[str, str] = field(init=False)  # For each row that is not full.
    cards: tuple[str, ...] = field(init=False)  # The sources of the abilities that modules give it.

    def copy(self) -> "Seat":
        """A copy that can be changed without touching this seat."""
        seat = Seat(
            self.path, self.leader, self.evacuation, self.board, self.goods.copy(), self.morale, self.active,
            self.tired, self.exosuits, self.time_travel, self.focus, self.paradoxes, self.tiles, self.anomalies,
            self.breakthroughs, self.warps, self.pick, self.used, self.passed,
        )  # fmt: skip
        seat.modifiers, seat.next_spots, seat.cards = self.modifiers, self.next_spots, self.cards
        return seat


@dataclass(slots=True)
class State(Journaled):
    seed: int
    seats: Annotated[list[Seat], Length(2, 4)]
    supply: dict[Annotated[str, Among("stock")], Count]
    primary: Stacks
    secondary: Stacks
    timeline: Annotated[tuple[Annotated[str, Among("superproject", ("",))], ...], Length(1, ERAS)]
    mine_deck: tuple[Annotated[int, Among("mine_card")], ...]
    recruit_deck: tuple[Annotated[int, Among("recruit_card")], ...]
    collapsing: Mapping[MainSpace, Annotated[str, Among("collapsing")]]  # Face down until the Impact.
    goals: tuple[Annotated[str, Among("goal")], ...]
    impact_after: Era
    opponent: Annotated[str, Among("opponent", ("",))] = ""  # It has the last seat of a solo game.
    difficulty: tuple[Annotated[str, Among("difficulty")], ...] = ()
    era: Era = 1
    phase: Annotated[str, Among("phase")] = "preparation"
    first_seat: SeatIndex = 0
    impact: bool = False
    over: bool = False
    mine_pool: tuple[Resource, ...] = ()
    recruit_pool: tuple[Worker, ...] = ()
    mine_hexes: Annotated[tuple[Annotated[str, Among("resource", ("",))], ...], Length(3, 3)] = ("", "", "")
    collapsed: tuple[MainSpace, ...] = ()
    placed: tuple[Placement, ...] = ()
    evacuated: tuple[SeatIndex, ...] = ()
    water_rebate_open: bool = False  # No Water cost has been paid yet in this turn.
    rolled: dict[Die, Annotated[int, Between(0, 10**9)]] = field(default_factory=dict)
    loaded_dice: Mapping[Die, tuple[Annotated[int, Between(0, 5)], ...]] = field(default_factory=dict)
    steps: list[StoredStep] = field(default_factory=list)  # Pending work; the last is next.
    recruit_card: tuple[Worker, ...] = ()  # This Era's.
    modules: tuple[Package, ...] = ()  # The opponent too.
    module_state: Mapping[Package, Any] = field(default_factory=dict)  # Shared by copies: see `set_module_state`.
    catalog: Catalog = field(init=False, compare=False, repr=False)
    journal: Journal | None = field(init=False, default=None, compare=False, repr=False)

    def copy(self, only: int | None = None) -> "State":
        """An independent state. With `only`, the other seats are shared, and must not be changed.

        Fields are passed by position, for speed. tests/rules/test_state.py proves that each arrives in its place.
        """
        if only is None:
            seats = [*map(Seat.copy, self.seats)]
        else:
            seats = self.seats.copy()
            seats[only] = seats[only].copy()
        state = State(
            self.seed, seats, self.supply.copy(), self.primary.copy(),
            self.secondary.copy(), self.timeline, self.mine_deck, self.recruit_deck, self.collapsing, self.goals,
            self.impact_after, self.opponent, self.difficulty, self.era, self.phase, self.first_seat, self.impact,
            self.over, self.mine_pool, self.recruit_pool, self.mine_hexes, self.collapsed, self.placed, self.evacuated,
            self.water_rebate_open, self.rolled.copy(), self.loaded_dice, self.steps.copy(), self.recruit_card,
            self.modules, self.module_state,
        )  # fmt: skip
        state.catalog = self.catalog
        return state

    def push(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.steps += steps[::-1]

    def defer(self, step: Step) -> None:
        """Do this last in the current phase. The bottom step is always the next phase."""
        self.steps.insert(1, step)

    def turn_order(self) -> list[int]:
        """The seats, starting with the First Player."""
        return [(self.first_seat + offset) % len(self.seats) for offset in range(len(self.seats))]

    @property
    def players(self) -> range:
        """The seats that make decisions: all but a solo opponent's."""
        return range(len(self.seats) - bool(self.opponent))

    def number_of(self, seat: Seat) -> int:
        """A seat's place in `seats`."""
        return [other.path for other in self.seats].index(seat.path)

    def board(self, seat: Seat) -> Board:
        """The side of the player board that a seat uses."""
        return self.catalog.boards[seat.board]

    def uses(self, module: str | None) -> bool:
        """Whether a component that belongs to this module, or to none, is in the game."""
        return module is None or module in self.modules

    def set_module_state(self, module: str, record: object) -> None:
        """Replace a module's own state. Copies share the old record, so it is never changed in place."""
        self.module_state = {**self.module_state, module: record}

    @property
    def last_era(self) -> int:
        """The length of the Timeline."""
        return len(self.timeline)

    def face_up(self, era: int) -> bool:
        """Preparation reveals the next Era's Superproject."""
        return era <= self.era or (era == self.era + 1 and not self.setting_up)

    @property
    def setting_up(self) -> bool:
        """Whether Era 1's Preparation is still to come. The bottom step is always the next phase."""
        return self.phase == "preparation" and all(getattr(step, "name", "") == self.phase for step in self.steps[:1])


def without(pieces: tuple[str, ...], piece: str) -> tuple[str, ...]:
    """The pieces, less one of this kind."""
    index = pieces.index(piece)
    return pieces[:index] + pieces[index + 1 :]


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The items, with another at this index."""
    return (*items[:index], item, *items[index + 1 :])
