"""The panel that opens over the main board for choices that have no piece on the table."""

from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Target
from game.kit.geometry import Box
from game.kit.text import tinted
from game.ui import style
from game.ui.table.board.view import View

HEAD = 46
NARROWEST = 600


def tray(view: View, board: Box, title: str, w: float, h: float, dims: bool = True) -> Box:
    """Returns the room inside, `w` by `h` if that fits. It sits low, near the prompt."""
    canvas = view.canvas
    w, h = min(max(w, NARROWEST + 250 * view.prompt.pools) + 32, board.w - 16), min(h + HEAD + 20, board.h - 16)
    box = Box(board.centre[0] - w / 2, board.bottom - h - 8, w, h)
    if dims:
        canvas.shade(board, 80)
    canvas.shadow(box)
    canvas.panel(box, theme.PANEL, theme.mix(theme.GLOW, theme.EDGE, 0.4), 12)
    canvas.cover(Target("tray", box))
    head, body = box.inset(16, 0).cut_top(HEAD, 4)
    canvas.region = box
    if view.prompt.lower:
        widgets.button(canvas, head.cut_right(96)[0].inset(0, 5), view.prompt.lower, theme.SMALL)
    if view.prompt.pools and not view.state.setting_up:
        canvas.text(title, _pools(view, head.cut_right(110)[1]), theme.HEADING, theme.GOLD, bold=True)
    else:
        canvas.text(title, head.inset(100, 0), theme.HEADING, theme.GOLD, bold=True, align=CENTRE)
    return body.cut_bottom(16)[1]


def _pools(view: View, box: Box) -> Box:
    """Returns the room to their left."""
    for action, pool in (("mine", view.state.mine_pool), ("recruit", view.state.recruit_pool)):
        label = f"{tinted(view.say.name(action), theme.MUTED)} {''.join(map(style.glyph, pool)) or '–'}"
        cell, box = box.cut_right(view.canvas.measure(label, 20)[0], 16)
        view.canvas.text(label, cell, 20)
        view.explain(f"pool.{action}", cell, f"pool.{action}")
    return box


def side_tray(view: View, box: Box, title: str) -> Box:
    """In the log's place, for a choice that needs the whole table in view. Returns the room inside."""
    view.canvas.panel(box, theme.PANEL, theme.GLOW)
    view.canvas.target(Target("tray", box))
    head, body = box.inset(10, 0).cut_top(HEAD)
    view.canvas.text(title, head, theme.HEADING, theme.GOLD, bold=True, align=CENTRE)
    return body.cut_bottom(8)[1]


def card(view: View, box: Box, name: str) -> None:
    """The ground for something to pick in a tray."""
    view.canvas.panel(box, theme.WELL if view.refused(name) else theme.RAISED, radius=8)
