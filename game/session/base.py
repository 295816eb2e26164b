"""What `Game` and `Playout` have in common."""

from typing import Any

from game.core.commands import IllegalCommand
from game.core.playable import Playable
from game.rules import engine
from game.rules.commands import Command, Refusal
from game.rules.state import State
from game.session.setup import Setup
from game.session.snapshot import snapshot
from game.session.wording import Wording, seat_names


class GameBase(Playable[Setup, State]):
    def snapshot(self) -> dict[str, Any]:
        """The open information, as a dict that is ready for JSON."""
        return snapshot(self._state)

    def wording(self) -> Wording:
        """What puts this game's events and refusals into words."""
        return Wording(self._state.catalog, seat_names(self._setup))

    def _why_not(self, command: Command) -> Refusal:
        return engine.why_not(self._state, command)

    def _illegal(self, refusal: Refusal) -> IllegalCommand:
        return IllegalCommand(self.wording().refusal(refusal))
