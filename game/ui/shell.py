"""What the scenes share: the settings, the background writer, and the ways from one screen to the next."""

import math
import time
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.catalog.documents import read_document
from game.catalog.errors import BadInput
from game.catalog.schema import plain
from game.catalog.text import say
from game.session.folders import new_save_path, save_path_for
from game.session.game import Game
from game.session.library import open_game
from game.session.locks import Claim, claim
from game.session.reports import write_report
from game.session.settings import SPEEDS, TEXT_SIZES, Settings, settings_path
from game.session.wording import printable
from game.session.writer import Writer
from game.ui.kit.stage import Stage
from game.ui.scenes.dialogs import Dialog
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.settings import KeysScene, SettingsScene

if TYPE_CHECKING:
    from game.session.lessons import Lesson
    from game.ui.scenes.table import TableScene

REPEAT_SECONDS = 0.5  # A second fault this soon means that the screen itself cannot be shown.


class Shell:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self.stage, self.settings = stage, settings
        self.writer = Writer()
        self._table: TableScene | None = None
        self._claim: Claim | None = None
        self._last_fault = -math.inf
        stage.on_drop = lambda file: self.open_file(Path(file))
        stage.shortcuts = {
            pygame.K_F1: self.toggle_keys,
            pygame.K_F10: lambda: self.change("mute", not settings.mute),
            pygame.K_F11: lambda: self.change("full_screen", not settings.full_screen),
        }
        self._apply_settings()

    def open_menu(self) -> None:
        self._leave_table()
        self.stage.show(MenuScene(self))

    def _leave_table(self) -> None:
        self._let_go()
        self._stand_up()

    def _stand_up(self) -> None:
        if self._table:
            self._table.leave()
        self._table = None

    def open_new_game(self) -> None:
        from game.ui.scenes.new_game import NewGameScene  # Not needed to reach the menu, like the table.

        self._leave_table()
        self.stage.show(NewGameScene(self))

    def open_library(self) -> None:
        from game.ui.scenes.load import LoadScene

        self.stage.push(LoadScene(self))

    def open_lessons(self) -> None:
        from game.ui.lessons.shelf import LessonsScene

        self._leave_table()
        self.stage.show(LessonsScene(self))

    def start_lesson(self, file: Path) -> None:
        from game.session.lessons import read_lesson

        try:
            self.open_lesson(read_lesson(read_document(file)))
        except BadInput as error:
            self._tell(say("lessons.cannot_open", cause=error))
        else:
            self.change("offer_lessons", False)

    def open_lesson(self, lesson: "Lesson", step: int = 0) -> None:
        from game.ui.lessons.scene import LessonScene

        scene = LessonScene(self, lesson, step)
        self._let_go()
        self._sit_at(scene)

    def finish_lesson(self, name: str) -> None:
        if name not in self.settings.finished_lessons:
            self.change("finished_lessons", [*self.settings.finished_lessons, name])

    def open_file(self, path: Path) -> None:
        self.writer.flush()
        try:
            game, news = open_game(path)
        except BadInput as error:
            self._tell(say("load.cannot_open", cause=error))
        else:
            self.open_table(game, save_path_for(path), news)

    def open_table(self, game: Game, save: Path, news: str = "") -> None:
        from game.ui.scenes.table import TableScene

        path = self.hold(save)
        self._sit_at(TableScene(self, game, path))
        if news or path != save:
            self._tell(news or say("load.in_use"))

    def _sit_at(self, table: "TableScene") -> None:
        self._stand_up()
        self._table = table
        self.stage.show(table)
        table.begin()

    def hold(self, save: Path) -> Path:
        """The file that this window alone will write: that one, unless another window has it."""
        self._let_go()
        self._claim = claim(save)
        return self._claim.path

    def _let_go(self) -> None:
        self.writer.flush()
        if self._claim:
            self._claim.release()
        self._claim = None

    def _tell(self, news: str) -> None:
        self.stage.push(Dialog(printable(news), say("button.continue")))

    def recover(self, error: Exception) -> None:
        """Go back to the last good state, say where the report is, and offer to continue."""
        table, repeated = self._table, time.monotonic() - self._last_fault < REPEAT_SECONDS
        if repeated and table is None:
            raise error
        report = write_report(table.game if table else None, error, table.play.attempt if table else "")
        self.open_menu() if table is None or repeated else self._reopen(table)
        self._tell(say("fault.reported", file=report) if report else say("fault.unreported"))
        self._last_fault = time.monotonic()  # Only now, or a slow recovery would make every repeat look new.

    def _reopen(self, table: "TableScene") -> None:
        from game.ui.lessons.scene import LessonScene

        try:
            if isinstance(table, LessonScene):  # It must not become a saved game.
                self.open_lesson(table.lesson, table.last_shown)
            else:
                table.game.unseen = 0  # Showing it may be what failed.
                self.open_table(table.game, table.keeper.path or new_save_path())
        except Exception:
            self.open_menu()

    def open_settings(self) -> None:
        self.stage.push(SettingsScene(self))

    def toggle_keys(self) -> None:
        self.stage.pop() if isinstance(self.stage.scenes[-1], KeysScene) else self.stage.push(KeysScene())

    def change(self, name: str, value: object) -> None:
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
        stored = plain(self.settings)
        self.writer.write(settings_path(), lambda: stored)

    def close(self) -> None:
        self._leave_table()
        self.writer.close()
