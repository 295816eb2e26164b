"""The points at which a module joins in. The base rules know these, and no module."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from game.catalog.modules import require_installed
from game.catalog.vocabulary import Costs
from game.rules.commands import Command, Refusal
from game.rules.state import State, Warp
from game.rules.steps import Act

P = ParamSpec("P")
R = TypeVar("R")
V = TypeVar("V")
Handler = Callable[Concatenate[State, P], R]


class _Handlers(Generic[P, R]):
    def __init__(self) -> None:
        self._handlers: list[tuple[str | None, Handler[P, R]]] = []
        self._in_play: dict[tuple[str, ...], list[Handler[P, R]]] = {}

    def of(self, module: str, *, always: bool = False) -> Callable[[Handler[P, R]], Handler[P, R]]:
        """Decorate a handler, which is called in games with this module, or in every game if `always`."""
        require_installed(module)

        def add(handler: "Handler[P, R]") -> "Handler[P, R]":  # Quoted, as it is slow to work out at each call.
            self._handlers.append((None if always else module, handler))
            self._in_play.clear()
            return handler

        return add

    def _active(self, state: State) -> list[Handler[P, R]]:
        if (handlers := self._in_play.get(state.modules)) is None:
            handlers = [handler for module, handler in self._handlers if module is None or module in state.modules]
            self._in_play[state.modules] = handlers
        return handlers

    def is_used(self, state: State) -> bool:
        """Whether a module in play has a handler."""
        return bool(self._active(state))


class Hook(_Handlers[P, None]):
    """A moment at which modules act."""

    def run(self, state: State, /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Call every handler in play, in the order that they were declared."""
        for handler in self._active(state):
            handler(state, *args, **kwargs)


class Entries(_Handlers[P, Mapping[str, V]]):
    """A mapping to which modules add."""

    def collect(self, state: State, /, *args: P.args, **kwargs: P.kwargs) -> dict[str, V]:
        """The entries of every handler in play."""
        entries: dict[str, V] = {}
        for handler in self._active(state):
            entries.update(handler(state, *args, **kwargs))
        return entries


class Totals(_Handlers[P, Mapping[str, int]]):
    """Numbers to which modules add."""

    def collect(self, state: State, /, *args: P.args, **kwargs: P.kwargs) -> dict[str, int]:
        """Each key's sum over the handlers in play."""
        totals: dict[str, int] = {}
        for handler in self._active(state):
            for key, number in handler(state, *args, **kwargs).items():
                totals[key] = totals.get(key, 0) + number
        return totals


class Items(_Handlers[P, Iterable[V]]):
    """A list to which modules add."""

    def collect(self, state: State, /, *args: P.args, **kwargs: P.kwargs) -> list[V]:
        """The items of every handler in play."""
        return [item for handler in self._active(state) for item in handler(state, *args, **kwargs)]


class Query(_Handlers[P, V | None]):
    """A question that any module may answer."""

    def first(self, state: State, /, *args: P.args, **kwargs: P.kwargs) -> V | None:
        """The first answer that is not None. Later handlers are then not called."""
        for handler in self._active(state):
            if (answer := handler(state, *args, **kwargs)) is not None:
                return answer
        return None


class Override(_Handlers[P, R]):
    """A rule that one module may replace."""

    def instead_of(self, state: State, base: Handler[P, R]) -> Handler[P, R]:
        """The handler in play, or else `base`."""
        handlers = self._active(state)
        if len(handlers) > 1:
            names = " and ".join(f"{handler.__module__}.{handler.__name__}" for handler in handlers)
            raise RuntimeError(f"{names} replace the same rule, so one module must exclude the other.")
        return handlers[0] if handlers else base


# Setting up
TABLE: Hook[[]] = Hook()  # The table has been dealt.
STARTING_ASSETS: Override[[], None] = Override()
OPENING: Hook[[]] = Hook()  # Steps pushed now come just before leaders are chosen.
POSITION: Hook[[Any]] = Hook()  # A position's seats have been set out. It has the module's own keys too.

