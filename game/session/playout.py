"""A game for search: fast, with no log, undo or saving."""

from game.rules import engine
from game.rules.commands import Command
from game.session.base import GameBase


class Playout(GameBase):
    """Made by `Game.playout`. It owns its state, and changes it in place."""

    def apply(self, command: Command | str) -> None:
        """Play a command, and run on to the next decision. An illegal one raises, and changes nothing."""
        self._options = tuple(engine.play(self._state, self._checked(command)))

    def copy(self) -> "Playout":
        """An independent playout at the same decision."""
        return Playout(self._setup, self._state.copy(), self._options)
