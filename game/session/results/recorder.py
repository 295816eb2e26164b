"""Watches one game at the table, and enters it in the records when it ends."""

from pathlib import Path

from game.core.errors import BadInput
from game.core.text import joined, say
from game.rules.state import State
from game.session.game import Game
from game.session.results.records import Records, seat_results
from game.session.results.tallies import new_bests
from game.session.setup import HUMAN
from game.session.wording import shown_name


class Recorder:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._saves: list[Path] = []
        self._ended_here = False
        self._entered: State | None = None
        self.news = ""  # What became of the result.
        self._failure = ""
        self._notices: list[str] = []

    def saved(self, path: Path) -> None:
        """After every change. Until the end has been shown, the last move can be undone freely and is no result."""
        game = self._game
        people = any(seat.control == HUMAN for seat in game.setup.seats)
        self._saves += [path] * (path not in self._saves)
        if not game.is_over:
            self._ended_here = True
        elif people and not game.unseen and game.state is not self._entered:
            self._enter()

    def take_troubles(self) -> list[str]:
        """What the player has yet to be told."""
        troubles = list(dict.fromkeys(filter(None, (self._failure, *self._notices))))
        self._failure, self._notices = "", []
        return troubles

    def _enter(self) -> None:
        records = Records()
        self._notices += records.notices
        try:
            result = records.enter(self._game, self._saves, self._ended_here)
        except BadInput as error:
            result, self._failure = None, say("records.unwritten", cause=error)
        else:
            self._entered, self._failure = self._game.state, ""
        if result is None:
            self.news = say("records.news.missing")
        elif result.seats != seat_results(self._game):
            self.news = say("records.news.first_ending")
        elif bests := new_bests(result, records.results):
            self.news = say("records.news.best", names=joined(shown_name(seat.name) for seat in bests))
        else:
            self.news = say("records.news.entered")
