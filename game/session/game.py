"""A game in progress. docs/api.md describes the public part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from game.catalog.catalog import standard_catalog
from game.core.documents import Document
from game.core.errors import BadInput
from game.core.history import Recorded
from game.core.save_data import is_save
from game.core.schema import read
from game.rules import deal, engine, secrets
from game.rules.commands import Command
from game.rules.events import Event, Journal
from game.rules.state import State
from game.rules.steps import SeatIndex
from game.session.base import GameBase
from game.session.house_rules import is_house_rules
from game.session.playout import Playout
from game.session.position import start_at
from game.session.saving import saves
from game.session.setup import Seed, Setup, lay_table, read_setup


@dataclass(frozen=True, kw_only=True)
class _PositionFile:
    setup: Any
    position: Any = None
    moves: tuple[str, ...] | None = None
    lesson: Any = None


@dataclass(frozen=True, kw_only=True)
class _Viewer:
    seat: SeatIndex
    seed: Seed


class Game(GameBase, Recorded[Setup, State, Event]):
    """A game of Anachrony, with its log and undo history."""

    @classmethod
    def new(cls, setup: Mapping[str, Any], position: Mapping[str, Any] | None = None) -> Self:
        """Start a game from a setup, or at a position. Raises BadInput for either that is wrong."""
        checked = read_setup(standard_catalog(), setup)
        state = lay_table(checked.catalog(), checked)
        if position is None:
            deal.start_game(state)
        else:
            start_at(state, position)
        return cls._resumed(checked, state)

    @classmethod
    def _resumed(cls, setup: Setup, state: State, log: Sequence[Event] = ()) -> Self:
        state.journal = journal = Journal()
        options = engine.advance(state)
        state.journal = None
        return cls(setup, state, options, [*log, *journal.events])

    def playout(self) -> Playout:
        """An independent game at the same decision that is faster to play, as it keeps no log or history.

        >>> trial = Game.new({"seed": 7}).playout()
        >>> while not trial.is_over:
        ...     trial.apply(trial.legal_commands()[-1])
        >>> trial.snapshot()["decision"] is None
        True
        """
        return Playout(self._setup, self._state.copy(), self._options)

    def seen_by(self, seat: int, seed: int) -> "Game":
        """A copy with everything that the seat cannot know dealt afresh from `seed`."""
        read(_Viewer, {"seat": seat, "seed": seed}, {"seat": range(len(self._state.seats))})
        state = secrets.seen_by(self._state, seat, seed)
        return Game._at_prompt(replace(self._setup, seed=seed), state)  # A rival's hand is dealt afresh.

    def log_lines(self) -> list[str]:
        return [line for line in map(self.wording().event, self.log) if line]

    # The rest serves the window and is not part of the public interface.

    @classmethod
    def from_document(cls, document: Document) -> Self:
        """Open a save, an error report or a position file that has already been read."""
        with document.locating_errors():
            if saves.is_of_the_loop(document.value):
                raise BadInput("bad.game_of_the_loop")
            if is_save(document.value):
                return cls.from_save_data(cls.decode(document.value))
            if is_house_rules(document.value):
                raise BadInput("bad.not_a_game")
            file = read(_PositionFile, document.value, {})
            return cls.new(file.setup, file.position)._after(file.moves or ())

    @staticmethod
    def encode(data: saves.SaveData) -> dict[str, Any]:
        return saves.encode(data)

    @staticmethod
    def decode(value: Mapping[str, Any]) -> saves.SaveData:
        return saves.decode(standard_catalog(), value)

    @classmethod
    def _at_prompt(cls, setup: Setup, state: State, log: Sequence[Event] = ()) -> Self:
        """A corrected value may leave the open decision with one answer or none. It is still the player's to give."""
        state = state.copy()
        step = engine.decision(state)
        if step and not step.options(state):
            state.steps[-1] = step = replace(step, optional=True)
        options = step.options(state) if step else ()
        return cls(setup, state, options, log) if options else cls._resumed(setup, state, log)

    @staticmethod
    def _deciding(state: State) -> int:
        asked = engine.decision(state)
        assert asked is not None
        return asked.act.seat

    @staticmethod
    def _run(before: State, command: Command, views: bool) -> tuple[State, list[Command], list[Event]]:
        state = before.copy()
        state.journal = journal = Journal(views)
        options = engine.play(state, command)
        state.journal = None
        return state, options, journal.events
