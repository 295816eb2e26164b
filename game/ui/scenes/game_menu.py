"""The menu that opens over the table."""

from functools import partial

from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.dialogs import Overlay
from game.kit.widgets import Button
from game.session.game import Game
from game.ui.shell import Shell


class GameMenuScene(Overlay):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def draw(self, canvas: Canvas) -> None:
        specs = [
            Button("resume", say("menu.resume"), self.cancel, True),
            Button("settings", say("settings.title"), self._shell.open_settings),
            Button("keys", say("menu.keys"), self._shell.toggle_keys),
            Button("main_menu", say("menu.main"), self._shell.open_menu),
            Button("quit", say("menu.quit"), self.stage.quit),
        ]
        if autosave := self._shell.autosave:
            specs.insert(1, Button("replay", say("replay.title"), partial(self._replay, autosave.game)))
        note, body = self.panel(canvas, 420, 32 + 70 * len(specs)).cut_bottom(28, 16)
        for spec, cell in zip(specs, body.rows(len(specs), 12), strict=True):
            widgets.button(canvas, cell, spec, theme.HEADING)
        canvas.text(say("menu.saved"), note, colour=theme.MUTED, align=CENTRE)

    def _replay(self, game: Game) -> None:

        self.stage.pop()
        self._shell.push("replay", game)
