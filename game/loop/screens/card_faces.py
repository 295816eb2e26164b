"""Draws a card. Its words and icons come from its declaration."""

from functools import partial

from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Canvas
from game.kit.geometry import Box
from game.loop.screens import style
from game.loop.session.wording import Wording

WIDTH, HEIGHT = 200, 240
WORDED = 168  # A narrower card has room for its icons only.


def draw(canvas: Canvas, box: Box, say: Wording, card: str, exhausted: bool = False) -> None:
    """An exhausted one is dimmed."""
    canvas.layer(
        ("loop card", say.catalog, card, exhausted), box, partial(_paint, say=say, card=card, dim=exhausted), 0
    )


def _paint(canvas: Canvas, box: Box, say: Wording, card: str, dim: bool) -> None:
    own = say.catalog.cards[card]
    colour = style.DIMENSION_COLOURS[own.dimension]
    canvas.fill(box, colour, theme.mix(colour, style.PLUM, 0.25), 12)
    head, rest = box.inset(4).cut_top(30)
    art, body = rest.cut_top(80 if box.w >= WORDED else 96)
    canvas.picture(style.picture(say.catalog, card), art)
    canvas.fill(body, style.CREAM, radius=8)
    canvas.fill(body.cut_top(10)[0], style.CREAM)
    kinds = [style.sprite(kind) for kind in style.kinds(own.does)]
    if box.w >= WORDED:
        mark, title = head.cut_left(30, 2)
        canvas.text(say.catalog.card_name(card), title, 20, style.PLUM, bold=True, elide=True)
        canvas.text(say.card(card), body.inset(6, 3), 20, style.PLUM, align=CENTRE, elide=bool(own.name))
        corner = art.inset(3).cut_bottom(26)[0]
        canvas.text(style.glyph(own.origin), corner, 20, align=RIGHT)
        cells = corner.spread(len(kinds), 26, gap=0, align=0)
    else:
        mark, cells = head, body.inset(4, 8).rows(max(len(kinds), 2))
    for kind, cell in zip(kinds, cells, strict=False):
        canvas.sprite(kind, cell)
    canvas.sprite(style.sprite(own.dimension), mark.middle(28))
    if dim:
        canvas.fill(box, theme.faded(style.WELL, 150), radius=12)


def thumb(canvas: Canvas, box: Box, say: Wording, card: str) -> None:
    """A small card that shows only its picture and dimension."""
    dimension = say.catalog.cards[card].dimension
    canvas.fill(box, style.DIMENSION_COLOURS[dimension], radius=6)
    canvas.picture(style.picture(say.catalog, card), box.inset(2), 5)
    canvas.sprite(style.sprite(dimension), Box(box.x - 2, box.bottom - 20, 22, 22))
