"""The list of keys."""

from game.core.text import say
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.dialogs import Overlay
from game.ui.shell import Shell

EVERYWHERE = ("mute", "keys", "full_screen", "quit")


class KeysScene(Overlay):
    def __init__(self, shell: Shell) -> None:
        self._keys = (*shell.table_keys(), *EVERYWHERE)

    def draw(self, canvas: Canvas) -> None:
        body = self.page(canvas, say("keys.title"), 1100, 930)
        for name, row in zip(self._keys, body.rows(len(self._keys), 8), strict=True):
            cap, words = row.cut_left(270, 24)
            canvas.panel(cap, theme.RAISED, radius=8)
            canvas.text(say(f"keys.{name}.key"), cap.inset(6, 2), theme.HEADING, bold=True, align=CENTRE)
            canvas.text(say(f"keys.{name}.does"), words, 23)
