"""A page's art, at any size: large beside its text, on a card, or as a thumbnail."""

from collections.abc import Callable
from functools import partial

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.text import ICON, LABEL
from game.ui.reference.page import Art, Page
from game.ui.table.board import pieces

# These have no background of their own.
CUT_OUT = ("icons/", "pieces/", "districts/", "exosuits/", "workers/", "world/platform")
WIDE = ("superprojects/", "paths/", "cards/")
THUMBNAIL, LARGE = 80, 200
CAPTION_LINE = 46
Opener = Callable[[str], None]


def link(canvas: Canvas, kind: str, page: Page, box: Box, opener: Opener, radius: float = 8) -> None:
    """Make a box open a page when clicked."""
    tip = partial(Tip, page.title, [page.lead]) if kind in ("link", "card") else None
    canvas.target(Target(f"{kind}.{page.name}", box, partial(opener, page.name), tip, radius=radius))


def picture(canvas: Canvas, box: Box, art: Art, radius: float = 8) -> None:
    """Draw a page's art to fit a box."""
    side = min(box.w, box.h)
    if ICON in art.stamp and side < THUMBNAIL:  # Its first icon tells it from its neighbours.
        art = Art(art.stamp.split(ICON)[1].split(LABEL)[0], colour=art.colour)
    face = box.middle(side * (0.6 if side >= LARGE and art.sprite.startswith("icons/") else 0.8))
    if art.sprite.startswith("districts/"):
        face = box.inset(2)
    if art.sprite.startswith(CUT_OUT) and art.sprite != "pieces/anomaly":
        canvas.fill(box, theme.mix(theme.WELL, art.colour, 0.2), theme.WELL, radius)
        if side >= LARGE:
            canvas.fill(box.middle(side * 0.86), theme.faded(art.colour, 34), theme.faded(art.colour, 6), side * 0.43)
            canvas.outline(box.middle(side * 0.86), theme.faded(art.colour, 90), 2, side * 0.43)
        canvas.sprite(art.sprite, face)
    else:
        canvas.picture(art.sprite, box.middle(side) if art.sprite.startswith("leaders/") else box, radius)
        if art.stamp:
            canvas.fill(box, theme.faded(theme.NIGHT, 90), radius=radius)
    if art.stamp and side >= THUMBNAIL:
        down = 0.38 if art.sprite.startswith("pieces/warp.") else 0.42 if art.sprite.startswith("world/") else 0.5
        stamp = Box.around(face.at(0.5, down), face.w * 0.86, face.h * 0.4)
        canvas.text(art.stamp, stamp, face.h * 0.3, bold=True, align=CENTRE, shadow=True)


def plate(canvas: Canvas, room: Box, art: Art) -> Box:
    """The framed picture at the top of `room`. Returns what is left."""
    height = (room.w - 20) * (0.7 if art.sprite.startswith("superprojects/") else 1)
    lines = len(art.caption.splitlines())
    frame, rest = room.cut_top(height + 20 + (lines * CAPTION_LINE + 8) * bool(lines), 16)
    canvas.halo(frame, theme.faded(art.colour, 60), 14, 14)
    canvas.panel(frame, theme.mix(theme.WELL, art.colour, 0.14), theme.mix(art.colour, theme.PANEL, 0.3), 14)
    top, caption = frame.inset(10).cut_top(height, 8)
    picture(canvas, top, art, 10)
    for line, cell in zip(art.caption.splitlines(), caption.rows(max(lines, 1)), strict=False):
        canvas.text(line, cell, 34, bold=True, align=CENTRE)
    if art.vp is not None:
        pieces.badge(canvas, Box(top.right - 68, top.y + 8, 60, 60), art.vp)
    return rest


def card(canvas: Canvas, box: Box, page: Page, opener: Opener) -> None:
    """Draw a page as a card that opens it."""
    art = page.art
    canvas.panel(box, theme.mix(theme.PANEL, art.colour, 0.1), theme.mix(art.colour, theme.PANEL, 0.55), 10)
    top, title = box.inset(6).cut_top(box.h - 58, 0)
    if art.caption and not art.sprite.startswith(WIDE):
        top, icons = top.cut_left(top.h * 0.8, 4)
        canvas.text(art.caption, icons, 22, bold=True, align=CENTRE)
    picture(canvas, top, art, 6)
    canvas.text(page.title, title, 20, bold=True, align=CENTRE)
    if art.vp is not None:
        pieces.badge(canvas, Box(top.x + 4, top.y + 4, 30, 30), art.vp)
    link(canvas, "card", page, box, opener, 10)
