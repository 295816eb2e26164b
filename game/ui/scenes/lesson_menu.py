"""The menu that opens over a lesson."""

from collections.abc import Callable

from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import Canvas
from game.kit.dialogs import Overlay
from game.kit.widgets import Button
from game.ui.shell import Shell


class LessonMenuScene(Overlay):
    def __init__(self, shell: Shell, restart: Callable[[], None]) -> None:
        self._shell, self._restart = shell, restart

    def draw(self, canvas: Canvas) -> None:
        specs = [
            Button("resume", say("lessons.resume"), self.cancel, True),
            Button("restart", say("lessons.restart"), self._restart),
            Button("lessons", say("lessons.all"), self._shell.open_lessons),
            Button("settings", say("settings.title"), self._shell.open_settings),
            Button("keys", say("menu.keys"), self._shell.toggle_keys),
            Button("main_menu", say("menu.main"), self._shell.open_menu),
        ]
        for spec, cell in zip(specs, self.panel(canvas, 420, 405).rows(len(specs), 12), strict=True):
            widgets.button(canvas, cell, spec, theme.HEADING)
