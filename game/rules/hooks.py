"""The points at which a module joins in. The base rules know these, and no module."""

from collections.abc import Callable, Mapping
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from game.catalog.modules import require_installed
from game.rules.state import State, Warp

P = ParamSpec("P")
R = TypeVar("R")
V = TypeVar("V")
Handler = Callable[Concatenate[State, P], R]


class _Handlers(Generic[P, R]):
    def __init__(self) -> None:
        self._handlers: list[tuple[str | None, Handler[P, R]]] = []

    def of(self, module: str, *, always: bool = False) -> Callable[[Handler[P, R]], Handler[P, R]]:
        """Decorate a handler, which is called in games with this module, or in every game if `always`."""
        require_installed(module)

        def add(handler: Handler[P, R]) -> Handler[P, R]:
            self._handlers.append((None if always else module, handler))
            return handler

        return add

    def _active(self, state: State) -> list[Handler[P, R]]:
        return [handler for module, handler in self._handlers if module is None or module in state.modules]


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


class Override(_Handlers[P, R]):
    """A rule that one module may replace."""

    def instead_of(self, state: State, base: Handler[P, R]) -> Handler[P, R]:
        """The handler in play, or else `base`."""
        handlers = self._active(state)
        if len(handlers) > 1:
            names = " and ".join(f"{handler.__module__}.{handler.__name__}" for handler in handlers)
            raise RuntimeError(f"{names} replace the same rule, so one module must exclude the other.")
        return handlers[0] if handlers else base

    def is_replaced(self, state: State) -> bool:
        """Whether a module in play has a handler."""
        return bool(self._active(state))


# Setting up
TABLE: Hook[[]] = Hook()  # The table has been dealt.
STARTING_ASSETS: Override[[], None] = Override()
OPENING: Hook[[]] = Hook()  # Steps pushed now come just before leaders are chosen.
POSITION: Hook[[Any]] = Hook()  # A position's seats have been set out. It has the module's own keys too.

# Playing
PREPARATION: Hook[[]] = Hook()  # At its end.
PARADOXES: Override[[int, int], int] = Override()  # How many a seat takes for an Era.
WARP_REVEAL: Override[[], None] = Override()
BLANK_WARP_PLACED: Hook[[int, Warp]] = Hook()  # By a solo opponent.
WARP_REMOVED: Hook[[int, Warp]] = Hook()  # A seat's tile has left the Timeline.
CLEAN_UP: Hook[[]] = Hook()  # Steps pushed now come just before the check for the Impact.

# Counting, for one seat
MEASURES: Entries[[int], int] = Entries()
SCORE_ROWS: Entries[[int], int] = Entries()
COUNTS: Entries[[int], int] = Entries()  # What the computer players weigh, besides the score.

# Secrets and saves
HIDE: Hook[[int]] = Hook()  # Deal afresh what this seat cannot know.
DRAFT_PREVIEW: Hook[[int]] = Hook()  # Give this seat what it has kept so far, for a computer player to judge.
SNAPSHOT: Entries[[], Any] = Entries()
SEAT_SNAPSHOT: Entries[[int], Any] = Entries()
AUDIT: Hook[[]] = Hook()  # Raise `BadInput` for a state that could not exist.
