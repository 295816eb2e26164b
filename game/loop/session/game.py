"""A game of The LOOP in progress. docs/loop.md describes the public part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from game.core.commands import Command, IllegalCommand, Refusal, refuse
from game.core.documents import Document
from game.core.errors import BadInput, clip
from game.core.history import Recorded
from game.core.save_data import is_save
from game.core.schema import read
from game.core.text import joined, say
from game.loop.catalog.catalog import GAME, require_our_game
from game.loop.rules import actions, deal, engine
from game.loop.rules.state import Event, Journal, State
from game.loop.session import saves
from game.loop.session.house_rules import is_house_rules
from game.loop.session.setup import Setup, read_setup
from game.loop.session.snapshot import snapshot
from game.loop.session.wording import Wording

MOST_LISTED = 6


@dataclass(frozen=True, kw_only=True)
class _GameFile:
    game: str = GAME
    setup: Any
    moves: tuple[str, ...] | None = None


class LoopGame(Recorded[Setup, State, Event]):
    """A game with its log and undo history."""

    @classmethod
    def new(cls, setup: Mapping[str, Any]) -> Self:
        """Start a game, and run on to its first decision. Raises BadInput for a setup that is wrong.

        >>> game = LoopGame.new({"seed": 7, "agents": [{}, {}]})
        >>> game.snapshot()["turn"]
        1
        """
        checked = read_setup(setup)
        return cls(checked, *_opening(checked, False))

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self._state)

    def log_lines(self) -> list[str]:
        return [*map(self.wording().event, self.log)]

    def redealt(self, seed: int) -> Self:
        """A copy with everything that nobody has seen dealt afresh from `seed`."""
        return type(self)(replace(self._setup, seed=seed), deal.redealt(self._state, seed), self._options)

    # The rest serves the window and is not part of the public interface.

    def wording(self) -> Wording:
        """What puts this game's events and cards into words."""
        return Wording(self._state.catalog, self._setup.names())

    def recap(self) -> list[Event]:
        """Before any command, it is that of the setup and of Dr. Foo's first phase."""
        if self.history:
            return super().recap()
        state, _, events = _opening(self._setup, True)
        return events if state == self._state else []

    @classmethod
    def from_document(cls, document: Document) -> Self:
        with document.locating_errors():
            value = read(dict[str, Any], document.value, {})
            if "game" not in value and isinstance(value.get("setup"), dict) and "seats" in value["setup"]:
                raise BadInput("bad.game_of_anachrony")
            require_our_game(value)
            if is_save(value):
                return cls.from_save_data(cls.decode(value))
            if is_house_rules(value):
                raise BadInput("bad.not_a_game")
            file = read(_GameFile, value, {})
            return cls.new(file.setup)._after(file.moves or ())

    @staticmethod
    def encode(data: saves.SaveData) -> dict[str, Any]:
        return saves.encode(data)

    @staticmethod
    def decode(value: Mapping[str, Any]) -> saves.SaveData:
        return saves.decode(value)

    @classmethod
    def _at_prompt(cls, setup: Setup, state: State, log: Sequence[Event] = ()) -> Self:
        state = state.copy()
        state.journal = journal = Journal()
        options = engine.advance(state)  # It runs on only if a corrected card has left nothing to decide.
        state.journal = None
        return cls(setup, state, options, [*log, *journal.events])

    @staticmethod
    def _deciding(state: State) -> int:
        return state.steps[-1].seat

    @staticmethod
    def _run(before: State, command: Command, views: bool) -> tuple[State, list[Command], list[Event]]:
        state = before.copy()
        state.journal = journal = Journal(views)
        options = engine.play(state, command)
        state.journal = None
        return state, options, journal.events

    def _why_not(self, command: Command) -> Refusal:
        if self.is_over:
            return refuse("game_over")
        if self._state.steps[-1].kind == "action" and (refusal := actions.refusal(self._state, command)):
            return refusal
        listed = [f"“{option}”" for option in self._options[:MOST_LISTED]]
        listed += [say("refused.other_choices")] * (len(self._options) > MOST_LISTED)
        return refuse("not_a_choice", command=clip(str(command)), choices=joined(listed, "or"))

    def _illegal(self, refusal: Refusal) -> IllegalCommand:
        return IllegalCommand(say(f"refused.{refusal.key}", **refusal.values))


def _opening(setup: Setup, views: bool) -> tuple[State, list[Command], list[Event]]:
    assert setup.seed is not None and setup.first is not None
    journal = Journal(views)
    state = deal.lay_table(setup.catalog(), setup.seed, [seat.agent for seat in setup.agents], setup.first, journal)
    options = engine.advance(state)
    state.journal = None
    return state, options, journal.events