# The phases. An `int` is a seat, unless the comment names more.
PREPARATION: Hook[[]] = Hook()  # At its end.
BEFORE_PARADOXES: Hook[[]] = Hook()  # Steps pushed now come before the rolls,
AFTER_PARADOXES: Hook[[]] = Hook()  # and these after them.
ROLLS_ENDED: Hook[[int]] = Hook()  # The seat has reached its limit of Paradoxes, and rolls no more in this phase.
PARADOXES: Override[[int, int], int] = Override()  # How many a seat takes for an Era.
COVERED_HEXES: Items[[int], int] = Items()  # The seat's Exosuit hexes that cannot be used.
POWERED: Hook[[int]] = Hook()  # A player or a solo opponent has powered up.
WARP_REVEAL: Override[[], None] = Override()
BLANK_WARP_PLACED: Hook[[int, Warp]] = Hook()  # By a solo opponent.
CLEAN_UP_BEGINS: Hook[[]] = Hook()  # Steps pushed now come before the leaders act.
CLEAN_UP: Hook[[]] = Hook()  # Steps pushed now come just before the check for the Impact.
GAME_ENDS: Hook[[]] = Hook()  # Warp tiles have been untangled, and nothing has been scored.

# Turns
CARDS: Items[[int], str] = Items()  # The sources of a player's other abilities. Call `board.refresh` after a change.
UNMANNED: Items[[int], str] = Items()  # Each of a module's Exosuits that the seat has powered and not yet placed.
PLACEMENT_REFUSAL: Query[[int, str, str], Refusal] = Query()  # For this Worker on this space.
PLACED: Hook[[int, str, str]] = Hook()  # Steps pushed now come before the action.
OTHER_MOVES: Items[[int], tuple[Command, Refusal | None]] = Items()  # What else a seat might do as its turn.
OTHER_MOVE: Hook[[int, Command]] = Hook()  # One of those was chosen.

# Actions
COUNCIL: Override[[Act], None] = Override()  # What follows any change of First Player.
COUNCIL_IS_USEFUL: Query[[Act, int], bool] = Query()  # Even with nothing to copy, and this much Water still to pay.
CONSTRUCT: Hook[[Act]] = Hook()  # Steps pushed now come after each Construct action.
CONSTRUCT_IS_USEFUL: Query[[Act, int], bool] = Query()  # Even with no tile on offer, and this much Water still to pay.
BUILT: Hook[[int, str]] = Hook()  # This tile is now on the seat's board.
SUPPLIED: Hook[[int, tuple[str, ...]]] = Hook()  # These Workers were made Active.
ANOMALY_GAINED: Override[[int], None] = Override()  # In place of taking a Warp tile back.
ANOMALY_REMOVED: Hook[[int, int]] = Hook()  # It had this index in `Seat.anomalies`.

# Warp tiles
LOAN_PLACED: Hook[[int, str]] = Hook()  # A module's own Warp tile.
LOAN_PRICE: Query[[int, str], Costs] = Query()  # What repays it.
WARP_REMOVED: Hook[[int, Warp]] = Hook()  # A seat's tile has left the Timeline.
LIKE_WARPS: Items[[int], int] = Items()  # The Era of each other piece of the seat's that is counted with them.

# Counting, for one seat
MEASURES: Entries[[int], int] = Entries()
SCORE_ROWS: Totals[[int]] = Totals()  # New rows, or more for the base game's.
GOALS_MET: Totals[[int]] = Totals()  # More Endgame Conditions that it would score now.
COUNTS: Entries[[int], int] = Entries()  # What the computer players weigh, besides the score.
# If the next step is a draw whose luck would swamp a search: whose it is, and its mean worth in hundredths of a VP.
GAMBLE: Query[[], tuple[int, int]] = Query()

# Secrets and saves
HIDE: Hook[[int]] = Hook()  # Deal afresh what this seat cannot know.
DRAFT_PREVIEW: Hook[[int]] = Hook()  # Give this seat what it has kept so far, for a computer player to judge.
SNAPSHOT: Entries[[], Any] = Entries()
SEAT_SNAPSHOT: Entries[[int], Any] = Entries()
HELD_PIECES: Items[[], str] = Items()  # Pieces of the supply that lie on a module's own components.
AUDIT: Hook[[]] = Hook()  # Raise `BadInput` for a state that could not exist.
