"""A game at its open decision, and the check of a command against it."""

from collections.abc import Sequence
from typing import Any, Generic

from game.core.commands import Command, IllegalCommand, Refusal, refuse
from game.core.errors import quote
from game.core.events import S
from game.core.save_data import U


class Playable(Generic[U, S]):
    """A setup, a state, and the commands that are legal in it."""

    def __init__(self, setup: U, state: S, options: Sequence[Command]) -> None:
        self._setup = setup
        self._state = state
        self._options = tuple(options)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return not self._options

    def legal_commands(self) -> Sequence[Command]:
        """The answers to the open decision. There is at least one until the game is over."""
        return self._options

    def snapshot(self) -> dict[str, Any]:
        """The open information, as a dict that is ready for JSON."""
        raise NotImplementedError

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
            raise self._illegal(self._why_not(parsed))
        return parsed

    def _why_not(self, command: Command) -> Refusal:
        raise NotImplementedError

    def _illegal(self, refusal: Refusal) -> IllegalCommand:
        raise NotImplementedError
