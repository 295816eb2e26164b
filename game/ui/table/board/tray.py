"""The panel that takes the Outback's place, for choices and reports that have no piece on the table."""

from collections.abc import Sequence

from game.kit import theme, widgets
from game.kit.canvas import Target
from game.kit.geometry import Box
from game.kit.text import tinted
from game.ui import style
from game.ui.table.board.layout import Layout
from game.ui.table.board.view import Tray, View

HEAD, MARGIN = 44, 12
ROOM = 200  # The height inside a tray that leaves the Capital in view.
GROUND = (26, 21, 46)
CARD = (48, 42, 78)


def place(parts: Layout, tray: Tray | None) -> Box | None:
    """Where a tray lies, if there is one."""
    return parts.tray(tray.w + 2 * MARGIN, tray.h + HEAD + MARGIN) if tray else None


def draw(view: View, box: Box, tray: Tray, hidden: Sequence[str]) -> None:
    """Draw a tray, with the pools of the `hidden` districts if its choice depends on them."""
    canvas = view.canvas
    canvas.shadow(box, 14)
    canvas.panel(box, GROUND, theme.mix(theme.GOLD, GROUND, 0.5), 14)
    canvas.cover(Target("tray", box))
    head, body = box.inset(MARGIN, 0).cut_top(HEAD)
    if view.prompt.lower:
        cell, head = head.cut_right(80, 14)
        widgets.button(canvas, cell.inset(0, 4), view.prompt.lower, theme.SMALL)
    for action, pool in (("mine", view.state.mine_pool), ("recruit", view.state.recruit_pool)):
        if tray.pools and action in hidden and not view.state.setting_up:
            label = f"{tinted(view.say.name(action), theme.MUTED)} {''.join(map(style.glyph, pool)) or '–'}"
            cell, head = head.cut_right(canvas.measure(label, 20)[0], 16)
            canvas.text(label, cell, 20)
            view.explain(f"pool.{action}", cell, f"pool.{action}")
    canvas.text(tray.title, head.inset(4, 0), theme.HEADING, theme.GOLD, bold=True)
    body = body.cut_bottom(MARGIN)[1]
    tray.draw(view, body.middle(min(body.w, tray.w), min(body.h, tray.h)))


def card(view: View, box: Box, name: str) -> None:
    """The ground for something to pick in a tray."""
    view.canvas.panel(box, style.DUSK if view.refused(name) else CARD, theme.mix(CARD, theme.TEXT, 0.14), 8)
