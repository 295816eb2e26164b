"""Keeps the game at the table on disk: its save, the picture that the Load screen shows, and its result."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.writer import Writer
from game.session.game import Game
from game.session.profile import library
from game.session.results.recorder import Recorder
from game.session.saving import saves


class Autosave:
    def __init__(self, writer: Writer, game: Game, path: Path | None) -> None:
        self._writer, self.game, self.path = writer, game, path
        self.wants_picture = False
        self.recorder = Recorder(game)

    @property
    def failure(self) -> str:
        """Why the latest save could not be written."""
        return self._writer.failures.get(self.path, "") if self.path else ""

    def save(self) -> None:
        """Queue the game to be written."""
        if self.path:
            self._writer.write(self.path, partial(saves.encode, self.game.save_data()), keep_previous=True)
            self.wants_picture = True
            self.recorder.saved(self.path)

    def save_picture(self, encode: Callable[[], bytes]) -> None:
        """Queue the save's thumbnail to be written."""
        self.wants_picture = False
        if self.path:
            self._writer.write_bytes(library.thumbnail_path(self.path), encode)
