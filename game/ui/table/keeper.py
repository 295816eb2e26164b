"""Keeps the game at the table on disk: its save, and the picture that the Load screen shows."""

import io
from functools import partial
from pathlib import Path

import pygame

from game.session import library, saves
from game.session.game import Game
from game.session.writer import Writer

THUMBNAIL = (384, 216)


class Keeper:
    def __init__(self, writer: Writer, game: Game, path: Path | None) -> None:
        self._writer, self._game, self.path = writer, game, path
        self.wants_picture = False

    @property
    def failure(self) -> str:
        """Why the latest save could not be written."""
        return self._writer.failures.get(self.path, "") if self.path else ""

    def save(self) -> None:
        if self.path:
            self._writer.write(self.path, partial(saves.encode, self._game.record()))
            self.wants_picture = True

    def keep_picture(self, table: pygame.Surface) -> None:
        self.wants_picture = False
        if self.path:
            self._writer.write_bytes(library.thumbnail_path(self.path), partial(_small_jpeg, table))


def _small_jpeg(table: pygame.Surface) -> bytes:
    with io.BytesIO() as file:  # pygame never lets go of the file, so its content has to be dropped by closing it.
        pygame.image.save(pygame.transform.smoothscale(table, THUMBNAIL), file, "jpg")
        return file.getvalue()
