"""The question before leaving a game that cannot be saved."""

from collections.abc import Callable
from functools import partial

from game.core.text import printable, say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.dialogs import Overlay
from game.kit.widgets import Button
from game.ui import save_as
from game.ui.shell import Shell

WIDTH = 900


class UnsavedScene(Overlay):
    """It goes ahead by itself once the game has been saved."""

    def __init__(self, shell: Shell, go_ahead: Callable[[], None]) -> None:
        self._shell, self._go_ahead = shell, go_ahead

    def draw(self, canvas: Canvas) -> None:
        kept = self._shell.safekeeping
        kind = "moves" if kept.failure or not kept.link_failure else "link"
        text = printable(say(f"unsaved.{kind}.text", cause=kept.failure or kept.link_failure, file=kept.path))
        height = min(canvas.measure(text, 25, WIDTH)[1], 500)
        title, rest = self.panel(canvas, WIDTH, height + 144).cut_top(48, 16)
        canvas.text(say(f"unsaved.{kind}.title"), title, 36, theme.GOLD, bold=True, align=CENTRE)
        buttons, words = rest.cut_bottom(52, 28)
        canvas.text(text, words, 25, align=CENTRE, elide=True)
        specs = [
            Button("leave", say(f"unsaved.{kind}.leave"), self._leave),
            Button("save_as", say("unsaved.save_as"), partial(save_as.ask, self.stage, self._shell.safekeeping)),
            Button("cancel", say("unsaved.stay"), self.cancel, True),
        ]
        widgets.button_row(canvas, buttons, specs, 280, 24, theme.HEADING)

    def _leave(self) -> None:
        self._shell.safekeeping.secure()
        self._shell.safekeeping.give_up()
        self.stage.pop()
        self._go_ahead()

    def update(self, seconds: float) -> None:
        if self._shell.safekeeping.is_safe:
            self._leave()
