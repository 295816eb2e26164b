"""Suggested moves, side by side in the sky."""

from functools import partial
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import RIGHT, Canvas, Target, Tip
from game.kit.geometry import Box
from game.ui import style
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

ACROSS, TALLEST = 3, 112


class AlternativeView(NamedTuple):
    move: str
    verdict: str
    why: str
    chosen: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.faded(theme.mix(style.DUSK, theme.GOLD, 0.14 * self.chosen), 240), theme.EDGE)
        if self.chosen:
            canvas.outline(box, theme.GOLD, 3, 10)
        head, words = box.inset(10, 5).cut_top(26)
        verdict, move = head.cut_right(canvas.measure(self.verdict, 18, bold=True)[0] + 2, 6)
        canvas.text(self.verdict, verdict, 18, theme.GOLD, bold=True, align=RIGHT)
        canvas.text(self.move, move, theme.BODY, bold=True, elide=True)
        canvas.text(self.why, words, 18, down=0, elide=True)


def draw(view: View, sky: Box) -> None:
    """Draw the prompt's alternatives. Each one's tip has its words in full."""
    cells = sky.cut_top(min(sky.h, TALLEST))[0].inset(6, 2).columns(ACROSS, 8)
    for index, (own, cell) in enumerate(zip(view.prompt.alternatives, cells, strict=False)):
        show(view.canvas, cell, AlternativeView(own.move, own.verdict, own.why, own.chosen), 0)
        tip = partial(Tip, own.verdict, [own.move, own.why, view.say("advice.card")])
        view.canvas.target(Target(f"suggestion.{index}", cell, own.choose, tip, radius=10))
