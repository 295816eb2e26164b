"""The menu that opens over the table."""

from functools import partial

from game.core.history import AnyGame
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.dialogs import Overlay
from game.kit.widgets import Button
from game.ui.shell import Shell, scene_for


class GameMenuScene(Overlay):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._unsaved = shell, bool(shell.safekeeping.failure)

    def draw(self, canvas: Canvas) -> None:
        specs = [
            Button("resume", say("menu.resume"), self.cancel, True),
            Button("settings", say("settings.title"), self._shell.open_settings),
            Button("keys", say("menu.keys"), self._shell.toggle_keys),
            Button("main_menu", say("menu.main"), self._shell.open_menu),
            Button("quit", say("menu.quit"), self._shell.quit),
        ]
        if autosave := self._shell.autosave:
            specs.insert(1, Button("replay", say("replay.title"), partial(self._replay, autosave.game)))
        note, body = self.panel(canvas, 420, 32 + 70 * len(specs)).cut_bottom(28, 16)
        for spec, cell in zip(specs, body.rows(len(specs), 12), strict=True):
            widgets.button(canvas, cell, spec, theme.HEADING)
        key, colour = ("menu.not_saved", theme.LOSS) if self._unsaved else ("menu.saved", theme.MUTED)
        canvas.text(say(key), note, colour=colour, align=CENTRE)

    def update(self, seconds: float) -> None:
        if self._unsaved != bool(self._shell.safekeeping.failure):
            self._unsaved = not self._unsaved
            self.stage.redraw()

    def _replay(self, game: AnyGame) -> None:
        self.stage.pop()
        self._shell.push(scene_for(game, "replay"), game)
