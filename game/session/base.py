"""What `Game` and `Playout` have in common: the open decision, and the check of a command against it."""

from collections.abc import Sequence
from typing import Any

from game.core.errors import quote
from game.rules import engine
from game.rules.commands import Command, Refusal, refuse
from game.rules.state import State
from game.session.setup import Setup
from game.session.snapshot import snapshot
from game.session.wording import Wording, seat_names


class IllegalCommand(ValueError):
    """The message is the reason, in a player's words. The game is unchanged."""


class GameBase:
    """A state, and the commands that are legal in it."""

    def __init__(self, setup: Setup, state: State, options: Sequence[Command]) -> None:
        self._setup = setup
        self._state = state
        self._options = tuple(options)

    @property
    def is_over(self) -> bool:
        """Whether final scoring is done."""
        return not self._options

    def legal_commands(self) -> Sequence[Command]:
        """The answers to the open decision. There is at least one until the game is over."""
        return self._options

    def snapshot(self) -> dict[str, Any]:
        """The open information, as a dict that is ready for JSON."""
        return snapshot(self._state)

    def wording(self) -> Wording:
        """What puts this game's events and refusals into words."""
        return Wording(self._state.catalog, seat_names(self._setup))

    def _checked(self, command: Command | str) -> Command:
        if isinstance(command, Command) and command in self._options:
            return command
        try:
            notation = str(command) if isinstance(command, Command | str) else ""
        except TypeError:  # A Command that is not made of words.
            notation = ""
        if not notation.strip():
            raise self._illegal(refuse("not_a_command", value=quote(command)))
        parsed = Command.parse(notation)
        if parsed not in self._options:
            raise self._illegal(engine.why_not(self._state, parsed))
        return parsed

    def _illegal(self, refusal: Refusal) -> IllegalCommand:
        return IllegalCommand(self.wording().refusal(refusal))
