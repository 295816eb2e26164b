"""The whole game as plain data. The annotations are also the schema of a save."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from game.core.events import BaseEvent, BaseJournal, Journaled
from game.core.schema import Among, Between, Length
from game.core.values import value
from game.loop.catalog.catalog import Catalog
from game.loop.catalog.components import RING, Effect

SOCKETS = 3  # An era that would hold more rifts than this gets a vortex.
CUBES = 30  # Of rifts, and of energy.
VORTEXES = 3
HAND = 3
OPEN_MISSIONS = 2
TO_WIN = 4
TURNS = 3 * RING
NOWHERE = -1
WON, LOSSES = "won", ("second_vortex", "fourth_vortex", "out_of_time")
# These show something that nobody knew before.
REVEALS = frozenset(("spawned", "offered", "foo_moved", "dropped", "mission_opened", "drew", "reward"))

Era = Annotated[int, Between(0, RING - 1)]
MaybeEra = Annotated[int, Between(NOWHERE, RING - 1)]
Seat = Annotated[int, Among("seat")]
Cards = tuple[Annotated[str, Among("card")], ...]
Clones = tuple[Annotated[int, Between(0, RING * RING - 1)], ...]
MissionName = Annotated[str, Among("mission")]
Count = Annotated[int, Between(0, 10**6)]
ByEra = Length(RING, RING)


class Event(BaseEvent["State"]):
    __slots__ = ()

    @property
    def reveals(self) -> bool:
        return self.kind in REVEALS and not self.values.get("known")


class Journal(BaseJournal[Event]):
    __slots__ = ()

    def note(self, kind: str, values: Mapping[str, Any]) -> None:
        self.events.append(Event(kind, values))


@value
class Step:
    """Pending work. `kind` is its name in saves, so it never changes."""

    kind: Annotated[str, Among("step")]
    seat: Seat
    effect: Effect | None = None
    card: Annotated[str, Among("card", ("",))] = ""  # Whose effect it is. Empty for an ability.
    era: MaybeEra = NOWHERE  # Its one era, if that is already settled.
    left: Annotated[int, Between(1, 9)] = 1  # How many times it is still to be done.
    among: tuple[Era, ...] = ()  # The seats that it is still for, or the eras along a route.


@dataclass(slots=True)
class Agent:
    name: Annotated[str, Among("agent")]
    era: Era
    deck: Cards  # Top first, as is every pile.
    hand: Cards = ()
    exhausted: Cards = ()  # Of those in the hand.
    discard: Cards = ()
    known: Count = 0  # How many cards on top of the deck were seen going there.
    free_move: bool = True

    def copy(self) -> "Agent":
        """A copy that can be changed without touching this agent."""
        return Agent(
            self.name, self.era, self.deck, self.hand, self.exhausted, self.discard, self.known, self.free_move
        )


@dataclass(slots=True)
class State(Journaled):
    seed: int
    agents: Annotated[list[Agent], Length(2, 4)]
    rifts: Annotated[list[Annotated[int, Between(0, SOCKETS)]], ByEra]
    energy: Annotated[list[Annotated[int, Between(0, CUBES)]], ByEra]
    clones: Annotated[list[Clones], ByEra]
    offers: Annotated[list[Cards], ByEra]
    tiles: Annotated[list[Annotated[str, Among("mission", ("",))]], ByEra]  # The mission in each era, open or hidden.
    marks: dict[MissionName, tuple[Era, ...]]  # For each open mission, the era that earned each mark.
    bag: Clones
    deck: Cards
    foo_deck: tuple[Era, ...]
    active: Seat
    turn: Annotated[int, Between(1, TURNS)] = 1
    foo: MaybeEra = NOWHERE
    vortexes: Annotated[tuple[Era, ...], Length(0, VORTEXES)] = ()
    archived: Annotated[tuple[MissionName, ...], Length(0, TO_WIN)] = ()
    destroyed: Cards = ()
    falling: tuple[Era, ...] = ()  # Rifts that have left the Machine and have not yet landed.
    reward: Cards = ()
    loops: Count = 0  # In this turn, as are the next two.
    kills: Count = 0
    used: tuple[Annotated[str, Among("mission", ("ability",))], ...] = ()
    done: bool = False  # Whether the last effect did anything.
    there: MaybeEra = NOWHERE  # Where this action's last card came from, or where a clone died.
    outcome: Annotated[str, Among("outcome", ("",))] = ""
    steps: list[Step] = field(default_factory=list)  # The last is next.
    catalog: Catalog = field(init=False, compare=False, repr=False)
    journal: Journal | None = field(init=False, default=None, compare=False, repr=False)

    def copy(self) -> "State":
        """An independent state. Fields are passed by position, for speed; a test proves that each arrives."""
        state = State(
            self.seed, [agent.copy() for agent in self.agents], self.rifts.copy(), self.energy.copy(),
            self.clones.copy(), self.offers.copy(), self.tiles.copy(), self.marks.copy(), self.bag, self.deck,
            self.foo_deck, self.active, self.turn, self.foo, self.vortexes, self.archived, self.destroyed,
            self.falling, self.reward, self.loops, self.kills, self.used, self.done, self.there, self.outcome,
            self.steps.copy(),
        )  # fmt: skip
        state.catalog = self.catalog
        return state

    def push(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.steps += steps[::-1]

    def finish(self, outcome: str) -> None:
        """The game ends at once."""
        self.outcome = outcome
        self.steps.clear()
        self.tell(outcome)

    def clockwise(self, first: int) -> list[int]:
        """The seats, starting with this one."""
        return [(first + offset) % len(self.agents) for offset in range(len(self.agents))]

    @property
    def over(self) -> bool:
        return bool(self.outcome)

    @property
    def cycle(self) -> int:
        """From 0 to 2."""
        return (self.turn - 1) // RING
