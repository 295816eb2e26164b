"""Watches one game at the table, and enters it in the records when it ends."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from game.core.errors import BadInput
from game.core.history import AnyGame
from game.core.records import R, RecordFiles
from game.core.text import say


class BaseRecorder(Generic[R]):
    def __init__(self, game: AnyGame, people: bool, records: Callable[[], RecordFiles[R]]) -> None:
        """A game is entered only if `people` played in it."""
        self._game, self._people, self._records = game, people, records
        self._saves: list[Path] = []
        self._ended_here = False
        self._entered: object = None
        self.news = ""  # What became of the result.
        self._failure = ""
        self._notices: list[str] = []

    def saved(self, path: Path) -> None:
        """After every change. Until the end has been shown, the last move can be undone freely and is no result."""
        game = self._game
        self._saves += [path] * (path not in self._saves)
        if not game.is_over:
            self._ended_here = True
        elif self._people and not game.unseen and game.state is not self._entered:
            self._enter()

    def take_troubles(self) -> list[str]:
        """What the player has yet to be told."""
        troubles = list(dict.fromkeys(filter(None, (self._failure, *self._notices))))
        self._failure, self._notices = "", []
        return troubles

    def _enter(self) -> None:
        records = self._records()
        self._notices += records.notices
        try:
            result = records.enter(self._game, self._saves, self._ended_here)
        except BadInput as error:
            result, self._failure = None, say("records.unwritten", cause=error)
        else:
            self._entered, self._failure = self._game.state, ""
        self.news = self._news(result, records.results) if result else say("records.news.missing")

    def _news(self, result: R, results: list[R]) -> str:
        raise NotImplementedError
