"""Keeps the game at the table on disk: its save, the picture that the Load screen shows, and its result."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.core.folders import thumbnail_path
from game.core.history import AnyGame
from game.core.recorder import BaseRecorder
from game.core.writer import Writer


class Autosave:
    def __init__(self, writer: Writer, game: AnyGame, path: Path | None, recorder: BaseRecorder[Any]) -> None:
        self._writer, self.game, self.path, self.recorder = writer, game, path, recorder
        self.wants_picture = False

    @property
    def failure(self) -> str:
        """Why the latest save could not be written."""
        return self._writer.failures.get(self.path, "") if self.path else ""

    def save(self) -> None:
        """Queue the game to be written."""
        if self.path:
            self._writer.write(self.path, partial(self.game.encode, self.game.save_data()), keep_previous=True)
            self.wants_picture = True
            self.recorder.saved(self.path)

    def save_picture(self, encode: Callable[[], bytes]) -> None:
        """Queue the save's thumbnail to be written."""
        self.wants_picture = False
        if self.path:
            self._writer.write_bytes(thumbnail_path(self.path), encode)
