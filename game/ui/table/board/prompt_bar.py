"""The prompt: who decides what, with that decision's buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from game.kit import theme, widgets
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.kit.widgets import Button
from game.ui import style
from game.ui.table.board.render_cache import show_opaque
from game.ui.table.board.view import View

WIDTHS = {"pass": 156, "play_on": 156, "suggest": 96}
USUAL_WIDTH = 72
APART = 26  # Between the decision's buttons and those that are always there.


class BarView(NamedTuple):
    colour: Colour
    emblem: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(
            box, theme.mix(style.DUSK, self.colour, 0.24), theme.mix(style.DUSK, self.colour, 0.07), across=True
        )
        canvas.fill(box.cut_top(2)[0], self.colour)
        canvas.sprite(self.emblem, box.inset(12, 9).cut_left(32)[0].moved(0, 1))


def draw(view: View, box: Box, standing: Sequence[Button], back: Button | None) -> Box:
    """Draw the open question with its buttons, and the `standing` ones. Returns the place of its sentence."""
    canvas, who = view.canvas, view.mover
    bar = BarView(theme.MUTED, "icons/time_travel") if who is None else BarView(view.colour(who), view.emblem(who))
    show_opaque(canvas, box, bar)
    rest = box.inset(8, 5).moved(0, 1)
    for spec in reversed(standing):
        cell, rest = rest.cut_right(WIDTHS.get(spec.name, USUAL_WIDTH), 6)
        widgets.button(canvas, cell, spec, 18)
    rest = rest.cut_right(APART - 6)[1]
    for spec in reversed([*filter(None, [back]), *view.prompt.buttons]):
        cell, rest = rest.cut_right(widgets.button_width(canvas, spec), 8)
        widgets.button(canvas, cell, spec)
    rest = rest.inset(0, -3).cut_left(46)[1]
    one_line = canvas.measure(view.prompt.sentence, 23, bold=True)[0] <= rest.w
    canvas.text(view.prompt.sentence, rest, 23 if one_line else theme.BODY, bold=True)
    return rest
