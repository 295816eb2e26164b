"""Holds on to the game in play, and to its file's lock, until its moves are on disk or the player gives them up."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import BadInput
from game.core.folders import is_in_save_folder, link_name, new_save_path, spare_folder, thumbnail_path
from game.core.locks import SaveLock, lock_save
from game.core.writer import Writer
from game.session.profile import library

if TYPE_CHECKING:
    from game.core.autosave import Autosave


class Safekeeping:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._lock: SaveLock | None = None
        self.autosave: Autosave | None = None  # It outlives a table that a fault has closed.

    @property
    def path(self) -> Path | None:
        return self.autosave.path if self.autosave else None

    @property
    def failure(self) -> str:
        """Why the latest moves are not on disk."""
        return self.autosave.failure if self.autosave else ""

    @property
    def link_failure(self) -> str:
        """Why Continue could not find the file that the player chose."""
        return self._writer.failures.get(Path(link_name(self.path)), "") if self.path else ""

    @property
    def is_safe(self) -> bool:
        """Whether the game can be left, and found again."""
        return not (self.failure or self.link_failure)

    def secure(self) -> bool:
        """Try any failed write again, and say whether the game is now safe."""
        self._writer.retry()
        return self.is_safe

    def lock(self, save: Path) -> Path:
        """The file that this window alone will write: that one, unless another window has it."""
        if not (self._lock and self._lock.path == save):
            self.release()
            self._lock = lock_save(save)
        return self._lock.path

    def move_to(self, path: Path) -> None:
        """Save the game in another file from now on, or raise BadInput."""
        autosave = self.autosave
        assert autosave is not None
        autosave.game.save(path)
        autosave.path, self.autosave = self.lock(path), autosave
        autosave.save()
        if not is_in_save_folder(path):
            self._writer.queue(Path(link_name(path)), partial(library.write_link, path))
        self._writer.flush()

    def rescue(self) -> bool:
        """As `secure`, for when nobody can be asked: the game goes to the spare folder if it must."""
        if not self.secure():
            with suppress(OSError, BadInput):
                spare_folder().mkdir(parents=True, exist_ok=True)
                self.move_to(spare_folder() / new_save_path().name)
        return self.is_safe

    def give_up(self) -> None:
        """Stop trying to write the game."""
        if self.path:
            self._writer.give_up(self.path, thumbnail_path(self.path), Path(link_name(self.path)))

    def release(self) -> None:
        """Let go of the game and its file. Nothing may be written there later, as another window may have it."""
        self.give_up()
        if self.autosave and self.path:
            self.autosave.recorder.saved(self.path)  # A result that could not be entered gets another try.
        if self._lock:
            self._lock.release()
        self._lock = self.autosave = None
