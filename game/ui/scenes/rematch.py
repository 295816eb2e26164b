"""Offers a rematch, with the same deal or a new one."""

from functools import partial

from game.core.folders import new_save_path
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import Canvas
from game.kit.dialogs import Overlay
from game.kit.widgets import Button
from game.session.replay import Replay
from game.ui.shell import Shell


class RematchScene(Overlay):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        self._shell, self._replay = shell, replay

    def draw(self, canvas: Canvas) -> None:
        title, rest = self.panel(canvas, 820, 380).cut_top(52, 6)
        canvas.text(say("rematch.title"), title, 36, theme.GOLD, bold=True)
        about, rest = rest.cut_top(64, 14)
        foot, body = rest.cut_bottom(52, 20)
        canvas.text(say("rematch.about"), about, theme.HEADING)
        for name, row in zip(("new_deal", "same_deal"), body.rows(2, 12), strict=True):
            cell, words = row.cut_left(230, 22)
            same = name == "same_deal"
            spec = Button(name, say(f"rematch.{name}.title"), partial(self._start, same), not same)
            widgets.button(canvas, cell.middle(cell.w, 60), spec, 24)
            canvas.text(say(f"rematch.{name}.text"), words, theme.HEADING, theme.MUTED)
        widgets.button(
            canvas, foot.cut_right(180)[0], Button("cancel", say("button.cancel"), self.cancel), theme.HEADING
        )

    def _start(self, same_deal: bool) -> None:
        self._shell.open_table(self._replay.rematch(same_deal), new_save_path())
