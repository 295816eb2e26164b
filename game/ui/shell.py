"""What the scenes share: the settings, the background writer, and the ways from one screen to the next."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol

from game.core.documents import read_document
from game.core.errors import BadInput
from game.core.file_manager import open_folder
from game.core.folders import config_folder, save_path_for
from game.core.history import AnyGame
from game.core.schema import plain
from game.core.text import printable, say, set_language
from game.core.window_place import WindowPlace
from game.core.writer import Writer
from game.kit.dialogs import Dialog
from game.kit.stage import Stage
from game.kit.widgets import Button
from game.session.game import Game
from game.session.languages import language_for
from game.session.lessons import Lesson, read_lesson
from game.session.profile.library import open_game
from game.session.profile.reports import write_report
from game.session.profile.settings import SPEEDS, TEXT_SIZES, Settings, SettingsStore
from game.ui import save_as
from game.ui.safekeeping import Safekeeping

if TYPE_CHECKING:
    from game.ai.advice import Advice
    from game.core.autosave import Autosave

REPEAT_SECONDS = 0.5  # A second fault this soon means that the screen itself cannot be shown.


class Table(Protocol):
    """What the shell needs of a scene that has a game in play."""

    game: AnyGame
    autosave: "Autosave"
    attempt: str  # The command that is being made, for a report of any error in it.
    menu: str  # The scene that it is left for.
    keys: Sequence[str]  # Its own entries in the list of keys.

    def begin(self) -> None:
        """Start, now that it is on the stage."""

    def leave(self) -> None:
        """Stop whatever runs in the background."""

    def reopen(self) -> None:
        """After an error, open the same game in a new scene."""


def scene_class(name: str) -> Any:
    """The class of a scene: `new_game` is `NewGameScene` in scenes/new_game.py. It is imported when first needed.

    The LOOP's have `loop.` in front, and are in its own `screens/`.
    """
    game, _, name = name.rpartition(".")
    package = "game.loop.screens" if game else "game.ui.scenes"
    return resolve_name(f"{package}.{name}:{name.title().replace('_', '')}Scene")


def scene_for(game: AnyGame, name: str) -> str:
    """The name of the scene of this kind, such as `table`, that can show this game."""
    return name if isinstance(game, Game) else f"loop.{name}"


class Shell:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self.stage, self.settings = stage, settings
        self.writer = Writer()
        self._table: Table | None = None
        self.safekeeping, self._settings_store = Safekeeping(self.writer), SettingsStore(settings)
        self._last_fault = -math.inf
        stage.on_drop = lambda file: self.open_file(Path(file))
        stage.on_quit = self.quit
        stage.shortcuts = {
            "keys": self.toggle_keys,
            "mute": lambda: self.change("mute", not settings.mute),
            "full_screen": lambda: self.change("full_screen", not settings.full_screen),
            "quit": self.quit,
        }
        self._apply_settings()

    def _may_leave(self, again: Callable[[], None]) -> bool:
        """Whether the game in play is safe on disk. If not, the player is asked, and going ahead calls `again`."""
        if self.safekeeping.secure():
            return True
        while any(isinstance(scene, scene_class("unsaved")) for scene in self.stage.scenes):
            self.stage.pop()
        self.push("unsaved", again)
        return False

    def quit(self, urgent: bool = False) -> None:
        """End the program. When it is `urgent` the player may not be there, so the spare folder is tried first."""
        if (urgent and self.safekeeping.rescue()) or self._may_leave(self.quit):
            self.stage.quit()

    def push(self, name: str, *args: object) -> None:
        """Open the named scene over the current one."""
        self.stage.push(self._scene(name, *args))

    def switch_to(self, name: str) -> None:
        """Leave any table, and make the named scene the only one."""
        if self._may_leave(partial(self.switch_to, name)):
            self._leave_table()
            self.stage.show(self._scene(name))

    def _scene(self, name: str, *args: object) -> Any:
        return scene_class(name)(self, *args)

    @property
    def autosave(self) -> "Autosave | None":
        """That of the game at the table, if it is being saved."""
        return self._table.autosave if self._table and self._table.autosave.path else None

    def open_menu(self) -> None:
        """Go to the title screen of the game at the table."""
        self.switch_to(self._table.menu if self._table else "menu")

    def _leave_table(self) -> None:
        self.safekeeping.release()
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
        if self._may_leave(partial(self.open_lesson, lesson, step)):
            scene = self._scene("lesson", lesson, step)
            self.safekeeping.release()
            self._show_table(scene)

    def finish_lesson(self, name: str) -> None:
        """Remember that a lesson has been finished."""
        if name not in self.settings.finished_lessons:
            self.change("finished_lessons", [*self.settings.finished_lessons, name])

    def open_file(self, path: Path) -> None:
        """Open a save or position at the table, or say why it cannot be."""
        saved = self.safekeeping.secure()
        try:
            game, news = open_game(path)
        except BadInput as error:
            self._tell(say("load.cannot_open", cause=error))
        else:
            if saved:
                self.open_table(game, save_path_for(path), news)
            elif self._may_leave(partial(self.open_file, path)):
                self.open_file(path)  # It may be this game's own save, which has only now been written.

    def open_table(self, game: AnyGame, save: Path, news: str = "", advice: "Advice | None" = None) -> None:
        """Play a game, saving to `save`, or to a new file if another window has that one. Any advice is laid out."""
        same_game = self.safekeeping.autosave and self.safekeeping.autosave.game is game
        if not (same_game or self._may_leave(partial(self.open_table, game, save, news, advice))):
            return
        path = self.safekeeping.lock(save)
        self._show_table(table := self._scene(scene_for(game, "table"), game, path))
        if advice:
            table.suggester.offer([advice])
        if news or path != save:
            self._tell(news or say("load.in_use"))

    def _show_table(self, table: Any) -> None:
        self._close_table()
        self._table, self.safekeeping.autosave = table, table.autosave
        self.stage.show(table)
        table.begin()

    def _tell(self, news: str, folder: Path | None = None) -> None:
        aside = self.folder_button(folder) if folder else None
        self.stage.push(Dialog(printable(news), say("button.continue"), aside=aside))

    def folder_button(self, folder: Path) -> Button:
        """A button that shows a folder in the file manager."""

        def show() -> None:
            try:
                open_folder(folder)
            except BadInput as error:
                self._tell(str(error))

        return Button("open_folder", say("button.open_folder"), show, hint=printable(str(folder)))

    def recover(self, error: Exception) -> None:
        """Go back to the last good state, say where the report is, and offer to continue."""
        table, repeated = self._table, time.perf_counter() - self._last_fault < REPEAT_SECONDS
        if repeated and table is None:
            raise error
        report = write_report(table.game if table else None, error, table.attempt if table else "")
        try:
            self._retreat() if table is None or repeated else table.reopen()
        except Exception:  # The table cannot be shown at all.
            self._retreat()
        self._tell(
            say("fault.reported", file=report) if report else say("fault.unreported"), report.parent if report else None
        )
        self._last_fault = time.perf_counter()  # Only now, or a slow recovery would make every repeat look new.

    def _retreat(self) -> None:
        """Go to the menu with no question. A game that can be written nowhere is still held, and asked about later."""
        if self.safekeeping.rescue():
            self.safekeeping.release()
        self._close_table()
        self.stage.show(self._scene("menu"))

    def open_settings(self) -> None:
        """Open Settings."""
        self.push("settings")

    def toggle_keys(self) -> None:
        """Show or hide the list of keys."""
        self.stage.pop() if isinstance(self.stage.scenes[-1], scene_class("keys")) else self.push("keys")

    def table_keys(self) -> Sequence[str]:
        """The keys of the game at the table, or Anachrony's."""
        keys: Sequence[str] = (self._table or scene_class("table")).keys
        return keys

    def save_as_button(self) -> Button:
        """The button that warns of a failed autosave, and offers to save elsewhere."""
        return save_as.warning(self.stage, self.safekeeping)

    def change(self, name: str, value: object) -> None:
        """Change one setting, apply it and store it."""
        setattr(self.settings, name, value)
        self._apply_settings()
        self.keep_settings()

    def change_language(self, code: str) -> None:
        """Read its folder afresh, show everything in it, and store the choice."""
        set_language(language_for(code))
        self.stage.reword()
        self.change("language", code)

    def _apply_settings(self) -> None:
        stage, settings = self.stage, self.settings
        stage.full_screen, stage.canvas.text_size = settings.full_screen, TEXT_SIZES[settings.text_size]
        stage.motion.speed, stage.motion.reduced = SPEEDS[settings.speed], settings.reduced_motion
        heard = 0 if settings.mute else 1 / 100
        stage.speaker.set_volumes(settings.effects_volume * heard, "ambient", settings.ambient_volume * heard)
        stage.redraw()

    def keep_window(self, place: WindowPlace) -> None:
        """Remember where the window is."""
        if place != self.settings.window:
            self.settings.window = place
            self.keep_settings()

    def keep_settings(self) -> None:
        """Queue the settings to be written."""
        self.writer.queue(config_folder(), partial(self._settings_store.store, plain(self.settings)))

    def close(self) -> None:
        """Leave the table, and wait for every write to end."""
        self.safekeeping.rescue()  # There is something to rescue only if a fault has ended the program.
        self._leave_table()
        for scene in self.stage.scenes:
            scene.closed()
        self.writer.close()
