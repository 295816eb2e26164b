"""The points at which a module joins in. The base rules know these, and no module."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar

from game.catalog.vocabulary import MODULES
from game.rules.state import State

P = ParamSpec("P")
R = TypeVar("R")


class Hook(Generic[P, R]):
    def __init__(self) -> None:
        self._handlers: dict[str, Callable[Concatenate[State, P], R]] = {}

    def of(self, module: str) -> Callable[[Callable[Concatenate[State, P], R]], Callable[Concatenate[State, P], R]]:
        return lambda handler: self._handlers.setdefault(module, handler)

    def _active(self, state: State) -> list[Callable[Concatenate[State, P], R]]:
        return [self._handlers[name] for name in MODULES if name in state.modules and name in self._handlers]

    def run(self, state: State, *args: P.args, **kwargs: P.kwargs) -> None:
        """Every module in play adds its part."""
        for handler in self._active(state):
            handler(state, *args, **kwargs)

    def instead_of(self, state: State, base: Callable[Concatenate[State, P], R]) -> Callable[Concatenate[State, P], R]:
        """A module in play replaces the base rule."""
        return next(iter(self._active(state)), base)


TABLE: Hook[[], None] = Hook()  # The table has been dealt.
STARTING_ASSETS: Hook[[], None] = Hook()
PREPARATION: Hook[[], None] = Hook()  # At its end.
PARADOXES: Hook[[int, int], int] = Hook()  # How many a seat takes for an Era.
WARP_REVEAL: Hook[[], None] = Hook()
CLEAN_UP: Hook[[], None] = Hook()  # Steps pushed now come just before the check for the Impact.
EXPERIMENT_TAKEN: Hook[[], None] = Hook()
HIDE: Hook[[int], None] = Hook()  # Deal afresh what this seat cannot know.
AUDIT: Hook[[], None] = Hook()
