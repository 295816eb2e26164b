"""The prompt: who decides what, with that decision's buttons."""

from game.kit import theme, widgets
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.ui.table.board.view import View

PASS_WIDTH = 168
APART = 44  # Pass keeps its distance, so that a double click on End turn cannot reach it.


def draw(view: View, box: Box, passing: Button, back: Button | None) -> None:
    """Draw the open question with its buttons, and Pass."""
    canvas = view.canvas
    colour = theme.MUTED if view.mover is None else view.colour(view.mover)
    canvas.panel(box, theme.mix(theme.PANEL, colour, 0.16), colour)
    cell, rest = box.inset(6).cut_right(PASS_WIDTH, APART)
    widgets.button(canvas, cell, passing, 18)
    for spec in reversed([*filter(None, [back]), *view.prompt.buttons]):
        cell, rest = rest.cut_right(widgets.button_width(canvas, spec), 8)
        widgets.button(canvas, cell, spec)
    emblem, rest = rest.inset(6, -4).cut_left(32, 10)
    canvas.sprite("icons/time_travel" if view.mover is None else view.emblem(view.mover), emblem)
    one_line = canvas.measure(view.prompt.sentence, 23, bold=True)[0] <= rest.w
    canvas.text(view.prompt.sentence, rest, 23 if one_line else theme.BODY, bold=True)
