"""The eight buildings on offer."""

from functools import partial

from game.catalog.vocabulary import ROWS
from game.rules.actions import construct
from game.ui import style
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import CENTRE, RIGHT, Tip
from game.ui.kit.geometry import Box, Point
from game.ui.kit.text import tinted
from game.ui.table import glyphs, help, pieces, preview
from game.ui.table.view import View


def draw(view: View, box: Box) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    canvas.panel(box)
    head, body = box.inset(8, 6).cut_top(24, 3)
    widgets.caption(canvas, head.columns(2)[0].inset(2, 0), say("table.buildings"))
    canvas.text(say("table.secondary"), head.columns(2)[1].inset(2, 0), theme.SMALL, theme.MUTED, align=RIGHT)
    view.explain("market", head, "market")
    for row, line in zip(ROWS, body.rows(len(ROWS), 7), strict=True):
        for stack, cell in zip((state.primary[row], state.secondary[row]), line.columns(2, 8), strict=True):
            if not stack:
                canvas.panel(cell, theme.WELL, theme.RAISED, 8)
                canvas.text(say("table.empty_stack"), cell, theme.SMALL, theme.MUTED, align=CENTRE)
                view.explain(f"stack.{row}", cell, "market")
                continue
            if len(stack) > 1:
                canvas.panel(cell.moved(2, 3), theme.RAISED, theme.EDGE, 8)
            pieces.tile(view, cell, stack[0], titled=True)
            if view.refused(f"offer.{stack[0]}"):
                pieces.shade(canvas, cell)
            marks = affordable(view, stack[0], (cell.right - 16, cell.bottom - 16))
            view.piece(f"offer.{stack[0]}", cell, partial(_tip, view, stack, stack is state.secondary[row], marks))


def affordable(view: View, tile: str, corner: Point) -> list[str]:
    """Marks a tile that the seat to move could pay for. Returns its price for that seat, and what is in the way."""
    who, say = view.prompt.shopper, view.say
    if who is None:
        return []
    act = preview.best_builder(view.state, who)
    refusal = construct.tile_refusal(view.state, act, tile)
    bills = construct.bills(view.state, act, tile) if tile in view.state.catalog.rows else []
    lines = [say("tip.price", worker=act.worker, costs=bills[0])] if bills else []
    if refusal is None:
        pieces.affordable(view.canvas, corner)
        return [*lines, say("tip.affordable", mark=style.glyph("check"))]
    lacking = preview.lacking(view.state, who, refusal)
    return [*lines, tinted(say("tip.lacking", goods=lacking) if lacking else say.refusal(refusal), theme.LOSS)]


def _tip(view: View, stack: tuple[str, ...], is_open: bool, marks: list[str]) -> Tip:
    """Only a secondary stack may be looked through."""
    say, below = view.say, stack[1:]
    if not (is_open and below):
        return help.tile(say, stack[0], *[say("tip.market.below", count=len(below))] * bool(below), *marks)
    faces = (f"{say.name(tile)}: {' '.join(glyphs.face(say.catalog.tiles[tile]))}" for tile in below)
    return help.tile(say, stack[0], "\n".join((say("tip.market.contents"), *faces)), *marks)
