"""What the scenes share: the settings, the background writer, and the ways from one screen to the next."""

import math
import time
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from game.core.documents import read_document
from game.core.errors import BadInput
from game.core.folders import save_path_for
from game.core.locks import SaveLock, lock_save
from game.core.schema import plain
from game.core.text import printable, say
from game.core.writer import Writer
from game.kit.dialogs import Dialog
from game.kit.stage import Stage
from game.session.game import Game
from game.session.lessons import Lesson, read_lesson
from game.session.profile.library import open_game
from game.session.profile.reports import write_report
from game.session.profile.settings import SPEEDS, TEXT_SIZES, Settings, settings_path

if TYPE_CHECKING:
    from game.ui.table.controller.autosave import Autosave
    from game.ui.table.controller.play import Play

REPEAT_SECONDS = 0.5  # A second fault this soon means that the screen itself cannot be shown.


class Table(Protocol):
    """What the shell needs of a scene that has a game in play."""

    game: Game
    play: "Play"
    autosave: "Autosave"

    def begin(self) -> None:
        """Start, now that it is on the stage."""

    def leave(self) -> None:
        """Stop whatever runs in the background."""

    def reopen(self) -> None:
        """After an error, open the same game in a new scene."""


def scene_class(name: str) -> Any:
    """The class of a scene: `new_game` is `NewGameScene` in scenes/new_game.py. It is imported when first needed."""
    return resolve_name(f"game.ui.scenes.{name}:{name.title().replace('_', '')}Scene")


class Shell:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self.stage, self.settings = stage, settings
        self.writer = Writer()
        self._table: Table | None = None
        self._lock: SaveLock | None = None
        self._last_fault = -math.inf
        stage.on_drop = lambda file: self.open_file(Path(file))
        stage.shortcuts = {
            pygame.K_F1: self.toggle_keys,
            pygame.K_F10: lambda: self.change("mute", not settings.mute),
            pygame.K_F11: lambda: self.change("full_screen", not settings.full_screen),
        }
        self._apply_settings()

    def push(self, name: str, *args: object) -> None:
        """Open the named scene over the current one."""
        self.stage.push(self._scene(name, *args))

    def switch_to(self, name: str) -> None:
        """Leave any table, and make the named scene the only one."""
        self._leave_table()
        self.stage.show(self._scene(name))

    def _scene(self, name: str, *args: object) -> Any:
        return scene_class(name)(self, *args)

    @property
    def autosave(self) -> "Autosave | None":
        """That of the game at the table, if it is being saved."""
        return self._table.autosave if self._table and self._table.autosave.path else None

    def open_menu(self) -> None:
        """Go to the title screen."""
        self.switch_to("menu")

    def _leave_table(self) -> None:
        self._release_lock()
        self._close_table()

    def _close_table(self) -> None:
        if self._table:
            self._table.leave()
        self._table = None

    def open_new_game(self) -> None:
        """Go to the New Game screen."""
        self.switch_to("new_game")

    def open_library(self) -> None:
        """Open the list of saves."""
        self.push("load")

    def open_lessons(self) -> None:
        """Go to the list of lessons."""
        self.switch_to("lessons")

    def start_lesson(self, file: Path) -> None:
        """Read a lesson file and open it, or say why it cannot be."""
        try:
            self.open_lesson(read_lesson(read_document(file)))
        except BadInput as error:
            self._tell(say("lessons.cannot_open", cause=error))
        else:
            self.change("offer_lessons", False)

    def open_lesson(self, lesson: Lesson, step: int = 0) -> None:
        """Show a lesson's table at a step."""
        scene = self._scene("lesson", lesson, step)
        self._release_lock()
        self._show_table(scene)

    def finish_lesson(self, name: str) -> None:
        """Remember that a lesson has been finished."""
        if name not in self.settings.finished_lessons:
            self.change("finished_lessons", [*self.settings.finished_lessons, name])

    def open_file(self, path: Path) -> None:
        """Open a save or position at the table, or say why it cannot be."""
        self.writer.flush()
        try:
            game, news = open_game(path)
        except BadInput as error:
            self._tell(say("load.cannot_open", cause=error))
        else:
            self.open_table(game, save_path_for(path), news)

    def open_table(self, game: Game, save: Path, news: str = "") -> None:
        """Play a game, saving to `save`, or to a new file if another window has that one."""
        path = self.lock(save)
        self._show_table(self._scene("table", game, path))
        if news or path != save:
            self._tell(news or say("load.in_use"))

    def _show_table(self, table: Any) -> None:
        self._close_table()
        self._table = table
        self.stage.show(table)
        table.begin()

    def lock(self, save: Path) -> Path:
        """The file that this window alone will write: that one, unless another window has it."""
        self._release_lock()
        self._lock = lock_save(save)
        return self._lock.path

    def _release_lock(self) -> None:
        self.writer.flush()
        if self._lock:
            self._lock.release()
        self._lock = None

    def _tell(self, news: str) -> None:
        self.stage.push(Dialog(printable(news), say("button.continue")))

    def recover(self, error: Exception) -> None:
        """Go back to the last good state, say where the report is, and offer to continue."""
        table, repeated = self._table, time.monotonic() - self._last_fault < REPEAT_SECONDS
        if repeated and table is None:
            raise error
        report = write_report(table.game if table else None, error, table.play.attempt if table else "")
        try:
            self.open_menu() if table is None or repeated else table.reopen()
        except Exception:  # The table cannot be shown at all.
            self.open_menu()
        self._tell(say("fault.reported", file=report) if report else say("fault.unreported"))
        self._last_fault = time.monotonic()  # Only now, or a slow recovery would make every repeat look new.

    def open_settings(self) -> None:
        """Open Settings."""
        self.push("settings")

    def toggle_keys(self) -> None:
        """Show or hide the list of keys."""
        self.stage.pop() if isinstance(self.stage.scenes[-1], scene_class("keys")) else self.push("keys")

    def change(self, name: str, value: object) -> None:
        """Change one setting, apply it and store it."""
        setattr(self.settings, name, value)
        self._apply_settings()
        self.keep_settings()

    def _apply_settings(self) -> None:
        stage, settings = self.stage, self.settings
        stage.full_screen, stage.canvas.text_size = settings.full_screen, TEXT_SIZES[settings.text_size]
        stage.motion.speed, stage.motion.reduced = SPEEDS[settings.speed], settings.reduced_motion
        heard = 0 if settings.mute else 1 / 100
        stage.speaker.set_volumes(settings.effects_volume * heard, "ambient", settings.ambient_volume * heard)
        stage.redraw()

    def keep_settings(self) -> None:
        """Queue the settings to be written."""
        stored = plain(self.settings)
        self.writer.write(settings_path(), lambda: stored)

    def close(self) -> None:
        """Leave the table, and wait for every write to end."""
        self._leave_table()
        self.writer.close()
