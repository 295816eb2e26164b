"""The eight buildings on offer."""

from collections.abc import Callable
from functools import partial

from game.catalog.vocabulary import ROWS
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.rules.actions import construct
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View
from game.ui.table.controller import preview


def draw(view: View, box: Box) -> None:
    """Draw the top building of each stack."""
    state = view.state
    body = _shelf(view, box)
    for row, line in zip(ROWS, body.rows(len(ROWS), 6), strict=True):
        for stacks, cell in zip((state.primary, state.secondary), line.columns(2, 8), strict=True):
            stack = stacks[row]
            if not stack:
                _empty(view, cell, row)
                continue
            if len(stack) > 1:
                view.canvas.panel(cell.moved(2, 3), theme.RAISED, theme.EDGE, 8)
            pieces.tile(view, cell, stack[0], titled=True)
            offer(view, cell, stack[0], cell.right - 16, partial(_tip, view, stack, stacks is state.secondary))


@cached()
def _shelf(view: View, box: Box) -> Box:
    canvas, say = view.canvas, view.say
    canvas.panel(box)
    head, body = box.inset(8, 0).cut_top(TARGET)
    widgets.caption(canvas, head.columns(2)[0].inset(2, 0), say("table.buildings"))
    canvas.text(say("table.secondary"), head.columns(2)[1].inset(2, 0), theme.SMALL, theme.MUTED, align=RIGHT)
    view.explain("market", head, "market")
    return body.cut_bottom(7)[1]


@cached()
def _empty(view: View, box: Box, row: str) -> None:
    view.canvas.panel(box, theme.WELL, theme.RAISED, 8)
    label, mark = box.inset(8).cut_bottom(24)
    view.canvas.sprite(f"icons/{row}", mark.middle(40), style.GHOST)
    view.canvas.text(view.say("table.empty_stack"), label, theme.SMALL, theme.MUTED, align=CENTRE)
    view.explain(f"stack.{row}", box, "market")


def offer(view: View, box: Box, tile: str, mark_at: float, tip: Callable[..., Tip]) -> None:
    """Marks a tile that the seat to move could pay for. `tip` is given the lines about its price."""
    who = view.prompt.shopper
    if view.refused(f"offer.{tile}"):
        pieces.shade(view.canvas, box)
    if who is not None and not construct.tile_refusal(view.state, preview.best_builder(view.state, who), tile):
        pieces.affordable(view.canvas, (mark_at, box.bottom - 16))
    view.piece(f"offer.{tile}", box, lambda: tip(*([] if who is None else _price(view, who, tile))))


def _price(view: View, who: int, tile: str) -> list[str]:
    """For this seat, with whatever is in the way."""
    say, act = view.say, preview.best_builder(view.state, who)
    refusal = construct.tile_refusal(view.state, act, tile)
    price_parts = construct.price_parts(view.state, act, tile) if tile in view.state.catalog.rows else []
    lines = [say("tip.price", worker=act.worker, costs=price_parts[0])] if price_parts else []
    if refusal is None:
        return [*lines, say("tip.affordable", mark=style.glyph("check"))]
    lacking = preview.lacking(view.state, who, refusal)
    return [*lines, tinted(say("tip.lacking", goods=lacking) if lacking else say.refusal(refusal), theme.LOSS)]


def _tip(view: View, stack: tuple[str, ...], is_open: bool, *marks: str) -> Tip:
    """Only a secondary stack may be looked through."""
    say, below = view.say, stack[1:]
    if not (is_open and below):
        return descriptions.tile(say, stack[0], *[say("tip.market.below", count=len(below))] * bool(below), *marks)
    faces = (f"{say.name(tile)}: {' '.join(glyphs.face(say.catalog.tiles[tile]))}" for tile in below)
    return descriptions.tile(say, stack[0], "\n".join((say("tip.market.contents"), *faces)), *marks)
