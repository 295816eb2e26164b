"""The panel that opens over the main board for choices that have no piece on the table."""

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import CENTRE, Target
from game.ui.kit.geometry import Box
from game.ui.table.view import View

HEAD = 46
NARROWEST = 600


def tray(view: View, board: Box, title: str, w: float, h: float) -> Box:
    """Returns the room inside, `w` by `h` if that fits. It sits low, near the prompt."""
    canvas = view.canvas
    w, h = min(max(w, NARROWEST) + 32, board.w - 16), min(h + HEAD + 20, board.h - 16)
    box = Box(board.centre[0] - w / 2, board.bottom - h - 8, w, h)
    canvas.fill(board, theme.faded(theme.NIGHT, 90), radius=10)
    canvas.shadow(box)
    canvas.panel(box, theme.PANEL, theme.mix(theme.GLOW, theme.EDGE, 0.4), 12)
    canvas.cover(Target("tray", box))
    head, body = box.inset(16, 0).cut_top(HEAD, 4)
    canvas.region = box
    if view.prompt.lower:
        widgets.button(canvas, head.cut_right(96)[0].inset(0, 5), view.prompt.lower, theme.SMALL)
    canvas.text(title, head.inset(100, 0), theme.HEADING, theme.GOLD, bold=True, align=CENTRE)
    return body.cut_bottom(16)[1]


def card(view: View, box: Box, name: str) -> None:
    """The ground for something to pick in a tray."""
    view.canvas.panel(box, theme.WELL if view.refused(name) else theme.RAISED, radius=8)
