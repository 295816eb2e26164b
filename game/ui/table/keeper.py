"""Keeps the game at the table on disk: its save, the picture that the Load screen shows, and its result."""

import io
from functools import partial
from pathlib import Path

import pygame

from game.session import library, saves
from game.session.game import Game
from game.session.recorder import Recorder
from game.session.writer import Writer
from game.ui.kit.stage import Stage

THUMBNAIL = (384, 216)


class Keeper:
    def __init__(self, writer: Writer, game: Game, path: Path | None) -> None:
        self._writer, self.game, self.path = writer, game, path
        self.wants_picture = False
        self.recorder = Recorder(game)

    @property
    def failure(self) -> str:
        """Why the latest save could not be written."""
        return self._writer.failures.get(self.path, "") if self.path else ""

    def save(self) -> None:
        if self.path:
            self._writer.write(self.path, partial(saves.encode, self.game.record()))
            self.wants_picture = True
            self.recorder.saved(self.path)

    def keep_picture(self, table: pygame.Surface) -> None:
        self.wants_picture = False
        if self.path:
            self._writer.write_bytes(library.thumbnail_path(self.path), partial(_small_jpeg, table))


def keeper_on(stage: Stage) -> Keeper | None:
    """Of the table that lies under the panels, if its game is being saved."""
    keeper: Keeper | None = getattr(stage.scenes[0], "keeper", None)
    return keeper if keeper and keeper.path else None


def _small_jpeg(table: pygame.Surface) -> bytes:
    with io.BytesIO() as file:  # pygame never lets go of the file, so its content has to be dropped by closing it.
        pygame.image.save(pygame.transform.smoothscale(table, THUMBNAIL), file, "jpg")
        return file.getvalue()
